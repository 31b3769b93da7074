/** How an order line is priced. It reads no store, so the checks can use it in a browser. */
import type { Day, Decimal, OrderLine } from "../model/types";
import { isTimeUnit } from "../items/units";

const PRICED_BY_TIME =
  /(?:\b(?:per|pro|je|par|por|al|a)\s|\/\s?)(?:week|wk|day|month|woche|tag|monat|semaine|jour|mois|semana|d[ií]a|mes|settimana|giorno|mese|dag|maand)\b|\b(?:weekly|daily|monthly) (?:hire|rate|rental)\b/i;

/** The words of a description that say what time its price is for, such as "per week". */
export const ratePhraseIn = (description: string): string | undefined =>
  PRICED_BY_TIME.exec(description)?.[0];

export function isHire(line: Pick<OrderLine, "unit" | "description">): boolean {
  return isTimeUnit(line.unit ?? "") || PRICED_BY_TIME.test(line.description);
}

export function priceOn(line: Pick<OrderLine, "prices">, day: Day): Decimal | null {
  return line.prices.findLast(({ from }) => from === null || from <= day)?.unitPrice ?? null;
}
