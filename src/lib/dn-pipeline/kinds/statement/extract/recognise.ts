import type { DocumentTitle } from "../../../extract/header/title";
import { hasMeaning } from "../../../layout/labels";
import type { PageLayout } from "../../../layout/types";
import { headingsAt } from "./headings";
import { findTable, type EntryRow } from "./table";
import { slipPhrases, typePhrases, type HeadingRole } from "./words";

/** Short codes are left out, since goods have codes too. */
const isCalledInvoice = ({ words }: EntryRow): boolean =>
  typePhrases(words).some(({ meaning, tokens }) => meaning === "invoice" && tokens[0]!.key.length > 2);

/**
 * Whether a page lists dated invoices, and has no title of another kind outside that list. A statement's further pages
 * often have no title and the word "Invoice" all over them, and a slip's title may outshine the statement's own.
 */
export function readsAsStatement(layout: PageLayout, { kind, titles }: DocumentTitle): boolean {
  const isCalledStatement = layout.labels.some((label) => hasMeaning(label, "statementTitle"));
  const others = titles.filter(({ cell }) => !isCalledStatement || slipPhrases(cell.tokens).length === 0);
  const mayBeInList = others.every(
    (label) =>
      hasMeaning(label, "invoiceTitle", "creditTitle", "statementTitle") &&
      label.at.height < 1.5 * layout.size,
  );
  if (kind === "statement" || !mayBeInList) return false;

  const { rows, entries } = findTable([layout]);
  const dated = entries.filter(({ dates }) => dates.length);
  const listed = [...entries, ...rows.filter((_, at) => headingsAt(rows, at))];
  const inList = new Set(listed.flatMap(({ words }) => words));
  const isOutside = others.some(
    (label) => !inList.has(label.tokens[0]!) && !hasMeaning(label, "statementTitle"),
  );
  if (dated.length === 0 || isOutside) return false;

  const has = (role: HeadingRole): boolean => dated[0]!.headings.some((heading) => heading.role === role);
  const isAccount =
    (has("debit") && has("credit")) || (has("number") && (has("outstanding") || has("dueDate")));
  return isCalledStatement || isAccount || 2 * dated.filter(isCalledInvoice).length >= dated.length;
}
