import { ledgerWrite } from "@/app/http/ledger-routes";
import { enterFromDocument } from "@/lib/dn-pipeline";
import { keyedInvoiceSchema, keyInvoice } from "@/lib/ledger";

export const POST = ledgerWrite("office", keyedInvoiceSchema, (store, person, input) =>
  enterFromDocument(store, person, input.candidateId, (filing) => keyInvoice(store, person, input, filing)),
);
