import { noteCorrection } from "@/app/http/ledger-routes";
import { correctPostedQuantities } from "@/lib/dn-pipeline";
import { quantitiesSchema } from "@/lib/ledger";

export const POST = noteCorrection(quantitiesSchema, correctPostedQuantities);
