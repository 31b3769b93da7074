/** A month's exchange rates. They are frozen by its close, so one that looks like a slip must be confirmed. */
import { formatMonth } from "@/lib/format";
import { applyEdit, seenSchema } from "@/lib/edits";
import { recordTrigger, type Actor, type Store } from "@/lib/store";
import { daysAfter, monthOf } from "../model/days";
import { invalid, parseInput, requireConfirmed } from "../model/inputs";
import type { Decimal } from "../model/types";
import { changeLedger } from "../storage/change";
import { closingRevision } from "../storage/history";
import { viewMonth } from "./close-month";
import { loadMonth, MONTHS, type MonthView } from "./month";
import { z } from "zod";
import * as field from "../model/inputs";

export const ratesSchema = z.object({
  month: field.month,
  /** What one unit of each currency is worth in the base currency. */
  rates: z.record(field.currency, field.positive),
  seen: seenSchema,
  confirmed: field.confirmed,
});

/** Small enough to catch the euro's rate to the pound typed upside down. */
const MONTHLY_MOVE = 1.2;
const DRIFT_OVER_YEARS = 2;

/** Only to catch a slipped point in a currency's first month. No amount is ever made from these. */
const ROUGHLY_IN_EUROS: Record<string, number> = {
  ...{ EUR: 1, GBP: 1.2, CHF: 1, USD: 0.9, CAD: 0.65, AUD: 0.6, NZD: 0.55, PLN: 0.23, RON: 0.2 },
  ...{ DKK: 0.134, CNY: 0.125, SEK: 0.09, NOK: 0.09, CZK: 0.04, JPY: 0.007, HUF: 0.0026 },
};

const differ = (one: number, other: number, factor: number): boolean =>
  one > other * factor || other > one * factor;

function rateWarning(
  currency: string,
  rate: Decimal,
  base: string,
  lastRate: Decimal | undefined,
): string | null {
  const typed = `This makes 1 ${currency} worth ${rate} ${base}`;
  if (lastRate)
    return differ(Number(rate), Number(lastRate), MONTHLY_MOVE)
      ? `${typed}, and the month before it was worth ${lastRate}.`
      : null;
  const [own, ofBase] = [ROUGHLY_IN_EUROS[currency], ROUGHLY_IN_EUROS[base]];
  return own && ofBase && differ(Number(rate), own / ofBase, DRIFT_OVER_YEARS)
    ? `${typed}, and it is usually worth about ${Number((own / ofBase).toPrecision(1))}.`
    : null;
}

/** A closed month keeps the rates that it has, and takes only one that its journal lacks. */
function expectLacking({ month, rates, charges }: MonthView, currency: string): void {
  if (rates[currency])
    throw invalid("rates", `${formatMonth(month)} is closed, with ${currency} at ${rates[currency]}.`);
  if (!charges.some((charge) => charge.currency === currency))
    throw invalid("rates", `${formatMonth(month)} is closed, and accrued nothing in ${currency}.`);
}

export function saveRates(store: Store, actor: Actor, input: z.input<typeof ratesSchema>): Promise<void> {
  return changeLedger(store, actor, async (change) => {
    const { month, rates: typed, seen, confirmed } = parseInput(ratesSchema, input);
    const { baseCurrency } = change.masterData.settings;
    if (baseCurrency in typed)
      throw invalid("rates", `${baseCurrency} is the base currency, and needs no rate.`);
    const [record, before] = await Promise.all([
      loadMonth(store, month),
      loadMonth(store, monthOf(daysAfter(`${month}-01`, -1))),
    ]);
    const rates = applyEdit(`A rate for ${formatMonth(month)}`, record.rates, seen, typed);
    const changed = Object.entries(rates).filter(([currency, rate]) => record.rates[currency] !== rate);
    if (changed.length === 0) return;
    if (closingRevision(change.masterData, month)) {
      const view = await viewMonth(store, month);
      for (const [currency] of changed) expectLacking(view, currency);
    }

    const warning = changed
      .flatMap(([currency, rate]) => rateWarning(currency, rate, baseCurrency, before.rates[currency]) ?? [])
      .join(" ");
    requireConfirmed(warning, confirmed);

    change.put(MONTHS, { ...record, rates });
    // Caps and limits are converted at the latest rates, so notes and invoice lines that wait are checked again.
    change.raiseMasterDataVersion();
    recordTrigger(change.tx, "postings");
    const summary = `Set the rates for ${formatMonth(month)}: ${changed.map((rate) => rate.join(" at ")).join(", ")}`;
    change.record({ kind: "rates", subject: record.id, summary, reason: warning && `Confirmed: ${warning}` });
  });
}
