/** The small firm that every run starts from, and its paperwork. Prices are in tenths of a penny. */
import { BLOCKS, CEMENT } from "../support/paper";
import { csvFile, INVOICES_HEADER, ORDERS_HEADER } from "../support/ledger";

export const SUPPLIER = "Marlow Building Supplies Ltd";
export const ORDERED = 100;
export const ITEMS = [
  { ...BLOCKS, price: 1505 },
  { ...CEMENT, price: 6255 },
];
export const [MONTH, NEXT_MONTH] = ["2025-01", "2025-02"];
export const DELIVERED_ON = "2025-01-23";

/** Each story of a run has one to itself. */
export const STANDING_ORDERS = ["PO-5013", "PO-6247", "PO-7581"];

const pounds = (price) => (price / 1000).toFixed(3);

export function ordersCsv(numbers) {
  const rows = numbers.flatMap((po) =>
    ITEMS.map(({ code, description, unit, price }, at) =>
      [
        po,
        SUPPLIER,
        "S1",
        at + 1,
        code,
        description,
        ORDERED,
        unit,
        pounds(price),
        "GBP",
        `${MONTH}-02`,
      ].join(),
    ),
  );
  return [`${ORDERS_HEADER},order_date`, ...rows].join("\n");
}

/** Bills some of a note's first line. */
export function invoiceFile({ number, po }, quantity) {
  const [{ code, price }] = ITEMS;
  const row = [SUPPLIER, `I-${number}`, `${MONTH}-28`, number, po, code, "", quantity, pounds(price), "GBP"];
  return csvFile(`${INVOICES_HEADER}\n${row.join()}`, `invoice-${number}.csv`);
}

/** A note as `notesPdf` takes it. */
export const printed = ({ number, po, quantities, undated }) => ({
  number,
  po,
  date: undated ? null : "23 Jan 2025",
  lines: quantities.map((quantity, at) => ({ ...ITEMS[at], quantity })),
});

/** The invoice for all of a note's first line, as `invoicesPdf` takes it. */
export const printedInvoice = ({ number, po, quantities: [quantity] }, undated = false) => ({
  number: `I-${number}`,
  po,
  date: undated ? null : "28 Jan 2025",
  lines: [{ ticket: number, quantity, price: pounds(ITEMS[0].price) }],
});
