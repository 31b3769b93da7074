import { noteCorrection } from "@/app/http/ledger-routes";
import { reversePostedNote } from "@/lib/dn-pipeline";
import { correctionSchema } from "@/lib/ledger";

export const POST = noteCorrection(correctionSchema, reversePostedNote);
