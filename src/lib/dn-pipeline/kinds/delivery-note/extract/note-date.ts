import { differenceInDays } from "date-fns/differenceInDays";
import type { Day } from "@/lib/ledger";
import { hasMeaning } from "../../../layout/labels";
import { vocabulary } from "../../../layout/languages/vocabulary";
import { findDates } from "../../../layout/text/dates";
import { boxOf, isHandwritten, keyOf, textOf } from "../../../layout/tokens";
import type { Label, PageLayout, PageCell, Token } from "../../../layout/types";
import type { Doubt, Field } from "../../../model/fields";
import { centreY } from "../../../model/geometry";
import { qualifierOf, refersToEarlier } from "../../../layout/qualifiers";
import { choose, featuresOf, type FeatureOf, type Proposal } from "../../../extract/chooser";
import { DATE_WEIGHTING } from "../../../extract/weights";
import type { Convention } from "../../../extract/conventions";
import {
  dateField,
  datesOn,
  dayOf,
  followsOrder,
  hasUnknownLabel,
  isByStamp,
  type DateOnPage,
} from "../../../extract/header/document-date";
import { referenceIn } from "../../../extract/header/references";

type DateFeature = FeatureOf<typeof DATE_WEIGHTING>;

type DateProposal = Proposal<DateFeature> & DateOnPage;

const MAX_TRANSIT_DAYS = 14;
const DELIVERY_FEATURES: DateFeature[] = ["hireLabel", "taughtLabel", "deliveryLabel", "despatchLabel"];

interface DateSearch {
  dayFirst: Convention<boolean>;
  inTable: Set<Token>;
  /** The note's number, where it has one. */
  number: Field<string> | undefined;
  /** Folded labels that a clerk has shown to hold the date. */
  taught: string[];
  /** Hire may start or end on either side of the day on which its note was made out. */
  isHire?: boolean;
}

/** The delivery date, else the day of despatch, else the note's own date. Never an order's, a stamp's or a signature's. */
export function findNoteDate(
  layouts: PageLayout[],
  search: DateSearch,
): { field: Field<Day>; guessed: boolean } | null {
  const all = layouts.flatMap(datesOn).map((printed): DateProposal => {
    const { tokens, cell, label, layout } = printed;
    return { ...printed, features: featuresFor(tokens, cell, label, layout, search) };
  });
  const choice = choose(all, DATE_WEIGHTING);
  if (!choice) return null;

  const { winner } = choice;
  const value = dayOf(winner.date, search.dayFirst.value);
  // A date soon after the note's own, under a label that no language lists, may be the day of delivery.
  const isNotesOwn =
    winner.features.includes("qualifiedLabel") ||
    !winner.features.some((each) => DELIVERY_FEATURES.includes(each));
  const unexplained = all
    .filter(
      ({ features }) =>
        isNotesOwn &&
        features.some((each) => ["unlabelled", "unknownLabel", "qualifiedLabel"].includes(each)),
    )
    .map((other) => dayOf(other.date, search.dayFirst.value))
    .filter((day) => search.isHire || (day > value && differenceInDays(day, value) <= MAX_TRANSIT_DAYS));
  const field = dateField(choice, all, search.dayFirst, unexplained);
  return { field, guessed: !choice.isSure || (!!search.isHire && winner.features.includes("noteLabel")) };
}

/** A date with no features is not the note's. */
function featuresFor(
  tokens: Token[],
  cell: PageCell,
  label: Label | undefined,
  layout: PageLayout,
  search: DateSearch,
): DateFeature[] {
  if (label) {
    if (hasMeaning(label, "hireDate")) return ["hireLabel"];
    if (search.taught.includes(keyOf(label.tokens))) return ["taughtLabel"];
    if (hasMeaning(label, "deliveryDate", "despatchDate", "noteDate"))
      return dateLabelFeatures(label, layout);
    if (hasMeaning(label, "otherDate", "signature", "stamp")) return [];
  }
  if (isByStamp(cell, layout, search.inTable)) return [];
  if (isBySignature(cell, layout) && isHandwritten(tokens)) return [];
  if (!label) return unlabelledFeatures(tokens, cell, layout, search);
  if (isBySignature(cell, layout)) return [];
  if (refersToEarlier(label, layout)) return ["earlierDocument"];
  if (hasMeaning(label, "anyDate")) {
    if (!followsOrder(label, layout))
      return [
        qualifierOf(label, layout).length === 1 && label.tokens[0]!.key.length > 3
          ? "unknownLabel"
          : "bareLabel",
      ];
    return label.cell.tokens[0] === label.tokens[0] ? ["bareLabel", "afterOrder"] : [];
  }
  const isFirst = label.value!.tokens[0] === tokens[0];
  // Under a title may stand the law that prescribes it, with its date.
  if (
    hasMeaning(
      label,
      "deliveryTitle",
      "invoiceTitle",
      "creditTitle",
      "returnsTitle",
      "noteNumber",
      "anyNumber",
    )
  )
    return isFirst || referenceIn(label.value!.tokens).length ? ["afterNumber"] : [];
  const isOrders =
    !isFirst && hasMeaning(label, "buyerOrder", "anyOrder", "anyReference", "ownReference", "otherReference");
  return isOrders ? [] : unlabelledFeatures(tokens, cell, layout, search);
}

function dateLabelFeatures(label: Label, layout: PageLayout): DateFeature[] {
  const deliveryLabel = hasMeaning(label, "deliveryDate");
  const despatchLabel = !deliveryLabel && hasMeaning(label, "despatchDate");
  const noteLabel = !deliveryLabel && !despatchLabel;
  // "Goods delivered on" is a sentence, and its first word changes nothing.
  const isHeading = label.tokens.some((token) => vocabulary().labels.get(token.key).includes("anyDate"));
  return featuresOf<DateFeature>({
    deliveryLabel,
    despatchLabel,
    noteLabel,
    qualifiedLabel: !noteLabel && isHeading && qualifierOf(label, layout).length === 1,
    earlierDocument: refersToEarlier(label, layout),
  });
}

function unlabelledFeatures(
  tokens: Token[],
  cell: PageCell,
  layout: PageLayout,
  { inTable, number }: DateSearch,
): DateFeature[] {
  if (inTable.has(tokens[0]!) || isHandwritten(tokens)) return [];
  // Under the goods, a date with no label is a stamp's or a printer's, unless the note's number is there too.
  const isLow =
    cell.at.y > 0.6 * layout.reading.height ||
    layout.rows.slice(0, cell.row).some((row) => inTable.has(row.tokens[0]!));
  if (isLow)
    return featuresOf<DateFeature>({
      byNumber:
        number?.page === layout.page &&
        Math.abs(centreY(number.box) - centreY(boxOf(tokens))) < 2.5 * layout.size,
    });
  const saysDelivered = cell.tokens.some(
    (token) => token.key.length > 4 && vocabulary().columns.get(token.key).includes("delivered"),
  );
  if (saysDelivered) return ["unlabelled"];
  if (cell.tokens.length - tokens.length > 5) return [];
  return [hasUnknownLabel(tokens, cell, layout) ? "unknownLabel" : "unlabelled"];
}

function isBySignature(cell: PageCell, layout: PageLayout): boolean {
  return layout.labels.some((label) => {
    const drop = (centreY(cell.at) - centreY(label.at)) / layout.size;
    return (
      hasMeaning(label, "signature") && label.at.y > 0.3 * layout.reading.height && drop > -2.5 && drop < 7
    );
  });
}

/** A doubt where the header has a delivery date label, and no date was read beside it. */
export function unreadDeliveryDate(
  layouts: PageLayout[],
  found: Field<Day> | null,
  inTable: Set<Token>,
): Doubt[] {
  const labels = layouts
    .slice(0, 1)
    .filter((layout) => layout.scanned)
    .flatMap((layout) =>
      layout.labels.filter(
        (label) =>
          hasMeaning(label, "deliveryDate") &&
          !hasMeaning(label, "thisLoad") &&
          label.leads &&
          !inTable.has(label.tokens[0]!) &&
          label.at.y < 0.45 * layout.reading.height &&
          !isBySignature(label.cell, layout),
      ),
    );
  const isLost =
    found &&
    labels.length > 0 &&
    labels.every(
      (label) => !findDates(textOf(label.value?.tokens ?? [])).length && label.cell.tokens.length <= 5,
    );
  return isLost
    ? [
        {
          reason: "low_confidence",
          message: "The note has a place for a delivery date, and none was read there.",
          page: layouts[0]!.page,
          box: boxOf(labels[0]!.tokens),
        },
      ]
    : [];
}
