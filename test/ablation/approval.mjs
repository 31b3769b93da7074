/** Ablations of the guards on approval. */
const FOLDER = "src/lib/ledger/approval";
const test = ["store/ledger/races", "only as its approver saw it"];
const pure = (words) => ["pure/ledger/approvers", words];

export const APPROVAL_ABLATIONS = {
  "approval-as-seen": {
    guarantee: 30,
    guard: "Approving only the version that the page showed",
    patch: [`${FOLDER}/commands.ts`, "share) }, { etag });", "share) }, undefined);"],
    test,
  },
  "leavers-stand-in": {
    guarantee: 35,
    guard: "Ending a disabled approver's stand-in",
    patch: [`${FOLDER}/approvers.ts`, "const member = memberOf(userId);", "const member = { id: userId };"],
    test: pure("a disabled approver approves nothing"),
  },
  "approval-first": {
    guard: "Keeping an unapproved invoice out of an export",
    patch: ["src/lib/ledger/exports/invoice-blockers.ts", "if (awaitsApproval(invoice))", "if (false)"],
    test,
  },
  "approval-voided": {
    guard: "Voiding an approval when its invoice changes",
    patch: [`${FOLDER}/assess-approval.ts`, "earlier?.version === version ?", "earlier ?"],
    test,
  },
  "second-person": {
    guard: "Refusing whoever entered or changed the invoice",
    patch: [`${FOLDER}/approvers.ts`, "!hasHandled(invoice, member)", "true"],
    test: pure("cannot approve it, in any capacity"),
  },
  "approver-limit": {
    guard: "An approver's limit",
    patch: [`${FOLDER}/approvers.ts`, "limitIn(invoice.currency, limit, rules) ?? amount", "amount"],
    test: pure("limit holds to the penny"),
  },
};
