/** Generates a quarry's tickets, and a digital invoice for them. */
import { PDFDocument, StandardFonts } from "@cantoo/pdf-lib";
import Big from "big.js";
import { format } from "date-fns";
import { range, type Bench } from "./harness";

const SUPPLIER = "Eskdale Quarry Products Ltd";
const GOODS = [
  { ordered: "Type 1 sub-base", billed: "MOT Type 1 Sub-base", price: "21.75" },
  { ordered: "Sharp sand", billed: "Washed Sharp Sand", price: "24.10" },
  { ordered: "20mm gravel", billed: "Gravel 20mm", price: "27.35" },
];
const ROWS_PER_PAGE = 40;
const TODAY = new Date();

interface Ticket {
  number: string;
  orderLine: number;
  tonnes: string;
  net: string;
  goods: (typeof GOODS)[number];
}

export function ticket(at: number): Ticket {
  const goods = GOODS[at % GOODS.length]!;
  const tonnes = new Big(1500 + ((at * 37) % 700)).div(100).toFixed(2);
  const net = new Big(tonnes).times(goods.price).toFixed(2);
  return { number: String(700_000 + at), orderLine: 1 + (at % GOODS.length), tonnes, net, goods };
}

/** An invoice with no date waits for a person. */
export async function invoicePdf(
  tickets: Ticket[],
  { number = "SI-88120", isDated = true } = {},
): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  const net = tickets.reduce((sum, each) => sum.plus(each.net), new Big(0));
  const tax = net.times("0.2").round(2);
  const pageCount = Math.ceil(tickets.length / ROWS_PER_PAGE);
  for (const at of range(pageCount)) {
    const page = pdf.addPage([595, 842]);
    const put = (text: string, x: number, top: number, size = 9): void =>
      page.drawText(text, { x, y: 842 - top, size, font });
    const putRight = (text: string, right: number, top: number): void =>
      put(text, right - font.widthOfTextAtSize(text, 9), top);

    put(SUPPLIER, 50, 50, 15);
    put("INVOICE", 380, 50, 15);
    const heading = {
      "Invoice No:": number,
      ...(isDated && { "Date:": format(TODAY, "d MMM yyyy") }),
      "Your Order No:": "PO-5101",
    };
    for (const [row, [label, value]] of Object.entries(heading).entries()) {
      put(label, 380, 80 + row * 14);
      put(value, 470, 80 + row * 14);
    }
    const rows = tickets
      .slice(at * ROWS_PER_PAGE, (at + 1) * ROWS_PER_PAGE)
      .map(({ number, goods, tonnes, net }) => [number, goods.billed, tonnes, goods.price, net]);
    for (const [row, cells] of [
      ["Ticket No", "Description", "Quantity", "Unit Price", "Amount"],
      ...rows,
    ].entries()) {
      for (const [column, x] of [50, 130].entries()) put(cells[column]!, x, 150 + row * 14);
      for (const [column, right] of [390, 465, 545].entries())
        putRight(cells[column + 2]!, right, 150 + row * 14);
    }
    put(`Page ${at + 1} of ${pageCount}`, 270, 815);
    const totals = { "Net total": net, "VAT at 20%": tax, "Total GBP": net.plus(tax) };
    for (const [row, [label, amount]] of (at === pageCount - 1 ? Object.entries(totals) : []).entries()) {
      put(label, 400, 745 + row * 14);
      putRight(amount.toFixed(2), 545, 745 + row * 14);
    }
  }
  return pdf.save();
}

export async function loadTickets(bench: Bench, tickets: Ticket[]): Promise<void> {
  const files = {
    orders: [
      "po_number,supplier,line,description,quantity,unit,unit_price,currency",
      ...GOODS.map(({ ordered, price }, at) =>
        ["PO-5101", SUPPLIER, at + 1, ordered, "", "t", price, "GBP"].join(),
      ),
    ],
    receipts: [
      "supplier,note_number,date,po_number,line,quantity",
      ...tickets.map(({ number, orderLine, tonnes }) =>
        [SUPPLIER, number, format(TODAY, "yyyy-MM-dd"), "PO-5101", orderLine, tonnes].join(),
      ),
    ],
  };
  for (const [kind, rows] of Object.entries(files))
    await bench.goodsin("import", kind, await bench.file(`${kind}.csv`, rows.join("\n")));
}
