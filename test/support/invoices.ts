import { invoiceEtag, INVOICE_CANDIDATES, invoiceFindings } from "@/lib/dn-pipeline/kinds/invoice/records";
import { editInvoice } from "@/lib/dn-pipeline/review/edit";
import { postCandidate } from "@/lib/dn-pipeline/review/post";
import { INVOICES } from "@/lib/ledger/invoices/invoice-table";
import { where } from "@/lib/store/filter";
import { CLERK } from "./firm";
import { invoicesPdf } from "./invoice-paper";

/** Invoices as documents, for a firm from `startFirm`. */
export function invoiceDesk(firm) {
  const { store } = firm;
  const desk = {
    /** An invoice for the 60 blocks of a note that is not posted. */
    newInvoice: (changes = {}) => ({
      number: firm.newNumber().replace("DN", "SI"),
      lines: [{ ticket: firm.newNumber(), quantity: 60, price: "1.50" }],
      ...changes,
    }),
    candidate: (id) => store.get(INVOICE_CANDIDATES, id, "invoice"),
    send: async (...invoices) => firm.sendFiles({ "invoices.pdf": await invoicesPdf(...invoices) }),
    /** Sends one PDF, lets the worker settle, and returns its candidates. */
    async take(...invoices) {
      const batchId = await desk.send(...invoices);
      await firm.settle();
      return firm.candidatesOf(batchId);
    },
    /** Adds to what is typed. */
    async edit(id, typed, actor = CLERK) {
      const before = await desk.candidate(id);
      await editInvoice(store, actor, id, {
        revision: before.revision,
        typed: { ...before.typed, ...typed },
      });
      return desk.candidate(id);
    },
    async acceptAll(id, why) {
      const findings = invoiceFindings((await desk.candidate(id)).assessment);
      return desk.edit(id, { accepted: Object.fromEntries(findings.map(({ key }) => [key, why])) });
    },
    async enter(id, through = store) {
      const { assessment, revision } = await desk.candidate(id);
      return postCandidate(through, CLERK, id, invoiceEtag(assessment, revision));
    },
    /** The invoices in the ledger with this number. */
    stored: async ({ number }) =>
      (await store.all(INVOICES, where`number = ${number}`)).map(({ body }) => body),
  };
  return desk;
}
