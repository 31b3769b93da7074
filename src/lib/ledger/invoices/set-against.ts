import { groupBy } from "../model/amounts";
import { referenceKey } from "../model/identity";
import { quotesNoNote, quotedNumbers, isCredit, type Invoice } from "./invoice";
import { referenceTo, lineWordingKey, linesOf } from "./positions";

/** Sets each credit against its line on the invoice that the credit note names, where just one line can be meant. */
export function setAgainst(creditNote: Invoice, billed: Invoice): void {
  if (billed.currency !== creditNote.currency) return;
  const bills = groupBy(
    linesOf(billed).filter(({ line }) => !isCredit(line)),
    ({ line }) => lineWordingKey(line),
  );
  for (const credit of creditNote.lines.filter(
    (line) => isCredit(line) && line.status === "held" && !line.against,
  )) {
    const note = referenceKey(credit.noteNumber ?? "");
    const [bill, another] = (bills.get(lineWordingKey(credit)) ?? []).filter(
      ({ line }) => !note || note === referenceKey(line.noteNumber ?? ""),
    );
    if (!bill || another) continue;
    const noteNumbers = quotedNumbers(bill.line);
    credit.against = referenceTo(bill);
    // These give its job and its account, where its bill has no note.
    credit.orderNumber ??= bill.line.orderNumber;
    credit.jobReference ??= bill.line.jobReference;
    if (!note && noteNumbers.length > 0 && !quotesNoNote(bill.line))
      credit.assigned = { ...bill.line.assigned, noteNumbers };
  }
}
