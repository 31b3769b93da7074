import type { ReactNode } from "react";
import { formatMoney } from "@/app/components/format";
import type { FullMasterData, Journal, MonthView } from "@/lib/ledger";
import { amountOf, isZero, money, totalsByCurrency } from "@/lib/ledger/pure";
import { Caption, DescriptionList } from "../components/page-elements";

/** What a close would freeze: the journal's total, and each currency with its rate. */
export function ClosingFigures({
  view,
  masterData,
  journal,
}: {
  view: MonthView;
  masterData: FullMasterData;
  journal: Journal | null;
}): ReactNode {
  const { baseCurrency } = masterData.settings;
  const inBase = (amount: string): string => formatMoney(amount, baseCurrency);
  const currencies = totalsByCurrency(view.charges, ({ amount }) => amount).map(
    ({ currency, amount }): [string, string] => {
      const [own, rate] = [formatMoney(amount, currency), view.rates[currency]];
      if (currency === baseCurrency) return [`Accrued in ${currency}`, own];
      const worth = rate ? `at ${rate} is ${inBase(money(amountOf(amount, rate)))}` : "with no rate yet";
      return [`Accrued in ${currency}`, `${own} ${worth}`];
    },
  );
  const booked = view.movement.filter((figures) => !isZero(figures.booked));
  const total =
    view.charges.length === 0
      ? inBase("0.00")
      : journal
        ? inBase(journal.total)
        : "Needs a code or an exchange rate";
  return (
    <>
      <DescriptionList large items={[["The journal, before estimates", total]]} />
      {currencies.length > 0 && <DescriptionList items={currencies} />}
      {booked.map(({ currency, closing, booked: amount }) => (
        <Caption key={currency} size="sm">
          Of the {formatMoney(closing, currency)} not invoiced, {formatMoney(amount, currency)} is on disputed
          invoices that are in your accounts already, so the journal leaves it out.
        </Caption>
      ))}
    </>
  );
}
