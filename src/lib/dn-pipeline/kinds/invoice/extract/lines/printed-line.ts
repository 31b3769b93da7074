import type { HirePeriod } from "@/lib/ledger";
import type { Field } from "../../../../model/fields";
import type { LineFigures } from "./line-figures";
import type { ReferencedLine } from "./line-references";

/** A line whose signs are still as printed. */
export interface PrintedLine extends ReferencedLine, LineFigures {
  code: string | null;
  description: string;
  unit: string | null;
  period: HirePeriod | null;
  possibleNotes?: Field<string>[];
}
