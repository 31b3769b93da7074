/** The sample month's paper. A `day` is a working day: 16 and 17 are not used, since Christmas falls on them. */
import { ITEMS, MERCHANT, ORDERS, SURGERY, type Item, type Purchase } from "./firm";

export interface Ticket {
  purchase: Purchase;
  number: string;
  day: number;
  lines: [item: Item, quantity: string][];
  kind?: "weighbridge" | "on_hire" | "off_hire";
  /** A pen has changed the first quantity to 36. */
  isShort?: boolean;
}

export interface Invoice {
  purchase: Purchase;
  number: string;
  day: number;
  lines: { ticket: string; item: Item; quantity: string; price: string }[];
}

const { blocks, lightBlocks, cement, ties, dpc, joists, osb, subBase, gravel, concrete } = ITEMS;
const { excavator, dumper } = ITEMS;
const PHONED = { number: `${SURGERY.code} DAVE`, supplier: MERCHANT, job: SURGERY };

function ticket(purchase: Purchase, number: string, day: number, ...lines: Ticket["lines"]): Ticket {
  return { purchase, number, day, lines };
}

function weighed(number: string, day: number, item: Item, tonnes: string): Ticket {
  return { ...ticket(ORDERS.stone, number, day, [item, tonnes]), kind: "weighbridge" };
}

function hired(kind: Ticket["kind"], number: string, day: number, item: Item): Ticket {
  return { ...ticket(ORDERS.plant, number, day, [item, "1"]), kind };
}

/** Bills whole tickets at the agreed prices. */
function invoice(number: string, day: number, ...tickets: [Ticket, ...Ticket[]]): Invoice {
  const lines = tickets.flatMap(({ number, lines }) =>
    lines.map(([item, quantity]) => ({ ticket: number, item, quantity, price: item.price })),
  );
  return { purchase: tickets[0].purchase, number, day, lines };
}

const BRICKWORK = [
  ticket(ORDERS.brickwork, "40211", 2, [blocks, "720"], [cement, "40"]),
  ticket(ORDERS.brickwork, "40258", 7, [blocks, "360"], [ties, "4"]),
] as const;
const TIMBER = ticket(ORDERS.timber, "40290", 9, [joists, "40"], [osb, "20"]);
const POURS = [
  ticket(ORDERS.concrete, "90512", 4, [concrete, "7.5"]),
  ticket(ORDERS.concrete, "90647", 5, [concrete, "6.0"]),
] as const;
const LOADS = [weighed("77104", 1, subBase, "19.42"), weighed("77131", 3, subBase, "20.06")] as const;
const OVERCHARGED = weighed("77168", 6, gravel, "20.00");
const NEVER_CAME = weighed("77190", 8, subBase, "19.60");
const EXCAVATOR = hired("on_hire", "33015", 1, excavator);

/** One file after another, since a note is checked against those that posted before it. */
export const TICKET_FILES: Record<string, Ticket[]> = {
  "tickets-first-fortnight.pdf": [...[...BRICKWORK, TIMBER, ...LOADS, OVERCHARGED, ...POURS], EXCAVATOR],
  "tickets-second-fortnight.pdf": [
    hired("off_hire", "33428", 10, excavator),
    hired("on_hire", "33461", 11, dumper),
    ticket(PHONED, "40317", 12, [cement, "10"]),
    ticket(ORDERS.concrete, "91023", 13, [concrete, "8.0"]),
    weighed("77262", 18, subBase, "20.10"),
    // These wait: too much, a mistyped order number, and goods that were not ordered.
    weighed("77295", 19, gravel, "28.40"),
    ticket({ ...ORDERS.concrete, number: "PO-5130" }, "91188", 19, [concrete, "5.0"]),
    ticket(ORDERS.brickwork, "40389", 19, [lightBlocks, "180"], [ties, "2"]),
  ],
};

export const PHOTOGRAPHED: Ticket = {
  ...ticket(ORDERS.brickwork, "40342", 14, [cement, "40"], [blocks, "144"], [dpc, "10"]),
  isShort: true,
};

export const INVOICES: Invoice[] = [
  invoice("FC-6120", 10, ...POURS),
  invoice("SI-88097", 10, ...BRICKWORK),
  invoice("SI-88120", 13, TIMBER),
  invoice("PH-1458", 14, { ...EXCAVATOR, lines: [[excavator, "2"]] }),
  invoice(
    "IQ-2207",
    15,
    ...LOADS,
    { ...OVERCHARGED, lines: [[{ ...gravel, price: "29.50" }, "20.00"]] },
    NEVER_CAME,
  ),
];
