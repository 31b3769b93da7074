const KIND = "src/lib/dn-pipeline/kinds/invoice";
const withoutCheck = (name) => [`${KIND}/assess.ts`, `\n  ${name},`, ""];

export const INVOICE_ABLATIONS = {
  "invoice-with-candidate": {
    guarantee: 33,
    guard: "Entering an invoice in its candidate's transaction",
    patch: ["src/lib/store/writing.ts", "ledger.releaseWithin(tx, chunk);", "await ledger.commit(chunk);"],
    test: ["store/pipeline/copies", "is entered together with its candidate"],
  },
  "invoice-checked-again": {
    guarantee: 33,
    guard: "Checking an invoice again under the ledger's lease",
    patch: [`${KIND}/entry.ts`, "if (isSame && ", "if ("],
    test: ["store/pipeline/copies", "is checked again under the ledger"],
  },
  "invoice-number": {
    guarantee: 33,
    guard: "The check for a number that is entered already",
    patch: withoutCheck("sameNumber"),
    test: ["pure/check/invoices", "with the same number is never entered"],
  },
  "invoice-figures": {
    guarantee: 33,
    guard: "The check for the same figures under another number",
    patch: withoutCheck("sameFigures"),
    test: ["pure/check/invoices", "under another number waits"],
  },
  "invoice-net": {
    guarantee: 33,
    guard: "The check that the lines come to the net",
    patch: withoutCheck("linesToNet"),
    test: ["pure/check/invoices", "wait, and say by how much"],
  },
  "invoice-vat": {
    guarantee: 33,
    guard: "The check of the VAT at each rate",
    patch: withoutCheck("vatByRate"),
    test: ["pure/check/invoices", "wait, and say by how much"],
  },
  "invoice-gross": {
    guarantee: 33,
    guard: "The check that net and VAT come to the total",
    patch: withoutCheck("netAndVatToGross"),
    test: ["pure/check/invoices", "any one misread amount is caught"],
  },
  "invoice-reason": {
    guarantee: 33,
    guard: "Asking why wrong sums are entered",
    patch: [`${KIND}/checks/sums.ts`, '"wrong_sums", { cure: "explain"', '"wrong_sums", { cure: "accept"'],
    test: ["pure/check/invoices", "are entered only with a reason"],
  },
};
