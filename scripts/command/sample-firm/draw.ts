/** The sample firm's tickets and invoices, as their suppliers would print them. */
import Big from "big.js";
import { dayFirst, type Month } from "@/lib/ledger/pure";
import { workingDay } from "./calendar";
import type { Invoice, Ticket } from "./documents";
import { FIRM } from "./firm";
import { LEFT, pdfOf, RIGHT, type Sheet } from "./stationery";

const [A5_HEIGHT, A4_HEIGHT] = [420, 842];
const LORRY_TONNES = "12.36";
const VAT_RATE = "0.2";

const WORDING = {
  delivery: ["DELIVERY NOTE", "Ticket No:", "Delivery Date:"],
  weighbridge: ["WEIGHBRIDGE TICKET", "Ticket No:", "Date:"],
  on_hire: ["ON HIRE NOTE", "Note No:", "On Hire Date:"],
  off_hire: ["OFF HIRE NOTE", "Note No:", "Off Hire Date:"],
} as const;

const SIGNATURE = "M0 2 C10 -26 20 -22 10 0 S22 -16 26 -6 S32 2 38 -9 S42 4 50 -6 S58 2 84 -10";
const STRIKE = "M-13 0 L1 -7";
const WRITTEN_36 = "M0 -9 C7 -14 10 -7 4 -5 C12 -5 8 4 0 1 M20 -12 C11 -8 11 4 17 2 C24 0 21 -8 14 -3";

function drawTicket(sheet: Sheet, ticket: Ticket, month: Month): void {
  const { purchase, number, day, lines, kind, isShort } = ticket;
  const { supplier, job } = purchase;
  const [title, numberLabel, dateLabel] = WORDING[kind ?? "delivery"];
  sheet.fill(supplier.paper, 0, 0, LEFT + RIGHT, A5_HEIGHT);
  sheet.letterhead(title);
  sheet.heading("Deliver to:", [job.name, job.address], {
    [numberLabel]: number,
    [dateLabel]: dayFirst(workingDay(month, day)),
    "Your Order No:": purchase.number,
    "Vehicle Reg:": "AB12 CDE",
  });
  const quantityRight = 420;
  const [firstRow] = sheet.table(
    [
      ["Code", LEFT],
      ["Description", 120],
      ["Quantity", quantityRight, "right"],
      ["Unit", 505],
    ],
    lines.map(([{ code, description, unit }, quantity]) => [
      ...[code, description, quantity],
      unit === "week" ? "each" : unit,
    ]),
  );
  if (isShort) {
    sheet.pen(STRIKE, quantityRight, firstRow!);
    sheet.pen(WRITTEN_36, quantityRight + 14, firstRow!);
  }
  if (kind === "weighbridge") {
    const net = lines[0]![1];
    const weights = { Gross: new Big(net).plus(LORRY_TONNES).toFixed(2), Tare: LORRY_TONNES, Net: net };
    for (const [at, [name, tonnes]] of Object.entries(weights).entries())
      sheet.text(`${name}: ${tonnes} t`, LEFT + at * 150, 290, { font: "typed", size: 11 });
  }
  sheet.rule(315);
  sheet.text("Received by:", LEFT, 356, { font: "bold", size: 9, colour: supplier.colour });
  sheet.pen(SIGNATURE, 120, 354);
  sheet.text("Shortages must be reported within 3 days.", LEFT, 392, { size: 8 });
  sheet.text("Customer copy", RIGHT, 392, { size: 8, isRight: true });
}

function drawInvoice(sheet: Sheet, { purchase, number, day, lines }: Invoice, month: Month): void {
  sheet.letterhead("INVOICE");
  sheet.heading("Invoice to:", [FIRM.address], {
    "Invoice No:": number,
    "Invoice Date:": dayFirst(workingDay(month, day)),
    "Your Order No:": purchase.number,
  });
  const amounts = lines.map(({ quantity, price }) => new Big(quantity).times(price).round(2));
  const rows = sheet.table(
    [
      ["Ticket No", LEFT],
      ["Description", 110],
      ["Quantity", 350, "right"],
      ["Unit", 370],
      ["Unit Price", 475, "right"],
      ["Amount", RIGHT, "right"],
    ],
    lines.map(({ ticket, item, quantity, price }, at) => [
      ...[ticket, item.description, quantity, item.unit, price],
      amounts[at]!.toFixed(2),
    ]),
  );
  const net = amounts.reduce((sum, amount) => sum.plus(amount));
  const vat = net.times(VAT_RATE).round(2);
  const top = rows.at(-1)! + 40;
  sheet.rule(top - 22);
  const totals = { "Net total": net, "VAT at 20%": vat, "Total GBP": net.plus(vat) };
  for (const [at, [label, amount]] of Object.entries(totals).entries()) {
    sheet.text(label, 400, top + at * 18, { font: "bold" });
    sheet.text(amount.toFixed(2), RIGHT, top + at * 18, { isRight: true });
  }
  sheet.text("Payment terms: 30 days end of month", LEFT, top + 80, { size: 9 });
  const bank = `Sort code: 00-00-00    Account number: ${purchase.supplier.bankAccount}`;
  sheet.text(bank, LEFT, top + 95, { size: 9 });
}

export const ticketsPdf = (tickets: Ticket[], month: Month): Promise<Uint8Array> =>
  pdfOf(tickets, A5_HEIGHT, (sheet, ticket) => drawTicket(sheet, ticket, month));

export const invoicesPdf = (invoices: Invoice[], month: Month): Promise<Uint8Array> =>
  pdfOf(invoices, A4_HEIGHT, (sheet, invoice) => drawInvoice(sheet, invoice, month));

/** Makes a page's picture look as a phone would take it: askew on a table, in indoor light. */
export async function photoOf(picture: Uint8Array): Promise<Uint8Array> {
  const { default: sharp } = await import("sharp");
  const background = "#6f665c";
  const lit = await sharp(picture).resize(1500).linear([0.95, 0.93, 0.88], [0, 0, 0]).toBuffer();
  return sharp(lit)
    .rotate(1.5, { background })
    .extend({ top: 50, bottom: 50, left: 50, right: 50, background })
    .jpeg()
    .toBuffer();
}
