import { describe, expect, test } from "vitest";
import { mayHoldSeveralNotes } from "@/lib/dn-pipeline/assemble/split-sheet";
import { extractInvoice } from "@/lib/dn-pipeline/kinds/invoice/extract/extract-invoice";
import { worriesOf } from "../../../scripts/score/invoices";
import { page, referenceData, scan } from "../extract/paper";

const head = (more = "", title = "^Invoice") => `
^Oakes ^& ^Finch ^Ltd                          ${title}

Invoice to:                                  Number         88120
Bramhope Builders Ltd                        Date           30/11/2026
Weir Mill                                    ${more}


`;

/** Totals at 20%, ending in the column where the table's amounts do. */
function foot(net, table, print = (amount) => amount.toFixed(2)) {
  const width = Math.max(...table.split("\n").map((row) => row.trimEnd().length));
  const row = (label, amount) => `${label.padEnd(12)}${print(amount).padStart(12)}`.padStart(width);
  return `\n${row("Net total", net)}\n${row("VAT 20%", net * 0.2)}\n${row("Total", net * 1.2)}\n`;
}

const read = (...pages) =>
  extractInvoice(
    { pages: pages.map((each) => ({ reading: typeof each === "string" ? page(each) : each })) },
    referenceData,
  );
const bill = (table, net, more = "") => read(head(more) + table + foot(net, table));
const figuresOf = ({ lines }) => lines.map(({ quantity, net }) => `${quantity?.value ?? "-"} ${net.value}`);
const ticketsOf = ({ lines }) => lines.map(({ noteNumber }) => noteNumber?.value ?? null);
const ordersOf = ({ lines }) => lines.map(({ order }) => order?.value.number ?? null);
const descriptionsOf = ({ lines }) => lines.map(({ description }) => description);

function clean(invoice) {
  expect(worriesOf(invoice)).toEqual([]);
  return invoice;
}

describe("a line's figures", () => {
  test("discounts in percent, in a chain and in money, and prices for 100 and 1,000", () => {
    const { lines } = clean(
      bill(
        `
Code    Description              Qty  Unit     Price  Per     Disc      Net
CEM25   Cement 25kg               40  bag      10.00           25%   300.00
PLY18   Plywood 18mm              10  sheet    40.00          10+5   342.00
BRK65   Facing brick           1,500  each    480.00  1000           720.00
SCR50   Screw 5 x 50             200  each      6.50  C               13.00
DPC10   Damp course                4  roll     12.00          8.00    40.00
`,
        1415,
      ),
    );

    expect(lines.map((line) => [line.code, line.unit, line.pricePer, line.discountPercent])).toEqual([
      ["CEM25", "bag", "1", "25"],
      ["PLY18", "sheet", "1", "14.5"],
      ["BRK65", "each", "1000", null],
      ["SCR50", "each", "100", null],
      ["DPC10", "roll", "1", null],
    ]);
    expect(lines[4].discountAmount).toBe("8.00");
    expect(lines[2].quantity).toMatchObject({ value: "1500", support: ["text_layer", "arithmetic"] });
  });

  test.each([
    [
      "the net beside VAT-inclusive columns",
      `
Description          Qty   Price   Price inc VAT      Net      VAT    Total
Cement 25kg           40    5.00            6.00   200.00    40.00   240.00
Sharp sand             3   50.00           60.00   150.00    30.00   180.00
`,
    ],
    [
      "what was invoiced beside what was ordered",
      `
Description          Order   Invoiced    Price    Amount
Cement 25kg            100         40     5.00    200.00
Sharp sand             120          3    50.00    150.00
`,
    ],
    [
      "a price before its quantity",
      `
Description            Rate     Units    Amount
Cement 25kg            5.00        40    200.00
Sharp sand            50.00         3    150.00
`,
    ],
    [
      "headings that are not known",
      `
Towar                 Ilosc      Cena   Wartosc
Cement 25kg              40      5.00    200.00
Sharp sand                3     50.00    150.00
`,
    ],
    [
      "no headings",
      `
40   Cement 25kg                 5.00    200.00
 3   Sharp sand                 50.00    150.00
`,
    ],
    [
      "a quantity and a price in the wording",
      `
Description                                Amount
Cement 25kg 40 @ 5.00                      200.00
Sharp sand 3 @ 50.00                       150.00
`,
    ],
    [
      "figures on a row under the description",
      `
Item   Description          Qty     Price     Value
10     Cement 25kg
                             40      5.00    200.00
20     Sharp sand
                              3     50.00    150.00
`,
    ],
    [
      "headings set left over figures set right",
      `
Description          Qty            Price          Amount
Cement 25kg                   40           5.00          200.00
Sharp sand                     3          50.00          150.00
`,
    ],
  ])("%s", (_, table) => {
    const invoice = clean(bill(table, 350));

    expect(figuresOf(invoice)).toEqual(["40 200.00", "3 150.00"]);
    expect(descriptionsOf(invoice)).toEqual(["Cement 25kg", "Sharp sand"]);
    expect(ordersOf(invoice)).toEqual([null, null]);
  });

  test("a weighbridge's net weight is the quantity, whatever else is called net", () => {
    const table = `
Ticket    Product     Gross    Tare     Net     Rate     Value
774297    Type 1      31.84   12.00   19.84    21.75    431.52
774301    Type 1      30.10   12.10   18.00    21.75    391.50
`;
    expect(figuresOf(clean(bill(table, 823.02)))).toEqual(["19.84 431.52", "18 391.50"]);
  });

  test("amounts alone, as in a letter, are the lines that add up to the total", () => {
    const table = `
Setting out, plots 1 to 4                  600.00
Attendance on the crane                    150.00
`;
    expect(figuresOf(clean(bill(table, 750)))).toEqual(["- 600.00", "- 150.00"]);
  });

  test("a discount and a net on rows of their own are part of the line, and its ticket holds on", () => {
    const table = `
Pos  Description            Qty     Price      Value
     Delivery note 48213
10   Cement 25kg             40      5.00     200.00
     Discount 10%                             -20.00
     Net value                                180.00
20   Sharp sand               3     50.00     150.00
`;
    const invoice = clean(bill(table, 330));

    expect(figuresOf(invoice)).toEqual(["40 180.00", "3 150.00"]);
    expect(invoice.lines[0]).toMatchObject({ description: "Cement 25kg", discountPercent: "10" });
    expect(ticketsOf(invoice)).toEqual(["48213", "48213"]);
  });

  test("amounts that include VAT are given without it", () => {
    const invoice = read(`${head()}
Description          Qty    Price    VAT     Amount
Cement 25kg           40     6.00    20%     240.00
Sharp sand             3    60.00    20%     180.00

                           Net total         350.00
                           VAT 20%            70.00
                           Total             420.00`);

    expect(figuresOf(clean(invoice))).toEqual(["40 200.00", "3 150.00"]);
  });

  test.each([
    ["Bezeichnung          Menge    Einzelpreis       Betrag", "1.250", "1.875,00"],
    ["Désignation            Qté        P.U. HT   Montant HT", "1 250", "1 875,00"],
    ["Concepto          Cantidad         Precio      Importe", "1.250,000", "1.875,00"],
    ["Descrizione           Q.tà         Prezzo      Importo", "1250", "1.875,00 €"],
    ["Omschrijving        Aantal          Prijs       Bedrag", "1.250", "€ 1.875,00"],
  ])("a decimal comma under %s", (headings, quantity, amount) => {
    const table = `\n${headings}\nPorotherm 24${quantity.padStart(14)}           1,50${amount.padStart(13)}\n`;
    const invoice = read(head() + table + foot(1875, table, (each) => each.toFixed(2).replace(".", ",")));

    expect(figuresOf(clean(invoice))).toEqual(["1250 1875.00"]);
  });

  test.each([
    ["2", "36.00"],
    ["-2", "-36.00"],
    ["2", "36.00-"],
    ["(2)", "(36.00)"],
    ["2", "36.00 CR"],
  ])("a credit note that prints %s and %s is positive", (quantity, amount) => {
    const table = `\nDescription         Qty     Price      Amount\nPallet returned${quantity.padStart(8)}     18.00${amount.padStart(12)}\n`;
    const totals = foot(36, table, (each) => amount.replace("36.00", each.toFixed(2)));
    const invoice = clean(read(head("", "^Credit ^Note") + table + totals));

    expect(figuresOf(invoice)).toEqual(["2 36.00"]);
    expect(invoice.lines[0].unitPrice.value).toBe("18");
  });

  test("a return and a discount on an invoice stay negative, and a free line is none", () => {
    const table = `
Description              Qty     Price     Amount
Total Finish plaster      10      9.00      90.00
Pallet returned            2     18.00      36.00-
Sample tile                1      0.00       0.00
Loyalty discount           1     -4.00      -4.00
`;
    expect(figuresOf(clean(bill(table, 50)))).toEqual(["10 90.00", "-2 -36.00", "1 -4.00"]);
  });

  test("a VAT code takes the rate that the summary gives it", () => {
    const invoice = read(`${head()}
Description          Qty    Price        Net   VC
Cement 25kg           40     5.00     200.00    S
Safety boots           3    50.00     150.00    Z

Code    Rate      Goods      VAT
S      20.00%    200.00    40.00
Z       0.00%    150.00     0.00

                       Net total      350.00
                       VAT             40.00
                       Total          390.00`);

    expect(clean(invoice).lines.map(({ vatRate }) => Number(vatRate ?? NaN))).toEqual([20, 0]);
  });

  test.each([
    [
      "in columns",
      `
Description       From         To           Wks  Days  Qty    Rate     Value
Mini digger       02/11/2026   17/11/2026     2     2    2  100.00    480.00
`,
    ],
    [
      "in a row beneath",
      `
Description                                   Qty    Rate     Value
Mini digger                                     2  100.00    480.00
Hired 02/11/2026 - 17/11/2026, 2 weeks 2 days
`,
    ],
  ])("a period of hire %s", (_, table) => {
    expect(clean(bill(table, 480)).lines).toMatchObject([
      {
        description: "Mini digger",
        quantity: { value: "2" },
        duration: "2.4",
        period: { from: "2026-11-02", to: "2026-11-17" },
      },
    ]);
  });
});

describe("a line's ticket and order", () => {
  test.each([
    [
      "in columns",
      `
Ticket   Your order   Description       Qty    Price    Amount
48213    PO-7001      Cement 25kg        40     5.00    200.00
48213    PO-7001      Sharp sand          3    50.00    150.00
48377    PO-7002      Cement 25kg        10     5.00     50.00
`,
    ],
    [
      "in columns with unknown headings, printed once for each ticket",
      `
Day        Chit     Auth       Description       Qty    Price    Amount
03/11/26   48213    PO-7001    Cement 25kg        40     5.00    200.00
                               Sharp sand          3    50.00    150.00
05/11/26   48377    PO-7002    Cement 25kg        10     5.00     50.00
`,
    ],
    [
      "in the description, which may wrap",
      `
Description                                  Qty    Price    Amount
Cement 25kg (ticket 48213, PO-7001)           40     5.00    200.00
Sharp sand, PO-7001, delivery note             3    50.00    150.00
48213
Ticket 48377 - PO-7002 - Cement 25kg          10     5.00     50.00
`,
    ],
    [
      "in a caption above, with subtotals",
      `
Description                      Qty    Price    Amount
Delivery note 48213 of 03/11/2026, your order PO-7001
Cement 25kg                       40     5.00    200.00
Sharp sand                         3    50.00    150.00
                                   Subtotal      350.00
Delivery note 48377 of 05/11/2026, your order PO-7002
Cement 25kg                       10     5.00     50.00
                                   Subtotal       50.00
`,
    ],
    [
      "in a caption with no label",
      `
Description                      Qty    Price    Amount
03/11/2026  48213  PO-7001
Cement 25kg                       40     5.00    200.00
Sharp sand                         3    50.00    150.00
05/11/2026  48377  PO-7002
Cement 25kg                       10     5.00     50.00
`,
    ],
    [
      "in a row beneath, under a caption for the order",
      `
Description                      Qty    Price    Amount
Your order PO-7001
Cement 25kg                       40     5.00    200.00
  Ticket 48213
Sharp sand                         3    50.00    150.00
  Ticket 48213
Your order PO-7002
Cement 25kg                       10     5.00     50.00
  Ticket 48377
`,
    ],
    [
      "in the subtotal under its lines",
      `
Description                      Qty    Price    Amount
Cement 25kg                       40     5.00    200.00
Sharp sand                         3    50.00    150.00
         Total for ticket 48213, PO-7001         350.00
Cement 25kg                       10     5.00     50.00
         Total for ticket 48377, PO-7002          50.00
`,
    ],
  ])("%s", (_, table) => {
    const invoice = clean(bill(table, 400));

    expect(figuresOf(invoice)).toEqual(["40 200.00", "3 150.00", "10 50.00"]);
    expect(ticketsOf(invoice)).toEqual(["48213", "48213", "48377"]);
    expect(ordersOf(invoice)).toEqual(["PO-7001", "PO-7001", "PO-7002"]);
    expect(descriptionsOf(invoice)).toEqual(["Cement 25kg", "Sharp sand", "Cement 25kg"]);
  });

  const GOODS = `
Description                      Qty    Price    Amount
Concrete pipe DN 1200              2   100.00    200.00
with a rubber seal
`;

  test("in the header, and a pipe's size is no ticket", () => {
    const invoice = clean(bill(GOODS, 200, "Delivery note  48213"));

    expect(invoice.lines).toMatchObject([
      { noteNumber: { value: "48213" }, description: "Concrete pipe DN 1200 with a rubber seal" },
    ]);
  });

  test("a VAT code between a description's rows makes no label with them", () => {
    const table = `
Description                      Qty    Price    Amount  VC
Framing nails, maker's             2   100.00    200.00   S
ref 48013
`;
    expect(bill(table, 200, "Your order     PO-7001").lines).toMatchObject([
      { description: "Framing nails, maker's ref 48013", order: { value: { number: "PO-7001" } } },
    ]);
  });

  test("several tickets in the header give a line none", () => {
    expect(ticketsOf(bill(GOODS, 200, "Delivery note  48213, 48377"))).toEqual([null]);
  });

  test.each([
    ["550123/J2401", "550123", "J2401"],
    ["PO-7001/S1", "PO-7001", "S1"],
    ["S1 DAVE", null, "S1"],
  ])("an order printed as %s", (printed, order, job) => {
    const invoice = bill(GOODS, 200, `Your order     ${printed}`);

    expect([ordersOf(invoice)[0], invoice.lines[0].jobReference]).toEqual([order, job]);
  });

  test.each([
    ["again", "Description                      Qty    Price    Amount"],
    ["on the first page only", ""],
  ])("a caption holds over a page break, with headings %s", (_, headings) => {
    const second = `
^Oakes ^& ^Finch ^Ltd                  Page 2 of 2



${headings}
Brought forward                                  200.00
Sharp sand                         3    50.00    150.00
Ticket 48377
Cement 25kg                       10     5.00     50.00
`;
    const invoice = read(
      `${head("Page 1 of 2")}
Description                      Qty    Price    Amount
Ticket 48213
Cement 25kg                       40     5.00    200.00
Carried forward                                  200.00`,
      second + foot(400, second),
    );

    expect(figuresOf(clean(invoice))).toEqual(["40 200.00", "3 150.00", "10 50.00"]);
    expect(ticketsOf(invoice)).toEqual(["48213", "48213", "48377"]);
  });
});

describe("what the sum cannot prove", () => {
  test.each([
    [
      "a row with a quantity and no amount",
      `
Description          Qty    Price    Amount
Cement 25kg           40     5.00    200.00
Sharp sand             3
Lime 25kg              5    10.00     50.00
`,
      /not understood: "Sharp sand 3"/,
    ],
    [
      "a ticket that may be of the line above or below",
      `
Code    Description          Qty    Price    Amount
CEM25   Cement 25kg           40     5.00    200.00
Ticket 48213
LIM25   Lime 25kg              5    10.00     50.00
`,
      /above or below/,
    ],
    [
      "two tickets in one line",
      `
Description                          Qty    Price    Amount
Cement, tickets 48213 and 48377       50     5.00    250.00
`,
      /unsure of "48213"/,
    ],
    [
      "quantities that look like the prices",
      `
Type 1 sub-base          12.50     20.00     250.00
`,
      /which column holds the quantities/,
    ],
    [
      "a column that may hold tickets or codes",
      `
Ref      Description          Qty    Price    Amount
48213    Cement 25kg           40     5.00    200.00
48377    Lime 25kg              5    10.00     50.00
`,
      /tickets or the codes/,
    ],
    [
      "a caption whose label is not known",
      `
Description          Qty    Price    Amount
Chit 48213
Cement 25kg           50     5.00    250.00
`,
      /unsure of "48213"/,
    ],
    [
      "a caption that says the load was refused",
      `
Description          Qty    Price    Amount
Ticket 48213 refused
Cement 25kg           50     5.00    250.00
`,
      /Ticket 48213 refused/,
    ],
  ])("%s", (_, table, worry) => {
    expect(worriesOf(bill(table, 250)).join("\n")).toMatch(worry);
  });

  test("on a scan, the product proves a quantity, and nothing proves one with no price or a ticket", () => {
    const table = `
Ticket   Description       Qty    Price    Amount
48213    Cement 25kg        40     5.00    200.00
48377    Sharp sand         30             150.00
`;
    const invoice = read(scan(head() + table + foot(350, table), { 40: "46", 30: "36", 48213: "48218" }));

    expect(worriesOf(invoice)).toEqual(['unsure of "48213"', 'unsure of "30"']);
  });

  test("a scan that has lost a ticket's caption does not give its lines to the ticket before", () => {
    const table = `
Description          Qty    Price    Amount
Ticket 48213
Cement 25kg           40     5.00    200.00

Sharp sand             3    50.00    150.00
Ticket 48402
Lime 25kg              5    10.00     50.00
`;
    expect(worriesOf(read(scan(head() + table + foot(400, table))))).toEqual([
      "row_not_understood: A row may have been lost here, such as a note number.",
    ]);
  });

  test("a damaged scan is read rightly or worries, whatever is dropped, doubled, moved or misread", () => {
    const table = `
Description                      Qty    Price    Amount
Ticket 48213 of 03/11/2026
Cement 25kg                       40     5.00    200.00
Sharp sand                      3.25    50.00    162.50
Ticket 48377 of 05/11/2026
Cement 25kg                       12     5.00     60.00
Ticket 48402 of 09/11/2026
Lime 25kg                          7    11.00     77.00
Type 1 sub-base                19.84    21.75    431.52
`;
    const whole = scan(head() + table + foot(931.02, table));
    const readingOf = (invoice) => `${figuresOf(invoice)} ${ticketsOf(invoice)}`;
    const right = readingOf(clean(read(whole)));
    const top = whole.words.find(({ text }) => text === "Ticket").box.y;
    const inTable = whole.words.filter(({ box }) => box.y >= top && box.y < top + 8 * 14);
    const moved = (word, x, y) => ({ ...word, box: { ...word.box, x: word.box.x + x, y: word.box.y + y } });
    let seed = 17;
    const pick = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
    const damages = {
      dropWord: (hit) => (word) => (word === hit ? [] : word),
      dropRow: (hit) => (word) => (word.box.y === hit.box.y ? [] : word),
      doubleRow: (hit) => (word) =>
        word.box.y === hit.box.y
          ? [word, moved(word, 0, 14)]
          : moved(word, 0, word.box.y > hit.box.y ? 14 : 0),
      shiftRow:
        (hit, by = pick([-54, -20, 20, 54])) =>
        (word) =>
          moved(word, word.box.y === hit.box.y ? by : 0, 0),
      misread:
        (hit, digit = pick([..."0123456789"])) =>
        (word) =>
          word === hit ? { ...word, text: word.text.replace(/\d(?=\D*$)/, digit) } : word,
      losePoint: (hit) => (word) => (word === hit ? { ...word, text: word.text.replace(".", "") } : word),
    };

    const outcomes = Object.entries(damages).flatMap(([name, damage]) =>
      Array.from({ length: 12 }, () => {
        const hit = pick(inTable);
        const invoice = read({ ...whole, words: whole.words.flatMap(damage(hit)) });
        const outcome = worriesOf(invoice).length
          ? "waits"
          : readingOf(invoice) === right
            ? "right"
            : "wrong";
        return { outcome, damage: `${name} at "${hit.text}", y ${hit.box.y}` };
      }),
    );

    expect(outcomes.filter(({ outcome }) => outcome === "wrong")).toEqual([]);
    expect(new Set(outcomes.map(({ outcome }) => outcome))).toEqual(new Set(["waits", "right"]));
  });
});

test("an invoice is not cut into notes at its tickets' captions", () => {
  const ticket = (number) => `
Despatch Note ${number} of 03/11/2026

Cement 25kg           40     5.00    200.00


`;
  const body = `Description          Qty    Price    Amount\n\n${[48213, 48377, 48402].map(ticket).join("")}`;

  expect(mayHoldSeveralNotes(page(head("", "^Delivery ^Note") + body))).toBe(true);
  expect(mayHoldSeveralNotes(page(head() + body))).toBe(false);
});

describe("a table in words that are not known", () => {
  test("a first heading that may mean money is over the wording, and the VAT is no line", () => {
    const invoice = read(`${head()}
Goods                   No.         @           £
Cement 25kg              40      5.00      200.00
Sharp sand                3     50.00      150.00
                     Sub-total             350.00
                     Then VAT at 20%        70.00
                     Total                 420.00`);

    expect(descriptionsOf(clean(invoice))).toEqual(["Cement 25kg", "Sharp sand"]);
    expect(invoice.tax.value).toBe("70.00");
  });

  test("a subtotal is no line, whatever it is called", () => {
    const table = `
Setting out, plots 1 to 4                  600.00
Attendance on the crane                    150.00
                         Together          750.00
                         Less discount     -50.00
`;
    expect(figuresOf(clean(bill(table, 700)))).toEqual(["- 600.00", "- 150.00", "- -50.00"]);
  });
});

test("only what stands under the totals says that a whole invoice continues", () => {
  const table = `
Description                      Qty    Price    Amount
Site cabin                         2   100.00    200.00
Rental continues
`;
  expect(worriesOf(bill(table, 200))).toEqual([]);
  expect(worriesOf(read(`${head()}${table}${foot(200, table)}\nContinued overleaf`))).toEqual([
    "missing_page: Its last page says that it continues on another.",
  ]);
});
