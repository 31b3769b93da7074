import { ledgerEdit } from "@/app/http/ledger-routes";
import { approversSchema, saveApprovers } from "@/lib/ledger";
import { loadMembers } from "@/lib/queries";

export const POST = ledgerEdit("administrator", approversSchema, async (store, person, input) =>
  saveApprovers(store, person, input, await loadMembers(store)),
);
