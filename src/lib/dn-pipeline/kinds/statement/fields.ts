import type { Statement } from "@/lib/ledger";
import type { Doubt, SupplierField } from "../../model/fields";

/** What a statement's pages say. A value that they do not show is null. */
export interface ExtractedStatement extends Pick<
  Statement,
  "from" | "broughtForward" | "balance" | "entries"
> {
  supplier: SupplierField | null;
  date: Statement["date"] | null;
  currency: string | null;
  doubts: Doubt[];
}
