import { shareEtag } from "@/lib/ledger/approval/approval";
import { actOnApproval, saveApprovers } from "@/lib/ledger/approval/commands";
import { getInvoice } from "@/lib/ledger/invoices/load-invoices";
import { loadMasterData } from "@/lib/ledger/master-data/load";
import { CLERK } from "./ledger";

export const ADA = { id: "ada", name: "Ada", role: "administrator" };
export const QUINN = { id: "quinn", name: "Quinn", role: "approver" };
export const RAJ = { id: "raj", name: "Raj", role: "approver" };
export const MEMBERS = [ADA, { ...CLERK, role: "clerk" }, QUINN, RAJ];

/** Approval as `members` would do it. Jobs are named by their codes. */
export function approvalDesk(store, members = MEMBERS) {
  const siteIdOf = async (code) => (await loadMasterData(store)).sites.find((site) => site.code === code).id;
  async function etagOf(invoiceId, code) {
    const [{ approval }, siteId] = [await getInvoice(store, invoiceId), await siteIdOf(code)];
    return shareEtag(
      approval,
      approval.shares.find((share) => share.siteId === siteId),
    );
  }
  return {
    siteIdOf,
    etagOf,
    /** Each approver is a person, or a row of the form. */
    async appoint(code, ...people) {
      const approvers = people.map((each) => (each.id ? { userId: each.id } : each));
      await saveApprovers(store, ADA, { siteId: await siteIdOf(code), approvers }, members);
    },
    async act(person, action, invoiceId, code, more = {}) {
      const seen = { siteId: await siteIdOf(code), etag: await etagOf(invoiceId, code) };
      await actOnApproval(store, person, { invoiceId, action, comment: "A test", ...seen, ...more }, members);
    },
    /** Such as "S1 200.00 Quinn", or "S1 200.00 waits". */
    async sharesOf(invoiceId) {
      const [{ approval }, { sites }] = [await getInvoice(store, invoiceId), await loadMasterData(store)];
      return (approval?.shares ?? []).map(({ siteId, amount, approved }) =>
        [sites.find(({ id }) => id === siteId)?.code, amount, approved?.by.name ?? "waits"].join(" "),
      );
    },
  };
}
