import { addMonths } from "date-fns/addMonths";
import { parseISO } from "date-fns/parseISO";
import { dayOf as dayOfDate, daysAfter, lastDayOf, type Day, type InvoiceType } from "@/lib/ledger/pure";
import { choose, featuresOf, type FeatureOf } from "../../../../extract/chooser";
import type { Convention } from "../../../../extract/conventions";
import { toField } from "../../../../extract/field";
import {
  dateField,
  datesOn,
  dayOf,
  hasUnknownLabel,
  isByStamp,
  type DateOnPage,
} from "../../../../extract/header/document-date";
import { referenceIn } from "../../../../extract/header/references";
import { INVOICE_DATE_WEIGHTING } from "../../../../extract/weights";
import { hasMeaning } from "../../../../layout/labels";
import { qualifierOf, refersToEarlier } from "../../../../layout/qualifiers";
import { isHandwritten, keyOf, textOf } from "../../../../layout/tokens";
import type { Label, PageLayout, Token } from "../../../../layout/types";
import type { Field } from "../../../../model/fields";
import { centreOf, contains } from "../../../../model/geometry";
import { bestOf } from "../../../../model/statistics";
import type { Head } from "./head";
import { amountWords, meaningsIn } from "./header-words";

type DateFeature = FeatureOf<typeof INVOICE_DATE_WEIGHTING>;

export interface DateSearch {
  type: InvoiceType;
  dayFirst: Convention<boolean>;
  head: Head;
  inTable: Set<Token>;
  number: Field<string> | undefined;
}

const namesOtherDocument = (label: Label | undefined): boolean =>
  label !== undefined &&
  hasMeaning(label, "buyerOrder", "anyOrder", "noteNumber", "deliveryTitle", "earlierInvoice");

/** A date with no features is not the invoice's. */
function featuresFor(
  { layout, cell, tokens, label }: DateOnPage,
  { type, head, inTable, number }: DateSearch,
): DateFeature[] {
  if (inTable.has(tokens[0]!) || isHandwritten(tokens) !== isHandwritten(label?.value?.tokens ?? tokens))
    return [];
  if (label && refersToEarlier(label, layout)) return [];
  const between = label?.value?.tokens.slice(0, Math.max(0, label.value.tokens.indexOf(tokens[0]!))) ?? [];
  // A word after the label may make it another's: "Invoice date cited: 3/11/26".
  if (label && hasMeaning(label, "invoiceDate") && /^\p{L}{4,} ?:$/u.test(textOf(between)))
    return ["unknownLabel"];
  if (label && hasMeaning(label, "invoiceDate", "creditDate"))
    return [
      hasMeaning(label, type === "invoice" ? "invoiceDate" : "creditDate") ? "ownLabel" : "otherTypeLabel",
    ];
  if (label && hasMeaning(label, "taxPointDate")) return ["taxPointLabel"];
  if (label && hasMeaning(label, "noteDate"))
    return /^(ticket|docket|advice|del|desp|disp|pack|slip|liefer|pakbon)|(bl|albaran|ddt|bolla)$/.test(
      keyOf(label.tokens),
    )
      ? []
      : ["documentLabel"];
  if (
    label &&
    hasMeaning(label, "dueDate", "otherDate", "deliveryDate", "despatchDate", "signature", "stamp")
  )
    return [];
  if (isByStamp(cell, layout, inTable)) return [];
  const before = cell.tokens.slice(0, cell.tokens.indexOf(tokens[0]!));
  const isNumber = ({ box }: Token): boolean =>
    number?.page === layout.page && contains(number.box, centreOf(box));
  if (before.slice(-4).some(isNumber)) return ["afterNumber"];
  if (label && hasMeaning(label, "anyDate")) {
    const previous = layout.labels[layout.labels.indexOf(label) - 1];
    const afterReference =
      previous?.cell.row === label.cell.row && namesOtherDocument(previous) && label.value!.side !== "below";
    if (afterReference && previous.cell === label.cell) return [];
    const isQualified = qualifierOf(label, layout).length > 0 && label.tokens[0]!.key.length > 3;
    return isQualified ? ["unknownLabel"] : ["bareLabel", ...featuresOf({ afterReference })];
  }
  if (label && (namesOtherDocument(label) || referenceIn(label.value!.tokens).length) && before.length)
    return [];
  if (!head.has(tokens[0]!) || isHandwritten(tokens) || cell.tokens.length - tokens.length > 5) return [];
  const isByTitle = label !== undefined && hasMeaning(label, "invoiceTitle", "creditTitle");
  return [!isByTitle && hasUnknownLabel(tokens, cell, layout) ? "unknownLabel" : "unlabelled"];
}

/** The invoice's date, else its tax point. Never a delivery's, an order's, a stamp's or the due date. */
export function findInvoiceDate(
  layouts: PageLayout[],
  search: DateSearch,
): { field: Field<Day>; guessed: boolean } | null {
  const all = layouts.flatMap(datesOn).map((printed) => ({
    ...printed,
    features: [
      ...featuresFor(printed, search),
      ...featuresOf({ outsideHead: !search.head.has(printed.tokens[0]!) }),
    ],
  }));
  const choice = choose(all, INVOICE_DATE_WEIGHTING);
  return choice && { field: dateField(choice, all, search.dayFirst), guessed: !choice.isSure };
}

const DAYS =
  /\b(\d{1,3}) ?(?:days?|tagen?|jours|d[ií]as|giorni|gg|dagen)\b|\bnett? (\d{1,3})\b(?![.,]\d| ?%)/gi;
const MONTH_END =
  /\b(eom|end of (the )?month|month end|net+ monthly|monatsende|fin de (mois|mes)|fdm|fine mese|f\.?m\.?|einde maand)(?!\p{L})/iu;
const NEXT_MONTH = /\b(following month|month following|next month|net+ monthly)\b/i;
const DAY_OF_MONTH = /\b(\d\d?)(?:st|nd|rd|th)\b/;
const AT_ONCE =
  /\b((up)?on receipt|immediate(ly)?|sofort|[àa] r[ée]ception|comptant|al contado|rimessa diretta|per omgaande)/i;
/** Claims and returns have their terms too. */
const OTHER_TERMS = /claim|quer|notif|return|disput|reklam|r[ée]clam/i;

/** The day that terms such as "30 days end of month" give. Of a discount's days and the full term, the longer counts. */
export function dueByTerms(terms: string, date: Day): Day | null {
  const monthEnd = (day: Day): Day => lastDayOf(day.slice(0, 7));
  const days = [...terms.matchAll(DAYS)].map((match) => Number(match[1] ?? match[2]));
  const longest = days.length ? Math.max(...days) : null;
  if (longest === null && NEXT_MONTH.test(terms)) {
    const last = monthEnd(dayOfDate(addMonths(parseISO(date), 1)));
    const stated = `${last.slice(0, 8)}${DAY_OF_MONTH.exec(terms)?.[1]!.padStart(2, "0") ?? "31"}`;
    return stated < last ? stated : last;
  }
  if (longest === null) return AT_ONCE.test(terms) ? date : null;
  if (!MONTH_END.test(terms)) return daysAfter(date, longest);
  // The French and Italians count the days first, and the British start at the month's end.
  return /jours|giorni|gg/i.test(terms)
    ? monthEnd(daysAfter(date, longest))
    : daysAfter(monthEnd(date), longest);
}

/** As printed, else as the printed terms give it. */
export function findDueDate(
  layouts: PageLayout[],
  date: Field<Day> | null,
  { dayFirst, inTable }: DateSearch,
): Field<Day> | null {
  const all = layouts.flatMap(datesOn).filter(({ tokens }) => !inTable.has(tokens[0]!));
  const dayOn = (printed: DateOnPage): Day => dayOf(printed.date, dayFirst.value);
  const due = all.filter(
    (printed) =>
      printed.label && hasMeaning(printed.label, "dueDate") && dayOn(printed) >= (date?.value ?? ""),
  );
  // An earlier day is that of a discount.
  const winner = bestOf(due, (printed) => Date.parse(dayOn(printed)));
  if (winner) return dateField({ winner, isSure: true, close: [] }, all, dayFirst);
  if (!date) return null;

  const stated = layouts.flatMap((layout) =>
    layout.rows.flatMap(({ cells }) =>
      cells.flatMap(({ tokens }, at) => {
        const text = textOf(tokens);
        const value = inTable.has(tokens[0]!)
          ? null
          : (text
              .split(/(?<=\p{L}{3})\. /u)
              .filter((sentence) => !OTHER_TERMS.test(sentence))
              .map((sentence) => dueByTerms(sentence, date.value))
              .filter((day) => day !== null)
              .sort()
              .at(-1) ?? null);
        if (!value) return [];
        const isTerms =
          tokens.length <= 3 ||
          meaningsIn(amountWords(), [...(cells[at - 1]?.tokens ?? []), ...tokens]).has("paymentTerms");
        return isTerms ? [{ value, layout, tokens }] : [];
      }),
    ),
  );
  const longest = bestOf(stated, ({ value }) => Date.parse(value));
  return longest
    ? toField({ ...longest, agreed: longest.tokens.every(({ text, second }) => text === second) })
    : null;
}
