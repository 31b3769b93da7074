import { formatMoney } from "@/lib/format";
import { unitName } from "@/lib/ledger/pure";
import { useDesk } from "../state/context";
import type { LineRowData } from "./rows";

/** The choice of the price that this wording had before, where there is one. */
export function useEarlierPrice({
  key,
  checked,
  currency,
}: LineRowData): { label: string; run(): void } | null {
  const { session, focusNav } = useDesk();
  if (!checked?.earlierPrice || !currency) return null;
  const { unitPrice, unit } = checked.earlierPrice;
  return {
    label: `Price it as before, at ${formatMoney(unitPrice, currency)} ${unit ? `per ${unitName(unit)}` : "each"}`,
    run(): void {
      session.change([["line", key, "unitPrice"], unitPrice]);
      focusNav.next();
    },
  };
}
