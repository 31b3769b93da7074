import { z } from "zod";
import { ledgerWrite } from "@/app/http/ledger-routes";
import { editAs, statementKind, typedStatementSchema } from "@/lib/dn-pipeline";
import { field } from "@/lib/ledger/pure";

const edit = z.object({ id: field.id, revision: z.number().int(), typed: typedStatementSchema });

export const POST = ledgerWrite("office", edit, async (store, person, input) => {
  await editAs(statementKind, store, person, input.id, edit.parse(input));
});
