import { noteCorrection } from "@/app/http/ledger-routes";
import { valuePostedLine } from "@/lib/dn-pipeline";
import { valueLineSchema } from "@/lib/ledger";

export const POST = noteCorrection(valueLineSchema, valuePostedLine);
