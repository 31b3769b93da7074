/** Replays the assembly and the reading of a recording's invoices, and compares each with its right answer. */
import Big from "big.js";
import { extractInvoice } from "@/lib/dn-pipeline/kinds/invoice/extract/extract-invoice";
import type { ExtractedInvoice, ExtractedInvoiceLine } from "@/lib/dn-pipeline/kinds/invoice/fields";
import type { Field } from "@/lib/dn-pipeline/model/fields";
import { sumBy } from "@/lib/ledger/model/amounts";
import { ratio } from "./figures";
import { firmOf } from "./firm";
import { keyOf, likeness, MIN_SUPPLIER_LIKENESS, unpaired } from "./judge";
import type { InvoiceAnswer, InvoiceAnswerLine, Recording } from "./recording";
import { assembleFile } from "./replay";

const TOTALS = ["net", "tax", "gross"] as const;
const FIELDS = ["type", "supplier", "number", "date", "currency", ...TOTALS] as const;
type FieldName = (typeof FIELDS)[number];

interface JudgedInvoice {
  place: string;
  answer: InvoiceAnswer;
  fieldCount: number;
  wrongFields: string[];
  rightLineCount: number;
  missedLines: InvoiceAnswerLine[];
  falseLines: ExtractedInvoiceLine[];
  /** Why its reading would make it wait: doubts, figures without evidence, and sums that fail. */
  worries: string[];
}

export interface InvoiceFigures {
  invoices: number;
  header: number | null;
  lines: number | null;
  /** The share of those that should be entered which are read wholly right, with no worry. */
  clean: number | null;
  /** The places of those that are misread, with no worry. */
  wrong: string[];
}

function valueOf(invoice: ExtractedInvoice, name: FieldName, baseCurrency: string): string | null {
  if (name === "type") return invoice.type;
  if (name === "currency") return invoice.currency?.value ?? baseCurrency;
  return name === "supplier" ? (invoice.supplier?.value.name ?? null) : (invoice[name]?.value ?? null);
}

function isFieldRight(name: FieldName, right: string, read: string | null): boolean {
  if (read === null) return false;
  if (TOTALS.some((total) => total === name)) return new Big(right).eq(read);
  return (
    keyOf(right) === keyOf(read) || (name === "supplier" && likeness(right, read) >= MIN_SUPPLIER_LIKENESS)
  );
}

/** A charge's or a discount's quantity, ticket and order are not scored. */
function isLineRight(right: InvoiceAnswerLine, read: ExtractedInvoiceLine, hasOrders: boolean): boolean {
  if (Number(right.net) !== Number(read.net.value)) return false;
  if (right.hold === "charge" || Number(right.net) < 0) return true;
  return (
    right.quantity === Number(read.quantity?.value ?? 1) &&
    (right.note === undefined || keyOf(right.note) === keyOf(read.noteNumber?.value ?? null)) &&
    (!right.po || !hasOrders || keyOf(right.po) === keyOf(read.order?.value.number ?? null))
  );
}

export function worriesOf(invoice: ExtractedInvoice): string[] {
  const { number, date, net, tax, gross, lines, doubts } = invoice;
  const isUnsure = (field: Field<unknown> | null): boolean =>
    field !== null && (field.support.length === 0 || field.alternatives.length > 0);
  const fields = [number, date, ...lines.flatMap(({ quantity, noteNumber }) => [quantity, noteNumber])];
  const sum = sumBy(lines, (line) => line.net.value);
  const multipliesOut = ({ unitPrice, period }: ExtractedInvoiceLine): boolean =>
    !unitPrice || period !== null || unitPrice.support.includes("arithmetic");
  return [
    ...doubts.map(({ reason, message }) => `${reason}: ${message}`),
    ...fields.filter(isUnsure).map((field) => `unsure of "${field!.text}"`),
    ...lines.flatMap(({ possibleNotes, net }) =>
      possibleNotes ? `${net.text} may be on ${possibleNotes.map(({ value }) => value).join(" or ")}` : [],
    ),
    ...(number && date ? [] : ["no number or no date"]),
    ...lines.filter((line) => !multipliesOut(line)).map((line) => `${line.net.text} does not multiply out`),
    ...(net && sum.eq(net.value) ? [] : [`the lines make ${sum}, and the net is ${net?.value}`]),
    ...(net && tax && gross && new Big(net.value).plus(tax.value).eq(gross.value)
      ? []
      : ["the totals do not add up"]),
  ];
}

export function judgeInvoices(recording: Recording): JudgedInvoice[] {
  const referenceData = { masterData: firmOf(recording).masterData, lessons: [] };
  return recording.files.flatMap((file) => {
    if (!file.invoices?.length || file.pages.length === 0) return [];
    const { loose, groups } = assembleFile(file, referenceData);
    const documents = groups
      .filter(({ kind }) => kind === "invoice" || kind === "credit_note")
      .map(({ pageIds, doubt }) => ({
        pages: pageIds.map((id) => parseInt(id)),
        doubt,
        read: extractInvoice(
          { pages: pageIds.map((id) => loose.find((page) => page.id === id)!) },
          referenceData,
        ),
      }));
    const { baseCurrency } = referenceData.masterData.rules;
    return file.invoices.map((answer): JudgedInvoice => {
      const found = documents.find(
        ({ pages }) => !answer.pages || answer.pages.some((page) => pages.includes(page)),
      );
      const read = found?.read;
      const scored = FIELDS.filter((name) => (answer[name] ?? null) !== null);
      const rightLines = answer.lines.filter(({ net }) => Number(net) !== 0);
      const hasOrders = Boolean(read?.supplier?.value.id);
      const [missedLines, falseLines] = unpaired(rightLines, read?.lines ?? [], (right, line) =>
        isLineRight(right, line, hasOrders),
      );
      return {
        ...{ answer, missedLines, falseLines, fieldCount: scored.length },
        place: `${file.file} p${answer.pages ?? 1}`,
        wrongFields: scored
          .filter((name) => !read || !isFieldRight(name, answer[name]!, valueOf(read, name, baseCurrency)))
          .map(
            (name) =>
              `${name} is ${answer[name]}, read as ${read ? valueOf(read, name, baseCurrency) : "nothing"}`,
          ),
        rightLineCount: rightLines.length - missedLines.length,
        worries: read
          ? [...(found.doubt ? [found.doubt] : []), ...worriesOf(read)]
          : ["not taken for an invoice"],
      };
    });
  });
}

const isRight = ({ wrongFields, missedLines, falseLines }: JudgedInvoice): boolean =>
  wrongFields.length + missedLines.length + falseLines.length === 0;
const isWrong = (invoice: JudgedInvoice): boolean => !isRight(invoice) && invoice.worries.length === 0;

export function invoiceFigures(judged: JudgedInvoice[]): InvoiceFigures {
  const total = (count: (invoice: JudgedInvoice) => number): number =>
    sumBy(judged, (each) => `${count(each)}`).toNumber();
  const share = (part: number, whole: number): number | null => {
    const exact = ratio(part, whole);
    return exact && Number(exact.toFixed(4));
  };
  const fields = total(({ fieldCount }) => fieldCount);
  const rightLines = total(({ rightLineCount }) => rightLineCount);
  const due = judged.filter(({ answer }) => answer.expect === "enter");
  return {
    invoices: judged.length,
    header: share(fields - total(({ wrongFields }) => wrongFields.length), fields),
    lines: share(
      rightLines,
      rightLines + total((each) => each.missedLines.length + each.falseLines.length) / 2,
    ),
    clean: share(due.filter((each) => isRight(each) && each.worries.length === 0).length, due.length),
    wrong: judged.filter(isWrong).map(({ place }) => place),
  };
}

const MAX_LISTED = 4;

/** Lines of text that list every fault, and the worries of each invoice that should be entered. */
export function invoiceDetails(judged: JudgedInvoice[]): string[] {
  const some = (faults: string[]): string[] =>
    faults.length > MAX_LISTED
      ? [...faults.slice(0, MAX_LISTED), `and ${faults.length - MAX_LISTED} more`]
      : faults;
  return judged.flatMap((invoice) => {
    const { place, answer, wrongFields, missedLines, falseLines, worries } = invoice;
    const faults = [
      ...(isWrong(invoice) ? ["WRONG, with no worry"] : []),
      ...wrongFields,
      ...some(
        missedLines.map(
          (line) =>
            `missed line: ${line.quantity} of "${line.description}" for ${line.net}, on ${line.note} of ${line.po}`,
        ),
      ),
      ...some(
        falseLines.map(
          ({ quantity, description, net, noteNumber, order }) =>
            `false line: ${quantity?.value} of "${description}" for ${net.value}, on ${noteNumber?.value} of ${order?.value.number}`,
        ),
      ),
      ...(answer.expect === "enter" ? some(worries.map((worry) => `waits: ${worry}`)) : []),
    ];
    return faults.length ? [`${place} (${answer.layout})`, ...faults.map((fault) => `  ${fault}`)] : [];
  });
}
