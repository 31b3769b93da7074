import { shorten } from "@/lib/text";
import { sitesNamedIn } from "../../../extract/header/addressee";
import { jobIdsIn } from "../../../extract/header/job-references";
import { indexMasterData, lessonsAbout } from "../../../extract/header/master-data-index";
import { findStationery, PASSES_IF_RISKY, stationeryKey } from "../../../extract/unexplained/stationery";
import { has, termsOf, warns } from "../../../extract/unexplained/terms";
import { doubtAbout, orderField, partyDoubts, sellerField } from "../../../extract/xml/on-file";
import {
  dayField,
  findLineFigures,
  indexPrint,
  placeOfRow,
  referenceField,
  xmlField,
  type Print,
} from "../../../extract/xml/print";
import { fold, hasDigit } from "../../../layout/text/fold";
import { toTokens } from "../../../layout/tokens";
import type { PageLayout } from "../../../layout/types";
import type { Doubt } from "../../../model/fields";
import type { Lesson } from "../../../model/lessons";
import type { ReferenceData } from "../../../model/reference-data";
import type { XmlDespatchAdvice, XmlItem } from "../../../model/xml-document";
import type { ExtractedNote } from "../fields";

const ORDINARY_STATUS = /^(NoStatus|Original|9)$/i;

/** A size or a grade may be in either the name or the description, so both are kept. */
function wordingOf({ name, description }: XmlItem): string {
  if (!description || fold(name).includes(fold(description))) return name;
  return fold(description).includes(fold(name)) ? description : `${name} ${description}`;
}

/** Free text may say that something was short or sent back, so it waits unless it is known to be harmless. */
function noteDoubts(notes: string[], lessons: Lesson[], print: Print): Doubt[] {
  return notes.flatMap((text) => {
    const box = { x: 0, y: 0, width: 0, height: 0 };
    const terms = termsOf(toTokens({ text, box, confidence: 1 }), false);
    if (!warns(terms) && !has(terms, "unknown", "figure", "nothing")) return [];
    const passes = warns(terms) || hasDigit(text) ? PASSES_IF_RISKY : 1;
    if ((findStationery(text, lessons, false)?.passes ?? 0) >= passes) return [];
    return doubtAbout(text, print, {
      reason: "unexplained_text",
      message: `It has the remark “${shorten(text, 200)}”. Check whether that changes what was delivered.`,
      ...(stationeryKey(text) && { stationery: { text, mayBeMisread: false } }),
    });
  });
}

/** A note from the XML of a despatch advice. Its drawn pages only give each value a place. */
export function noteFromDespatchAdvice(
  advice: XmlDespatchAdvice,
  layouts: PageLayout[],
  referenceData: ReferenceData,
  pickedSupplierId?: string,
): ExtractedNote {
  const { masterData } = referenceData;
  const print = indexPrint(layouts);
  const supplier = sellerField(advice.seller, referenceData, print);
  const supplierId = pickedSupplierId ?? supplier?.value.id ?? null;
  const lessons = lessonsAbout(referenceData, supplierId);
  const numbers = [advice.orderNumber, ...advice.lines.map(({ orderNumber }) => orderNumber)];
  const orders = [...new Set(numbers)].flatMap((number) =>
    number ? orderField(number, supplierId, masterData, print) : [],
  );
  const [order] = orders;
  const otherOrders = orders.map(({ value }) => value).filter(({ number }) => number !== order!.value.number);
  const places = findLineFigures(
    print,
    advice.lines.map(({ quantity, name }) => ({ figure: quantity, wording: name })),
  );
  const notes = [...new Set([advice, ...advice.lines].flatMap((each) => each.notes))];
  const doubts = [
    ...partyDoubts(advice, supplierId, masterData, print),
    ...noteDoubts(notes, lessons, print),
  ];
  if (advice.status && !ORDINARY_STATUS.test(advice.status)) {
    const message = `Its status is “${advice.status}”, so it may cancel or replace an earlier note.`;
    doubts.push(doubtAbout(advice.status, print, { reason: "unexplained_text", message }));
  }
  const siteIds = sitesNamedIn(advice.deliveryAddress, masterData);
  const jobIds = order?.value.id ? jobIdsIn(order.text, order.value.number, indexMasterData(masterData)) : [];
  return {
    kind: "delivery_note",
    supplier,
    number: referenceField(advice.number, print),
    date: dayField(advice.deliveryDate ?? advice.date, print),
    order: order ? { ...order, alternatives: [...order.alternatives, ...otherOrders] } : null,
    lines: advice.lines.map((line, at) => ({
      code: line.code,
      description: wordingOf(line),
      quantity: line.quantity === null ? null : xmlField(line.quantity, line.quantity, places[at]),
      unit: line.unit,
      ordered: null,
      ...placeOfRow(places[at]),
    })),
    doubts,
    ...(siteIds.length > 0 && { siteIds }),
    ...(jobIds.length > 0 && { jobIds }),
  };
}
