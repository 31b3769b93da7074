/** A credit note that a clerk enters against the held lines of one invoice. */
import { z } from "zod";
import type { Store } from "@/lib/store/store";
import type { Actor } from "@/lib/store/writing";
import { money } from "../amounts";
import { changeLedger } from "../change";
import { ledgerDay } from "../days";
import * as field from "../inputs";
import { invalid, orNone, parseInput } from "../inputs";
import { Workbook } from "../workbook";
import { matchAndSave } from "./holds";
import { invoiceId, isCreditable, newLine, totalOf } from "./invoice";

export const creditSchema = z.object({
  invoiceId: field.id,
  number: field.reference,
  date: field.day,
  candidateId: orNone(field.id),
  /** As the credit note has them. `line` is the place on the invoice; one with no quantity is not credited. */
  lines: z
    .array(z.object({ line: z.number().int(), quantity: orNone(field.positive), unitPrice: field.price }))
    .max(5000),
});

/** A held line that its credit puts right is released with it. Returns the credit note's id. */
export function enterCredit(
  store: Store,
  actor: Actor,
  input: z.input<typeof creditSchema>,
): Promise<string> {
  return changeLedger(store, actor, async (change) => {
    const { invoiceId: debitId, lines: credited, ...heading } = parseInput(creditSchema, input);
    const book = new Workbook(change);
    const debit = await book.invoices.get(debitId);
    const { supplierId, currency } = debit;
    const id = invoiceId(supplierId, heading.number);
    const [entered] = await book.invoices.among("id", [id]);
    if (entered && !entered.withdrawn) throw invalid("number", `${entered.number} is entered already.`);

    const lines = credited.flatMap(({ line, quantity, unitPrice }) => {
      if (!quantity) return [];
      const billed = debit.lines[line - 1];
      if (!billed || debit.withdrawn || !isCreditable(billed))
        throw invalid("lines", `Line ${line} of ${debit.number} is no longer on hold.`);
      const { noteNumber, orderNumber, code, description, assigned } = billed;
      const credit = { noteNumber, orderNumber, code, description, quantity: `-${quantity}`, unitPrice };
      return [{ ...newLine(credit), assigned }];
    });
    if (lines.length === 0) throw invalid("lines", "Enter the quantity that is credited on a line.");

    const ledgerDate = ledgerDay(heading.date, change.directory.closedThrough);
    const credit = { ...heading, id, supplierId, currency, ledgerDate, lines };
    book.invoices.add({ ...credit, source: "ticked", withdrawn: null });
    await matchAndSave(book, [supplierId]);
    const summary = `Entered credit note ${credit.number} for ${currency} ${money(totalOf(credit))} against ${debit.number}`;
    change.record({ kind: "invoice", subject: id, summary });
    return id;
  });
}
