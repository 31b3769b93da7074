import { basename } from "node:path";
import { counted } from "@/lib/counted";
import { isNote, REASONS, SET_ASIDE } from "@/lib/dn-pipeline/pure";
import type { BatchView, CandidateView, FileView, InvoiceOutcome, StatementOutcome } from "@/lib/queries";
import { stripControlCharacters, printTable } from "./terminal";

interface NoteOutcome extends Pick<
  CandidateView,
  "id" | "status" | "reasons" | "supplier" | "number" | "date" | "po" | "job"
> {
  pages: number[];
  lines: (Omit<CandidateView["lines"][number], "quantity"> & { quantity: number | null })[];
}

interface InvoiceJson extends Omit<InvoiceOutcome, "pageIds" | "lines"> {
  pages: number[];
  lines: (Omit<InvoiceOutcome["lines"][number], "quantity"> & { quantity: number })[];
}

interface StatementJson extends Omit<StatementOutcome, "pageIds"> {
  pages: number[];
}

/** One entry of `ingest --json`. */
export interface FileOutcome {
  file: string;
  batch: string;
  /** False until a worker has finished with the file's batch. */
  settled: boolean;
  error: FileView["error"];
  skipped: FileView["skipped"];
  setAside: FileView["setAside"];
  notes: NoteOutcome[];
  invoices: InvoiceJson[];
  statements: StatementJson[];
}

export function outcomeOf(path: string, batch: BatchView, statements: StatementOutcome[] = []): FileOutcome {
  const [file] = batch.files;
  const numbers = new Map(file?.pages.map((page) => [page.id, page.number]));
  const pagesOf = (pageIds: string[]): number[] => pageIds.flatMap((pageId) => numbers.get(pageId) ?? []);
  return {
    file: path,
    batch: batch.id,
    settled: batch.status === "ready",
    error:
      file?.error ??
      (batch.error ? { code: "batch_failed", message: `${file?.name}: ${batch.error}` } : null),
    skipped: file?.skipped ?? [],
    setAside: file?.setAside ?? [],
    notes: batch.candidates
      .filter(isNote)
      .map(({ id, status, reasons, pageIds, supplier, number, date, po, job, lines }) => ({
        ...{ id, status, reasons },
        pages: pagesOf(pageIds),
        ...{ supplier, number, date, po, ...(job && { job }) },
        lines: lines.map((line) => ({
          ...line,
          quantity: line.quantity === null ? null : Number(line.quantity),
        })),
      })),
    invoices: batch.invoices.map(({ pageIds, lines, ...invoice }) => ({
      ...invoice,
      pages: pagesOf(pageIds),
      lines: lines.map((line) => ({ ...line, quantity: Number(line.quantity) })),
    })),
    statements: statements.map(({ pageIds, ...statement }) => ({ ...statement, pages: pagesOf(pageIds) })),
  };
}

/** A file whose batch has stopped is still stored, and is read once the cause is mended. */
const isRefusal = (error: FileOutcome["error"]): boolean => error !== null && error.code !== "batch_failed";

function wordsFor({ status, reasons }: NoteOutcome | InvoiceJson | StatementJson): string {
  if (status === "needs_review") return `Review: ${reasons.map((reason) => REASONS[reason]).join("; ")}`;
  return { posted: "Posted", rejected: "Rejected" }[status as string] ?? "Being read";
}

function invoiceRow(file: string, invoice: InvoiceJson): (string | number | null)[] {
  const { pages, supplier, number, date, currency, gross, lines, type, status, invoiceId } = invoice;
  const held = lines.filter(({ hold }) => hold).length;
  const settled = {
    entered: held ? `Entered, ${counted(held, "line")} on hold` : "Entered",
    withdrawn: "Withdrawn",
    rejected: invoiceId && "Filed as a copy",
  }[status as string];
  const total = gross && `${currency} ${gross}${type === "credit_note" ? " credit" : ""}`;
  return [
    basename(file),
    pages.join(),
    supplier,
    number,
    date,
    total,
    lines.length,
    settled ?? wordsFor(invoice),
  ];
}

function statementRow(file: string, statement: StatementJson): (string | number | null)[] {
  const { pages, supplier, date, currency, balance, entries, status, copyOf } = statement;
  const count = (wanted: string): number => entries.filter(({ match }) => match === wanted).length;
  const ticked = `Filed: ${count("agreed")} agreed, ${count("differs")} differing, ${count("missing")} not entered`;
  const outcome = status === "entered" ? ticked : copyOf ? "Filed as a copy" : wordsFor(statement);
  return [basename(file), pages.join(), supplier, date, balance && `${currency} ${balance}`, outcome];
}

export function printOutcomes(outcomes: FileOutcome[]): void {
  const rows = outcomes.flatMap(({ file, error, settled, notes, invoices, statements }) =>
    notes.length + invoices.length + statements.length > 0
      ? notes.map((note) => [
          basename(file),
          note.pages.join(),
          note.supplier,
          note.number,
          note.date,
          note.po,
          note.lines.length,
          wordsFor(note),
        ])
      : [
          [
            file,
            ...Array<null>(6).fill(null),
            isRefusal(error) ? "Refused" : settled ? "No note in it" : "Stored, not yet read",
          ],
        ],
  );
  if (rows.length > 0)
    printTable(["File", "Pages", "Supplier", "Number", "Date", "Order", "Lines", "Outcome"], rows);
  const invoiceRows = outcomes.flatMap(({ file, invoices }) => invoices.map((one) => invoiceRow(file, one)));
  if (invoiceRows.length > 0)
    printTable(["File", "Pages", "Supplier", "Invoice", "Date", "Total", "Lines", "Outcome"], invoiceRows);

  const statementRows = outcomes.flatMap(({ file, statements }) =>
    statements.map((one) => statementRow(file, one)),
  );
  if (statementRows.length > 0)
    printTable(["File", "Pages", "Supplier", "Statement of", "Balance", "Outcome"], statementRows);

  for (const { error, skipped } of outcomes)
    for (const { message } of error ? [error] : skipped) console.log(stripControlCharacters(message));
  for (const { file, setAside } of outcomes.filter((outcome) => outcome.setAside.length > 0)) {
    const items = setAside.map(
      (item) => `${"page" in item ? `page ${item.page}` : item.name} (${SET_ASIDE[item.why]})`,
    );
    console.log(stripControlCharacters(`Set aside in ${basename(file)}: ${items.join(", ")}.`));
  }
  const notes = outcomes.flatMap((outcome) => outcome.notes);
  const posted = notes.filter((note) => note.status === "posted").length;
  const invoices = outcomes.flatMap((outcome) => outcome.invoices);
  const entered = invoices.filter(({ status }) => status === "entered").length;
  const ofInvoices = invoices.length > 0 ? `${counted(entered, "invoice")} entered, ` : "";
  const statements = outcomes.flatMap((outcome) => outcome.statements);
  const waiting = [...notes, ...invoices, ...statements].filter(
    ({ status }) => status === "needs_review",
  ).length;
  const refused = outcomes.filter(({ error }) => isRefusal(error)).length;
  console.log(
    `${counted(outcomes.length, "file")}: ${counted(posted, "note")} posted, ${ofInvoices}${waiting} to review, ${counted(refused, "file")} refused.`,
  );
  if (waiting) console.log("Run `goodsin serve` to review.");
}
