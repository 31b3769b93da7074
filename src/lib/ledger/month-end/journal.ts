import { formatMonth } from "@/lib/format";
import { GoodsinError } from "@/lib/errors";
import type { FullMasterData } from "../master-data/load";
import { amountOf, groupBy, isZero, money, sumBy } from "../model/amounts";
import { daysAfter, lastDayOf } from "../model/days";
import { compareText, partyNames } from "../reports/scan";
import { withDefaultCodes } from "./figures";
import type { Journal, JournalLine, MonthView } from "./month";

/** What stops a journal. `subject` is the currency, or the id of the supplier or site. */
export interface JournalGap {
  missing: "rate" | "account" | "department" | "accrualAccount";
  subject: string | null;
  message: string;
}

/** The figures that a journal is made from. */
type JournalFigures = Pick<MonthView, "month" | "rates" | "charges" | "accrualAccount" | "isFrozen">;

/** What must be filled in before the month's journal can be made. */
export function journalGaps(view: JournalFigures, masterData: FullMasterData): JournalGap[] {
  const { settings, sites } = masterData;
  const names = partyNames(masterData);
  // A firm that gives no site a department does not use them.
  const usesDepartments = sites.some((site) => site.department);
  const gaps = view.charges
    .map(withDefaultCodes(masterData))
    .flatMap(({ supplierId, siteId, currency, account, department }) => {
      const whose = supplierId ? names.supplier(supplierId) : "an estimate";
      const found: (JournalGap | false)[] = [
        currency !== settings.baseCurrency &&
          !view.rates[currency] && {
            missing: "rate",
            subject: currency,
            message: `${currency} has no exchange rate for ${formatMonth(view.month)}.`,
          },
        !account && {
          missing: "account",
          subject: supplierId,
          message: `There is no nominal account for ${whose}, and the firm has no default.`,
        },
        usesDepartments &&
          !!siteId &&
          !department && {
            missing: "department",
            subject: siteId,
            message: `Site ${names.site(siteId)} has no department.`,
          },
      ];
      return found.filter((gap) => gap !== false);
    });
  if (!(view.accrualAccount ?? settings.accrualAccount))
    gaps.push({ missing: "accrualAccount", subject: null, message: "The firm has no accrual account." });
  return [...groupBy(gaps, (gap) => gap.message).values()].map(([gap]) => gap);
}

export function journalIncomplete(gaps: JournalGap[]): GoodsinError {
  const message = ["The journal cannot be made yet.", ...gaps.map((gap) => gap.message)].join(" ");
  return new GoodsinError("journal_incomplete", message, { status: 409, details: { gaps } });
}

/** A line for each account, site and currency, and for each estimate. Throws `journal_incomplete`. */
export function journalOf(view: JournalFigures, masterData: FullMasterData): Journal {
  const { month } = view;
  const gaps = journalGaps(view, masterData);
  if (gaps.length > 0) throw journalIncomplete(gaps);

  const { baseCurrency, accrualAccount, xeroTaxRate, xeroTrackingName } = masterData.settings;
  const names = partyNames(masterData);
  const groups = groupBy(
    view.charges.map(withDefaultCodes(masterData)),
    ({ account, siteId, currency, estimate }) => JSON.stringify([estimate, account, siteId, currency]),
  );
  const costs = [...groups.values()].map((group) => {
    const { account, department, siteId, currency, estimate } = group[0];
    const amount = sumBy(group, (charge) => charge.amount);
    const rate = currency === baseCurrency ? null : view.rates[currency]!;
    const description = [
      estimate ? `Estimate: ${estimate}` : "Not invoiced",
      names.site(siteId),
      rate && `${currency} ${money(amount)} at ${rate}`,
    ];
    const line = {
      account: account!,
      department,
      description: description.filter(Boolean).join(", "),
      amount: money(amountOf(amount, rate ?? "1")),
    };
    return { currency, line };
  });
  const currencies = [...groupBy(costs, (cost) => cost.currency)].map(([currency, group]) => ({
    currency,
    inBase: money(sumBy(group, (cost) => cost.line.amount)),
  }));
  const lines = costs
    .map((cost) => cost.line)
    .filter((line) => !isZero(line.amount))
    .sort((a, b) => compareText(a.account, b.account) || compareText(a.description, b.description));

  const date = lastDayOf(month);
  return {
    month,
    draft: !view.isFrozen,
    currency: baseCurrency,
    date,
    reversalDate: daysAfter(date, 1),
    lines,
    accrualAccount: (view.accrualAccount ?? accrualAccount)!,
    total: money(sumBy(lines, (line) => line.amount)),
    currencies: currencies.sort((a, b) => compareText(a.currency, b.currency)),
    xeroTaxRate,
    xeroTrackingName,
  };
}

/** The line that balances some of a journal's costs. */
export const creditFor = ({ accrualAccount }: Journal, costs: JournalLine[]): JournalLine => ({
  account: accrualAccount,
  department: null,
  description: "Goods received not invoiced",
  amount: money(sumBy(costs, (line) => line.amount).neg()),
});
