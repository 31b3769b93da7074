import type { ReactNode } from "react";
import { formatMoney } from "@/app/components/format";
import { Facts } from "./layout-parts";

/** One for each currency, since they are never added together. */
export function Totals({
  label,
  totals,
}: {
  label: string;
  totals: { currency: string; amount: string }[];
}): ReactNode {
  const facts = totals.map(({ currency, amount }): [string, string] => [
    totals.length > 1 ? `${label}, in ${currency}` : label,
    formatMoney(amount, currency),
  ]);
  return facts.length > 0 && <Facts large facts={facts} />;
}
