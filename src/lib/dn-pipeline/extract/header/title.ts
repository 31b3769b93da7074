import { hasMeaning } from "../../layout/labels";
import type { TitleLabel } from "../../layout/languages/language";
import { letterHeightOf } from "../../layout/rows";
import { hasDigit } from "../../layout/text/fold";
import { textOf } from "../../layout/tokens";
import type { Label, PageLayout } from "../../layout/types";
import { isHireKind, type PrintedKind } from "../../model/fields";
import { bestOf } from "../../model/statistics";
import { hasMoney } from "../money";

export const TITLE_LABELS: Record<PrintedKind, TitleLabel> = {
  delivery_note: "deliveryTitle",
  invoice: "invoiceTitle",
  credit_note: "creditTitle",
  returns_note: "returnsTitle",
  on_hire: "onHireTitle",
  off_hire: "offHireTitle",
  statement: "statementTitle",
  other: "otherTitle",
};

export interface DocumentTitle {
  kind: PrintedKind;
  /** Whether the page has a title of that kind. */
  titled: boolean;
  /**
   * False where a second title is as prominent, or where the page has neither a title nor a delivery label.
   */
  sure: boolean;
  /** Whether the title is in large type or stands by itself. Otherwise it may cite another document. */
  isHeading: boolean;
  /** The most prominent title, and any of another kind that comes close to it. */
  titles: Label[];
}

const CLEAR_LEAD = 0.25;

const isOfGoods = (kind: PrintedKind): boolean =>
  kind === "delivery_note" || kind === "returns_note" || isHireKind(kind);

/** What a document is, by its most prominent title. */
export function findTitle(layouts: PageLayout[]): DocumentTitle {
  const titles = (Object.keys(TITLE_LABELS) as PrintedKind[]).flatMap((kind) =>
    layouts.flatMap((layout) =>
      layout.labels
        .filter((label) => hasMeaning(label, TITLE_LABELS[kind]))
        .map((label) => ({
          kind,
          label,
          score: prominence(label, layout),
          isHeading: isHeading(label, layout),
        }))
        .filter(({ score }) => score > 0),
    ),
  );
  const labels = layouts.flatMap((layout) =>
    layout.labels.filter((label) => label.leads || hasMeaning(label, "numbered")),
  );
  const asksForMoney = labels.some(
    (label) =>
      hasMeaning(label, "amountDue") && /\d[.,]\d\d(?![./\d])/.test(textOf(label.value?.tokens ?? [])),
  );
  const isPriced =
    titles.some(({ kind, isHeading }) => isOfGoods(kind) && !isHeading) &&
    layouts.some(({ cells }) => cells.filter(({ tokens }) => hasMoney(tokens)).length > 2);
  // An invoice cites delivery notes, and a credit note cites an invoice.
  for (const title of titles) {
    const isCited =
      !title.isHeading &&
      (isOfGoods(title.kind)
        ? isPriced
        : title.kind === "invoice" && titles.some(({ kind }) => kind === "credit_note"));
    // A slip to tear off and send back is part of the invoice or the statement that it is on.
    const isSlip =
      title.label.tokens[0]!.key === "remittance" &&
      titles.some((other) => other.isHeading && other.kind !== "other");
    title.score -=
      (isSlip ? 2 : 0) + (isCited ? 0.75 : 0) + (isOfGoods(title.kind) && asksForMoney ? 0.5 : 0);
  }

  const winner = bestOf(titles, (title) => title.score);
  if (winner) {
    const rivals = titles.filter(
      (other) => other.kind !== winner.kind && other.score > winner.score - CLEAR_LEAD,
    );
    return {
      kind: winner.kind,
      titled: true,
      sure: !rivals.length && !(winner.kind === "delivery_note" && !winner.isHeading && asksForMoney),
      isHeading: winner.isHeading,
      titles: [winner, ...rivals].map(({ label }) => label),
    };
  }
  if (asksForMoney) return { kind: "invoice", titled: false, sure: false, isHeading: false, titles: [] };
  const speaksOfDelivery = labels.some((label) =>
    hasMeaning(label, "noteNumber", "deliveryDate", "despatchDate", "thisLoad", "tare", "signature"),
  );
  return { kind: "delivery_note", titled: false, sure: speaksOfDelivery, isHeading: false, titles: [] };
}

function isHeading(label: Label, layout: PageLayout): boolean {
  if (letterHeightOf(label.tokens) > (layout.scanned ? 1.4 : 1.25) * layout.size) return true;
  const { cells, tokens } = layout.rows[label.cell.row]!;
  const isCaption = hasMeaning(label, "numbered") || (label.value !== null && label.value.cost < 1.8);
  return !isCaption && cells.length <= 3 && !hasMoney(tokens);
}

/**
 * Scores a title by its size and position. The score is 0 in a sentence ("This is not an invoice"), or where
 * it labels another document's number.
 */
function prominence(label: Label, layout: PageLayout): number {
  const size = letterHeightOf(label.tokens) / layout.size;
  const { tokens } = label.cell;
  const titleWords = new Set(
    layout.labels.filter((other) => other.cell === label.cell).flatMap((other) => other.tokens),
  );
  const strayWords = tokens.filter((token) => token.key && !titleWords.has(token) && !hasDigit(token.text));
  // A scanned "Quote Q8841" looks large by its tails alone.
  const isOther = hasMeaning(label, "otherTitle", "statementTitle", "onHireTitle", "offHireTitle");
  const isCited = layout.scanned && isOther && label.value?.side === "inline";
  const isLarge = size > (isCited ? 1.6 : 1.25);
  const before = textOf(tokens.slice(0, tokens.indexOf(label.tokens[0]!)));
  if (/\b(not|no|kein|keine|pas|non|geen|niet)\b/i.test(before)) return 0;
  if (
    strayWords.length > (isLarge ? 3 : 1) ||
    (!label.leads && !isLarge && /\p{Ll}/u.test(textOf(label.tokens)))
  )
    return 0;

  const isCaption = label.value !== null && label.value.cost < 1.8 && !isLarge;
  // A statement's entry, or an invoice's line, names its document beside its amount.
  if (
    !isLarge &&
    label.cell.row > 2 &&
    layout.rows[label.cell.row]!.cells.filter((cell) => hasMoney(cell.tokens)).length > 1
  )
    return 0;
  const isDelivery = hasMeaning(label, "deliveryTitle");
  // At the head of a page, above the text's size and with no value, "Purchase order" labels nothing.
  const headsPage = size > 1.1 && label.cell.row < 2 && !label.value && !strayWords.length;
  if (
    isOther &&
    !isLarge &&
    (isCaption ||
      hasMeaning(label, "numbered") ||
      (hasMeaning(label, "buyerOrder") && !headsPage) ||
      layout.rows[label.cell.row]!.cells.length > 2)
  )
    return 0;
  const isLow = label.at.y > 0.5 * layout.reading.height;
  if (isLow && !isLarge && !isDelivery) return 0;
  return Math.min(size, 2.5) + (isCaption ? 0 : 0.4) - (isLow ? 0.5 : 0) - (layout.page ? 0.3 : 0);
}
