import { describe, expect, test } from "vitest";
import { assemblePages } from "@/lib/dn-pipeline/assemble/assemble-pages";
import { summarisePage } from "@/lib/dn-pipeline/assemble/page-summary";
import { splitSheet } from "@/lib/dn-pipeline/assemble/split-sheet";
import { extractStatement } from "@/lib/dn-pipeline/kinds/statement/extract/extract-statement";
import { balanceOf } from "@/lib/ledger/statements/statement";
import { page, referenceData, scan } from "../extract/paper";

const HEAD = `
^Oakes ^& ^Finch ^Ltd                          ^Statement

Bramhope Builders Ltd                        Date         30/11/2026
Weir Mill                                    Account      BRA001

`;

const read = (...pages) =>
  extractStatement(
    pages.map((each) => (typeof each === "string" ? page(each) : each)),
    referenceData,
  );

const entriesOf = ({ entries }) =>
  entries.map(({ type, number, amount, outstanding }) =>
    [type, number, amount, outstanding && `open ${outstanding}`].filter(Boolean).join(" "),
  );

const addsUp = (statement) => statement.balance !== null && balanceOf(statement).eq(statement.balance);

function expectRead(statement, entries, balance, broughtForward = null) {
  expect(entriesOf(statement)).toEqual(entries);
  expect(statement).toMatchObject({ balance, broughtForward, doubts: [] });
  expect(addsUp(statement)).toBe(true);
}

const FORWARD = `${HEAD}
Date        Details                    Debit       Credit      Balance
01/11/2026  Balance brought forward                           1,000.00
03/11/2026  Invoice 4410              559.82                  1,559.82
09/11/2026  Payment, thank you                   1,000.00       559.82
17/11/2026  Credit note 0077                        59.82       500.00
24/11/2026  Invoice 4475            1,200.00                  1,700.00

Current     30 days     60 days     Older       Balance due
1,200.00     500.00        0.00      0.00          1,700.00
`;
const FORWARD_ENTRIES = [
  "invoice 4410 559.82",
  "payment 1000.00",
  "credit_note 0077 59.82",
  "invoice 4475 1200.00",
];

describe("columns", () => {
  test("debits, credits and a running balance, between a balance brought forward and an aged analysis", () => {
    const statement = read(FORWARD);
    expectRead(statement, FORWARD_ENTRIES, "1700.00", "1000.00");
    expect(statement).toMatchObject({
      date: "2026-11-30",
      from: "2026-11-01",
      supplier: { value: { id: "oakes" } },
    });
    expect(statement.entries[0].date).toBe("2026-11-03");
  });

  test.each(["-60.00", "60.00-", "(60.00)", "60.00 CR", "60.00CR", "-£60.00", "£-60.00", "- 60.00", "60.00"])(
    "one column, with a credit as %s",
    (credit) => {
      const statement = read(`${HEAD}
Date        Type   Reference       Amount
03/11/2026  INV    A4410           560.00
17/11/2026  CRN    A0077            ${credit}
                   Total due       500.00`);
      expectRead(statement, ["invoice A4410 560.00", "credit_note A0077 60.00"], "500.00");
    },
  );

  test("an invoice that is partly or wholly paid keeps its own amount", () => {
    const statement = read(`${HEAD}
Invoice no  Date        Due date      Original       Paid   Outstanding
4301        03/10/2026  30/11/2026      900.00     900.00
4377        21/10/2026  30/11/2026      800.00     300.00        500.00
4410        03/11/2026  31/12/2026      559.82                   559.82
                           Total      2,259.82   1,200.00      1,059.82`);
    expectRead(
      statement,
      ["invoice 4301 900.00 open 0.00", "invoice 4377 800.00 open 500.00", "invoice 4410 559.82"],
      "1059.82",
    );
    expect(statement.entries[1].date).toBe("2026-10-21");
  });

  test("net, VAT and gross give the amount with VAT", () => {
    const statement = read(`${HEAD}
Date        Invoice        Net        VAT      Gross
03/11/2026  4410        100.00      20.00     120.00
10/11/2026  4431        250.00      50.00     300.00
            Total       350.00      70.00     420.00`);
    expectRead(statement, ["invoice 4410 120.00", "invoice 4431 300.00"], "420.00");
  });

  test("each entry in the column of its age", () => {
    const statement = read(`${HEAD}
Date        Invoice     Current    30 days    60 days
03/09/2026  4201                                75.00
10/10/2026  4331                    300.00
12/11/2026  4431         120.00

Total due   495.00`);
    expectRead(statement, ["invoice 4201 75.00", "invoice 4331 300.00", "invoice 4431 120.00"], "495.00");
  });

  test("with no signs and no word that we know, the running balance tells what lowers it", () => {
    const statement = read(`${HEAD}
When        What    Which      Worth    Leaves
                               Start    100.00
03/11/2026  K1      4410       50.00    150.00
09/11/2026  K7                100.00     50.00
12/11/2026  K1      4431       25.00     75.00
                               Ends      75.00`);
    expectRead(statement, ["invoice 4410 50.00", "payment 100.00", "invoice 4431 25.00"], "75.00", "100.00");
  });

  test("a discount, interest and a refund are no invoices or credit notes", () => {
    const statement = read(`${HEAD}
Date        Details                    Debit       Credit
03/11/2026  Invoice 4410              100.00
09/11/2026  Settlement discount                      2.50
12/11/2026  Interest                    4.00
13/11/2026  Returned cheque 100234     30.00
            Balance due               131.50`);
    expectRead(
      statement,
      ["invoice 4410 100.00", "adjustment -2.50", "adjustment 4.00", "adjustment 100234 30.00"],
      "131.50",
    );
  });
});

describe("rows", () => {
  test("the supplier's number is taken, wherever our order stands", () => {
    const statement = read(`${HEAD}
            Your       Our
Date        ref        ref          Details                 Amount
03/11/2026  88120      SI 4410      Balance of blocks       120.00
10/11/2026  PO-7001    SI 4431      Total Fitness site      300.00
                                    Amount due              420.00`);
    expectRead(statement, ["invoice SI 4410 120.00", "invoice SI 4431 300.00"], "420.00");
  });

  test("words of a site's name, or of the letterhead, do not change what an entry is", () => {
    const statement = read(`${HEAD}Credit Control

Date        Reference   Details                Debit     Credit
03/11/2026  4410        Cash and carry store  120.00
10/11/2026  4431        Weir Mill             300.00
12/11/2026  CN077       Bank Street                       20.00
                        Amount due            400.00`);
    expectRead(
      statement,
      ["invoice 4410 120.00", "invoice 4431 300.00", "credit_note CN077 20.00"],
      "400.00",
    );
  });

  test("entries over two lines, with amounts in their text and a date that is printed once", () => {
    const statement = read(`${HEAD}
Date        Description                              Amount
03/11/2026  Invoice #4410: Orig. amount 200.00       120.00
10/11/2026  Blocks for Weir Mill, order 550123
            Invoice #4431                            300.00
            Invoice #4432                             10.00

Amount due  430.00`);
    expect(statement.entries.map(({ number }) => number)).toEqual(["4410", "4431", "4432"]);
    expect(addsUp(statement)).toBe(true);
  });

  test("sections for each type, each with a subtotal", () => {
    const statement = read(`${HEAD}
Date        Reference       Amount
Invoices
03/11/2026  4410            120.00
10/11/2026  4431            300.00
            Subtotal        420.00

Credit notes
12/11/2026  0077             20.00
            Subtotal         20.00

            Total           400.00`);
    expectRead(statement, ["invoice 4410 120.00", "invoice 4431 300.00", "credit_note 0077 20.00"], "400.00");
  });

  test("a box of the account's details is no entry, and may hold what is brought forward", () => {
    const statement = read(`
^Oakes ^& ^Finch ^Ltd                          ^Statement

Date        Account no     Previous balance     Amount due
30/11/2026  100234                    80.00         500.00

Date        Reference      Details        Amount
03/11/2026  4410           Invoice        120.00
10/11/2026  4431           Invoice        300.00

Payment due by 31/12/2026                 500.00`);
    expectRead(statement, ["invoice 4410 120.00", "invoice 4431 300.00"], "500.00", "80.00");
    expect(statement.date).toBe("2026-11-30");
  });

  test.each([
    [
      "side",
      `
Date        Ref     Details     Amount     Ref      Amount
03/11/2026  4410    Invoice     120.00     4410     120.00
10/11/2026  4431    Invoice     300.00     4431     300.00
            Balance due         420.00     Total    420.00`,
    ],
    [
      "foot",
      `
Date        Ref     Details     Amount
03/11/2026  4410    Invoice     120.00
10/11/2026  4431    Invoice     300.00
            Balance due         420.00

Remittance advice
Date        Ref     Details     Amount
03/11/2026  4410    Invoice     120.00
10/11/2026  4431    Invoice     300.00`,
    ],
  ])("a remittance slip at the %s adds nothing", (_, table) => {
    expectRead(read(HEAD + table), ["invoice 4410 120.00", "invoice 4431 300.00"], "420.00");
  });

  test("a statement with no entries has its balance", () => {
    const statement = read(`${HEAD}
Date        Details                    Debit       Credit      Balance
01/11/2026  Balance brought forward                              80.00

                                              Balance due        80.00`);
    expectRead(statement, [], "80.00", "80.00");
  });
});

describe("languages", () => {
  test.each([
    [
      "Datum       Beleg-Nr.   Text",
      "Soll",
      "Haben",
      "Saldovortrag",
      "Rechnung",
      "Gutschrift",
      "Zahlung",
      "Endsaldo",
      ".",
    ],
    [
      "Date        N° pièce    Libellé",
      "Débit",
      "Crédit",
      "Solde antérieur",
      "Facture",
      "Avoir",
      "Virement",
      "Solde dû",
      " ",
    ],
    [
      "Fecha       Documento   Concepto",
      "Debe",
      "Haber",
      "Saldo anterior",
      "Factura",
      "Abono",
      "Cobro",
      "Saldo pendiente",
      ".",
    ],
    [
      "Data        Documento   Descrizione",
      "Dare",
      "Avere",
      "Saldo iniziale",
      "Fattura",
      "Nota di credito",
      "Bonifico",
      "Saldo finale",
      ".",
    ],
    [
      "Datum       Nummer      Omschrijving",
      "Debet",
      "Credit",
      "Beginsaldo",
      "Factuur",
      "Creditnota",
      "Betaling",
      "Eindsaldo",
      ".",
    ],
  ])("%s", (names, debit, credit, opening, invoice, creditNote, payment, closing, mark) => {
    const row = (left, ...amounts) => left.padEnd(44) + amounts.map((each) => each.padStart(14)).join("");
    const table = [
      row(names, debit, credit),
      row(`                        ${opening}`, `2${mark}000,00`),
      row(`03.11.2026  26/4410     ${invoice}`, `1${mark}559,82 €`),
      row(`09.11.2026              ${payment}`, "", `2${mark}000,00 €`),
      row(`17.11.2026  26/0077     ${creditNote}`, "", "59,82 €"),
      row(`                        ${closing}`, `1${mark}500,00 €`),
    ];
    const statement = read(HEAD + table.join("\n"));
    expectRead(
      statement,
      ["invoice 26/4410 1559.82", "payment 2000.00", "credit_note 26/0077 59.82"],
      "1500.00",
      "2000.00",
    );
    expect(statement.currency).toBe("EUR");
  });
});

describe("pages", () => {
  const FIRST = `${HEAD}
Date        Type      Reference      Amount     Balance
            Opening balance                       10.00
03/11/2026  Invoice   4410           120.00      130.00
10/11/2026  Invoice   4431           300.00      430.00
            Carried forward                      430.00`;
  const REST = `
            Brought forward                      430.00
12/11/2026  Invoice   4502            70.00      500.00
19/11/2026  Invoice   4577            15.55      515.55
            Balance due                          515.55`;
  const HEADINGS = "\nDate        Type      Reference      Amount     Balance";

  test.each([
    ["its whole heading", HEAD + HEADINGS + REST],
    ["only the table's headings", HEADINGS + REST],
    ["no headings", REST],
  ])("a second page with %s joins the first, and what it brings forward counts once", (_, second) => {
    const entries = [
      "invoice 4410 120.00",
      "invoice 4431 300.00",
      "invoice 4502 70.00",
      "invoice 4577 15.55",
    ];
    expectRead(read(FIRST, second), entries, "515.55", "10.00");
    const pages = [FIRST, second].map((text, index) => ({
      id: `p${index}`,
      fileId: "f",
      document: 0,
      index,
      reading: page(text),
    }));
    const { groups } = assemblePages(pages.map((each) => summarisePage(each, referenceData)));
    expect(groups).toEqual([{ pageIds: ["p0", "p1"], doubt: null, kind: "statement" }]);
  });

  test("a statement is known by its list where its slip's title is larger than its own", () => {
    const text = FORWARD.replace("^Statement", "Statement    ^Remittance ^Advice");
    expect(summarisePage({ reading: page(text) }, referenceData).kind).toBe("statement");
    expect(summarisePage({ reading: page(text.replace("Statement ", "")) }, referenceData).kind).toBe(
      "other",
    );
  });

  test("its sheet is not cut in two at an entry that looks like another document's heading", () => {
    const text = `${HEAD}
Date        Details                    Debit       Credit
03/11/2026  Invoice 4410              559.82

Invoice No 4475     Date 24/11/2026
Description         Qty    Price      Amount
Cement 25kg          10    12.00      120.00`;
    expect(splitSheet(page(text), referenceData)).toEqual([]);
  });

  test("a first page alone is not taken for the whole", () => {
    expect(read(FIRST).doubts.map(({ reason }) => reason)).toEqual(["missing_page"]);
  });
});

describe("evidence", () => {
  test("a statement with any one entry lost, or any one amount misread, does not add up", () => {
    for (const row of FORWARD.split("\n").filter((line) => /Invoice|Payment|Credit note/.test(line))) {
      expect(addsUp(read(FORWARD.replace(row, "")))).toBe(false);
      expect(addsUp(read(FORWARD.replace(row, row.replace(/\.\d\d/, ".11"))))).toBe(false);
    }
  });

  test("with any one word lost, it is read without error, and adds up only with the right amounts", () => {
    const whole = page(FORWARD);
    const wrong = whole.words.filter((lost) => {
      const statement = read({ ...whole, words: whole.words.filter((word) => word !== lost) });
      const amounts = statement.entries.map(({ amount }) => amount).join();
      const isRight = amounts === "559.82,1000.00,59.82,1200.00" && statement.balance === "1700.00";
      return addsUp(statement) && statement.doubts.length === 0 && !isRight;
    });
    expect(wrong.map(({ text }) => text)).toEqual([]);
  });

  test("a running balance alone does not show that it is whole", () => {
    const cutShort = read(FORWARD.slice(0, FORWARD.indexOf("24/11")));
    expect(cutShort).toMatchObject({ balance: "500.00", doubts: [{ reason: "low_confidence" }] });
  });

  test("the second reader's amount is taken where it adds up, and its number is kept beside the first", () => {
    const misread = FORWARD.replace("1,200.00  ", "1,280.00  ").replace("4475", "4476");
    const statement = read(scan(misread, { "1,280.00": "1,200.00", 4476: "4475" }));
    expect(statement.entries.at(-1)).toMatchObject({
      number: "4476",
      secondNumber: "4475",
      amount: "1200.00",
    });
    expect(addsUp(statement)).toBe(true);
  });

  test("the date is neither a due date nor the start of the period", () => {
    const dated = (lines) =>
      read(FORWARD.replace("Date         30/11/2026", "").replace("Weir Mill", `${lines}\nWeir Mill`));
    expect(dated("Pay by 31/12/2026\nPeriod 02/11/2026 to 29/11/2026")).toMatchObject({
      from: "2026-11-02",
      date: "2026-11-29",
    });
    expect(dated("Due date 31/12/2026").date).toBeNull();
  });
});
