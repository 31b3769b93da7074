import { formatDay, formatMoney } from "@/lib/format";
import { copiesToRequest, type TickedStatement } from "./statement-view";

export interface CopyRequest {
  subject: string;
  /** Plain text. */
  body: string;
}

/** The message that asks a supplier for the documents on its statement that never came. Null where all did. */
export function draftCopyRequest(
  statement: TickedStatement,
  firmName: string | undefined,
): CopyRequest | null {
  const lines = copiesToRequest(statement).map(({ type, number, date, amount }) => {
    const name = [type === "invoice" ? "Invoice" : "Credit note", number, date && `of ${formatDay(date)}`];
    return `${name.filter(Boolean).join(" ")}, for ${formatMoney(amount, statement.currency)}`;
  });
  if (lines.length === 0) return null;
  const dated = `statement of ${formatDay(statement.date)}`;
  const ask =
    lines.length === 1
      ? "this document, which we have not received. Please send us a copy."
      : "these documents, which we have not received. Please send us a copy of each.";
  const paragraphs = [
    `Dear ${statement.supplierName},`,
    `Your ${dated} shows ${ask}`,
    lines.join("\n"),
    ["Thank you.", firmName].filter(Boolean).join("\n"),
  ];
  return { subject: `Copies wanted: your ${dated}`, body: paragraphs.join("\n\n") };
}
