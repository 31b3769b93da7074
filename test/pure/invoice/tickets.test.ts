import { describe, expect, test } from "vitest";
import {
  misplacedTicket,
  overlookedTicket,
  unlikelyTicket,
} from "@/lib/dn-pipeline/kinds/invoice/checks/tickets";
import { lineEvidence } from "@/lib/dn-pipeline/kinds/invoice/checks/evidence";
import { withPostedTickets } from "@/lib/dn-pipeline/kinds/invoice/posted-tickets";
import { resolveInvoiceLines } from "@/lib/dn-pipeline/kinds/invoice/values";
import { HEAD, read, totals } from "./invoice-paper";

const HEADINGS = "Description                        Qty       Price        Amount";
const row = (wording, quantity, price) =>
  `${wording.padEnd(34)}${`${quantity}`.padStart(4)}${price.toFixed(2).padStart(12)}${(quantity * price).toFixed(2).padStart(14)}`;
const cement = (more = "") => row(`Cement ${more}`, 40, 5);
const sand = (more = "") => row(`Sharp sand ${more}`, 3, 50);
const lime = (more = "") => row(`Lime ${more}`, 5, 10);
const blocks = (more = "") => row(`Blocks ${more}`, 50, 2);
const subtotal = (caption, amount) => totals([caption, amount]).trimEnd();
const FOOT = totals(["Net total", "500.00"], ["VAT 20%", "100.00"], ["Total", "600.00"]);
const sheet = (rows, above = "", headings = HEADINGS) =>
  `${HEAD}${above}\n\n${[headings, ...rows].join("\n")}\n\n${FOOT}`;

const POSTED = { 48213: ["40", "3"], 48377: ["5", "50"] };
const RIGHT = ["48213", "48213", "48377", "48377"];

/** The lines' tickets, or "waits". */
function outcomeOf(pages, postedQuantities = {}, latestTickets = ["48190"]) {
  const extracted = withPostedTickets(read(...[pages].flat()), postedQuantities);
  const lines = resolveInvoiceLines(extracted, {}, ["page1", "page2"]);
  const input = { extracted, lines, typed: {}, header: extracted, postedQuantities, latestTickets };
  const findings = [lineEvidence, overlookedTicket, unlikelyTicket, misplacedTicket].flatMap(
    (check) => check.run(input).findings,
  );
  expect(lines.reduce((sum, { net }) => sum + Number(net), 0)).toBe(500);
  return findings.length + extracted.doubts.length ? "waits" : lines.map(({ noteNumber }) => noteNumber);
}

describe("the page decides", () => {
  const [first, second] = [48213, 48377].map((number) => `  The above supplied on ticket ${number}`);

  test.each([
    ["a row under each group that says so", sheet([cement(), sand(), first, lime(), blocks(), second])],
    [
      "such a row under each subtotal",
      sheet([
        cement(),
        sand(),
        subtotal("Subtotal", "350.00"),
        first,
        lime(),
        blocks(),
        subtotal("Subtotal", "150.00"),
        second,
      ]),
    ],
    [
      "such a row on the next page",
      [
        `${HEAD}${[HEADINGS, cement(), sand(), first, lime()].join("\n")}`,
        `^Oakes ^& ^Finch ^Ltd\n\n\n${[HEADINGS, blocks(), second].join("\n")}\n\n${FOOT}`,
      ],
    ],
  ])("%s", (_, pages) => expect(outcomeOf(pages)).toEqual(RIGHT));

  test("a row under a group gives its order too, and is no part of a description", () => {
    const { lines } = read(sheet([cement(), sand(), `${first}, PO-7002`, lime(), blocks(), second]));
    expect(lines.map(({ description, order }) => `${description} ${order.value.number}`)).toEqual([
      "Cement PO-7002",
      "Sharp sand PO-7002",
      "Lime PO-7001",
      "Blocks PO-7001",
    ]);
  });

  test("a charge after the tickets' lines has none", () => {
    const rows = [
      cement("ticket 48213"),
      sand("ticket 48213"),
      lime("ticket 48377"),
      row("Carriage", 1, 100),
    ];
    expect(outcomeOf(sheet(rows))).toEqual(["48213", "48213", "48377", null]);
  });
});

describe("the posted notes decide, and without them it waits", () => {
  test.each([
    [
      "a bare row under each group",
      sheet([cement(), sand(), "  Ticket 48213", lime(), blocks(), "  Ticket 48377"]),
    ],
    [
      "in the first line of each group",
      sheet([cement("ticket 48213"), sand(), lime("ticket 48377"), blocks()]),
    ],
    [
      "in the last line of each group",
      sheet([cement(), sand("ticket 48213"), lime(), blocks("ticket 48377")]),
    ],
    [
      "in a column, by the last line of each group",
      sheet([cement(), `${sand()}    48213`, lime(), `${blocks()}    48377`], "", `${HEADINGS}    Ticket`),
    ],
    ["a list in the header", sheet([cement(), sand(), lime(), blocks()], "Delivery notes  48213, 48377")],
    ["a list at the foot", `${sheet([cement(), sand(), lime(), blocks()])}\n\nDelivery notes  48213, 48377`],
    [
      "the first in the header",
      sheet([cement(), sand(), "", "Ticket 48377", lime(), blocks()], "Delivery note  48213"),
    ],
  ])("%s", (_, page) => {
    expect(outcomeOf(page, POSTED)).toEqual(RIGHT);
    expect(outcomeOf(page)).toBe("waits");
    expect(outcomeOf(page, { 48213: POSTED[48213] })).toBe("waits");
    expect(outcomeOf(page, { 48213: ["41", "4"], 48377: ["6", "51"] })).toBe("waits");
  });

  test("a quantity that is on both notes decides nothing", () => {
    const page = sheet([cement(), sand(), lime(), blocks()], "Delivery notes  48213, 48377");
    expect(outcomeOf(page, { 48213: ["40", "3", "5"], 48377: ["5", "50"] })).toBe("waits");
  });

  test("a line after a ticket's subtotal is not that ticket's, if the note is billed in full", () => {
    const page = sheet(["Ticket 48213", cement(), sand(), subtotal("Subtotal", "350.00"), lime(), blocks()]);
    expect(outcomeOf(page, POSTED)).toEqual(["48213", "48213", null, null]);
    expect(outcomeOf(page)).toBe("waits");
  });

  test("a dated number with no label is a ticket only if it is like the supplier's tickets", () => {
    const page = sheet(["03/11/2026  900417", cement(), sand(), lime(), blocks()]);
    expect(outcomeOf(page, {}, ["900350"])).toEqual(Array(4).fill("900417"));
    expect(outcomeOf(page)).toBe("waits");
  });
});

test.each([
  [
    "a line has the other ticket's quantity",
    ["Ticket 48213", cement(), sand(), lime(), "Ticket 48377", blocks()],
  ],
  ["a caption lists two tickets", ["Tickets 48213, 48377", cement(), sand(), row("Lime", 15, 10)]],
  ["a stroke joins two tickets", ["Ticket 48213/48377", cement(), sand(), lime(), blocks()]],
  ["two captions stand together", ["Ticket 48213", "Ticket 48377", cement(), sand(), lime(), blocks()]],
  [
    "a ticket is left over at the end",
    ["Ticket 48190", cement(), sand(), "Ticket 48213", lime(), blocks(), "Ticket 48377"],
  ],
  [
    "a later caption has an unknown label",
    ["Ticket 48213", cement(), sand(), "Chit 48377", lime(), blocks()],
  ],
  ["a line names a number like the tickets", ["Ticket 48213", cement(), sand(), lime("ex 48377"), blocks()]],
  ["an order is printed once for a group", [cement("PO-7002"), sand(), lime("PO-7001"), blocks()]],
  [
    "the header names a ticket that no line has",
    ["Ticket 48213", cement(), sand(), lime(), blocks()],
    "Delivery notes  48213, 48377",
  ],
  [
    "one of two unlabelled tickets is not posted",
    [cement(), sand(), lime(), blocks()],
    "Chits  48213  48402",
  ],
])("it waits where %s", (_, rows, above = "") => {
  expect(outcomeOf(sheet(rows, above), POSTED)).toBe("waits");
});

test("it waits where two columns of quantities multiply out, and no heading decides", () => {
  const table = (heading) => `${HEAD}
Description      Bales    Price    ${heading}     Price       Amount
Roof batten          4    50.00        40      5.00       200.00
Fence rail           6    50.00       120      2.50       300.00

${FOOT}`;
  expect(outcomeOf(table("Sticks"))).toBe("waits");
  expect(outcomeOf(table("   Qty"))).toEqual([null, null]);
  expect(read(table("   Qty")).lines.map(({ quantity }) => quantity.value)).toEqual(["40", "120"]);
});
