import { PDFDocument, StandardFonts } from "@cantoo/pdf-lib";
import { BLOCKS } from "./paper";

interface Line {
  ticket?: string;
  description?: string;
  quantity: number;
  price: string;
  /** The default is the quantity times the price. */
  amount?: string;
}

/** A null field is not printed. Totals that are left out are worked out, with VAT at 20%. */
interface PrintedInvoice {
  supplier?: string;
  title?: string;
  customer?: string;
  numberLabel?: string;
  number: string;
  date?: string | null;
  po?: string;
  lines: Line[];
  net?: string;
  tax?: string;
  gross?: string;
  account?: string;
  foot?: string;
}

const inPounds = (amount: number): string => (Math.round(amount * 100 + 1e-6) / 100).toFixed(2);

/** A digital PDF with a page for each invoice. */
export async function invoicesPdf(...invoices: PrintedInvoice[]): Promise<Uint8Array> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  for (const invoice of invoices) {
    const { supplier = "Marlow Building Supplies Ltd", title = "INVOICE", date = "30 Nov 2026" } = invoice;
    const page = pdf.addPage([595, Math.max(842, 400 + invoice.lines.length * 18)]);
    const put = (text: string, x: number, top: number, size = 10) =>
      page.drawText(text, { x, y: page.getHeight() - top, size, font });
    const putRight = (text: string, right: number, top: number) =>
      put(text, right - font.widthOfTextAtSize(text, 10), top);

    put(supplier, 50, 60, 16);
    put("14 Canal Street, Leeds", 50, 78);
    put(title, 380, 60, 16);
    if (invoice.customer) put(`Invoice to: ${invoice.customer}`, 50, 126);
    const { numberLabel = title === "CREDIT NOTE" ? "Credit Note No:" : "Invoice No:" } = invoice;
    const fields = { [numberLabel]: invoice.number, "Date:": date, "Your Order No:": invoice.po };
    for (const [at, [label, value]] of Object.entries(fields).entries()) {
      if (!value) continue;
      put(label, 380, 110 + at * 16);
      put(value, 470, 110 + at * 16);
    }

    const lines = invoice.lines.map(
      ({ ticket = "", description = BLOCKS.description, quantity, price, amount }) => [
        ...[ticket, description, String(quantity), price],
        amount ?? inPounds(quantity * Number(price)),
      ],
    );
    for (const [at, cells] of [
      ["Ticket No", "Description", "Quantity", "Unit Price", "Amount"],
      ...lines,
    ].entries()) {
      const top = 220 + at * 18;
      for (const [column, x] of [50, 130].entries()) put(cells[column]!, x, top);
      for (const [column, right] of [390, 465, 545].entries()) putRight(cells[column + 2]!, right, top);
    }

    const { net = inPounds(lines.reduce((sum, cells) => sum + Number(cells[4]), 0)) } = invoice;
    const { tax = inPounds(Number(net) * 0.2), gross = inPounds(Number(net) + Number(tax)) } = invoice;
    const under = 260 + lines.length * 18;
    for (const [at, [label, amount]] of Object.entries({
      "Net total": net,
      "VAT at 20%": tax,
      "Total GBP": gross,
    }).entries()) {
      put(label, 400, under + at * 16);
      putRight(amount, 545, under + at * 16);
    }
    if (invoice.account) put(`Sort code: 20-45-77   Account number: ${invoice.account}`, 50, under + 70);
    if (invoice.foot) put(invoice.foot, 50, under + 90);
  }
  return pdf.save();
}
