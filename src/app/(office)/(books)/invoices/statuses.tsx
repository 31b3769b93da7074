import { Badge } from "@mantine/core";
import type { ReactNode } from "react";
import { counted } from "@/app/components/format";
import type { InvoiceSummary } from "@/lib/ledger";
import { awaitsApproval, isZero } from "@/lib/ledger/pure";

export const IN_OUR_FAVOUR = "Under-billed or credited, to be checked";

function statusOf(invoice: InvoiceSummary): [label: string, colour: string] {
  const { withdrawn, heldLines, dismissedLines, payable, total, credited, net } = invoice;
  const isCreditNote = total.startsWith("-");
  if (withdrawn) return ["Withdrawn", "gray"];
  if (heldLines > 0) return [`${counted(heldLines, "line")} on hold`, "orange"];
  if (awaitsApproval(invoice)) return ["Awaiting approval", "blue"];
  if (dismissedLines > 0 && payable !== total)
    return isZero(payable)
      ? [isCreditNote ? "Not to be taken" : "Not to be paid", "gray"]
      : ["Pay in part", "yellow"];
  if (isCreditNote) return ["Credit matched", "green"];
  return isZero(net) && !isZero(credited) ? ["Credited in full", "gray"] : ["Passed for payment", "green"];
}

export function InvoiceStatus({ invoice }: { invoice: InvoiceSummary }): ReactNode {
  const [label, colour] = statusOf(invoice);
  return (
    <Badge color={colour} miw="max-content">
      {label}
    </Badge>
  );
}
