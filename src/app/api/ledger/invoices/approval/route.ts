import { ledgerWrite } from "@/app/http/ledger-routes";
import { actOnApproval, approvalActionSchema } from "@/lib/ledger";
import { loadMembers } from "@/lib/queries";

export const POST = ledgerWrite("costs", approvalActionSchema, async (store, person, input) =>
  actOnApproval(store, person, input, await loadMembers(store)),
);
