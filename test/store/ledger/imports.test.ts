import { utils, write } from "@e965/xlsx";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { loadMasterData } from "@/lib/ledger/master-data/load";
import { loadLedgerState } from "@/lib/ledger/storage/ledger-state";
import { saveSupplier } from "@/lib/ledger/master-data/edit";
import { dayReadings, numberReadings } from "@/lib/ledger/imports/cells";
import { importTable, previewImport } from "@/lib/ledger/imports/import-table";
import {
  CLERK,
  csvFile,
  importCsv,
  INVOICES_HEADER,
  loadFirm,
  orderNumbered,
  ORDERS_HEADER,
  postNote,
} from "../../support/ledger";
import { setToday } from "../../support/calendar";
import { startStore } from "../../support/store";
import { newSupplier } from "./books";

setToday("2026-03-31");
const { store } = await startStore();

/** An order as a clerk would read it out. */
async function readOut(number) {
  const [order, { suppliers, sites }] = [await orderNumbered(store, number), await loadMasterData(store)];
  const heading = [
    suppliers.find(({ id }) => id === order.supplierId).name,
    sites.find(({ id }) => id === order.siteId)?.code,
    order.currency,
  ];
  const lines = order.lines.map((line) => [
    line.line,
    line.itemCode,
    line.description,
    line.ordered,
    line.unit,
    line.prices.at(-1).unitPrice,
    line.received,
  ]);
  return [heading, ...lines].map((cells) => cells.join("|"));
}

describe("an accounts package's export loads as it is, and again changes nothing", () => {
  test.each([
    [
      "Sage 50",
      `ORDER_NUMBER,ACCOUNT_REF,NAME,ITEM_NUMBER,STOCK_CODE,DESCRIPTION,UNIT_OF_SALE,QTY_ORDER,QTY_DELIVERED,UNIT_PRICE,JOB_NUMBER
      4101,KEN001,Kent Steel Ltd,1,A393,Mesh A393,sheet,40.00,15.00,61.20,J17
      4101,KEN001,Kent Steel Ltd,2,M,Ring before delivery,,0,0,0,J17
      4101,KEN001,Kent Steel Ltd,3,S1,Tying wire,coil,6,0,14.5,J17`,
      "4101",
      ["Kent Steel Ltd|J17|GBP", "1|A393|Mesh A393|40|sheet|61.20|15", "3||Tying wire|6|coil|14.50|0"],
    ],
    [
      "Xero",
      `PurchaseOrderNumber,Contact,Date,DeliveryAddress,ItemCode,Description,Quantity,UnitAmount,AccountCode
      PO-0042,Weald Timber,03/11/2025,"Quay House, 4 Dock Road, Hull",C24,Joist 47x200,60.0000,14.2500,310
      PO-0042,Weald Timber,03/11/2025,"Quay House, 4 Dock Road, Hull",,Gate B only,,,
      PO-0042,Weald Timber,03/11/2025,"Quay House, 4 Dock Road, Hull",,Joist hangers,120.0000,1.1250,310`,
      "PO-0042",
      ["Weald Timber|Quay House|GBP", "1|C24|Joist 47x200|60||14.25|0", "2||Joist hangers|120||1.125|0"],
    ],
    [
      "Odoo",
      `Order Reference,Vendor,Order Lines/Product,Order Lines/Description,Order Lines/Quantity,Order Lines/Unit Price
      P00011,Fen Drainage,[P110] Pipe 110mm,[P110] Pipe 110mm 6m,30.0,18.4
      ,,Bend 45,Bend 45,12.0,4.1
      P00012,Other Ltd,Sand,Sand,1.0,30.0`,
      "P00011",
      ["Fen Drainage||GBP", "1|P110|Pipe 110mm 6m|30||18.40|0", "2||Bend 45|12||4.10|0"],
    ],
    [
      "ERPNext",
      `ID,Supplier,Date,ID (Items),Item Code (Items),Item Name (Items),Quantity (Items),UOM (Items),Rate (Items)
      PUR-ORD-2025-00007,Avon Blocks,2025-11-03,9f3a1c,BLK7,Block 7N,720,Nos,1.62
      ,,,77be02,LIN12,Lintel 1200,8,Nos,21`,
      "PUR-ORD-2025-00007",
      ["Avon Blocks||GBP", "1|BLK7|Block 7N|720|Nos|1.62|0", "2|LIN12|Lintel 1200|8|Nos|21.00|0"],
    ],
  ])("%s", async (_, text, number, order) => {
    expect((await importCsv(store, "orders", text)).notices[0]).toContain(
      "Added suppliers that were not on file",
    );
    expect(await readOut(number)).toEqual(order);
    const { revision } = await loadLedgerState(store);
    expect(await importCsv(store, "orders", text)).toMatchObject({ added: 0, updated: 0 });
    expect((await loadLedgerState(store)).revision).toBe(revision);
  });
});

describe("a file as people save it gives the same order", async () => {
  const rows = [
    ORDERS_HEADER.split(","),
    ["V-1", "Müller Baustoffe GmbH", "S1", 1, "007", "Beton C35, 20mm", 1250.5, "m³", 98.125, "EUR"],
    ["V-1", "Müller Baustoffe GmbH", "S1", 2, "", "Stahl", 2, "t", 1100, "EUR"],
  ];
  const text = (separator, cell = String, end = "\n") =>
    rows.map((row) => row.map((each) => `"${cell(each)}"`).join(separator)).join(end);
  const german = (cell) => (typeof cell === "number" ? cell.toLocaleString("de") : cell);
  await importCsv(store, "orders", text(","));

  test.each([
    ["semicolons and decimal commas", Buffer.from(text(";", german))],
    ["tabs, in UTF-16", iconv.encode(text("\t", String, "\r\n"), "utf16")],
    ["Windows-1252", iconv.encode(text(","), "windows-1252")],
    ["thousands and currency signs", Buffer.from(text(",", (cell) => (cell === 1100 ? "€1,100.00" : cell)))],
    [
      "a title, empty rows and a total",
      Buffer.from(`Orders, November\nSupplier:,all\n\n${text(",", String, "\n,,,\n")}\nTotal,,,,,,1252.5`),
    ],
    [
      "headers in another case",
      Buffer.from(text(",").replace(/.*/, (header) => header.toUpperCase().replaceAll("_", " "))),
    ],
    [
      "a workbook",
      await writeWorkbook([
        { sheet: "Cover", data: [["Orders"]] },
        { sheet: "Lines", data: rows },
      ]).toBuffer(),
    ],
  ])("%s", async (_, bytes) => {
    expect(await importTable(store, CLERK, "orders", { name: "orders", bytes })).toMatchObject({
      rows: 2,
      added: 0,
      updated: 0,
      unchanged: 1,
    });
  });
});

describe("a workbook's cell means what it shows", () => {
  const HEADER = "po_number,supplier,date,item_code,description,quantity,unit_price,discount".split(",");
  const styled = (v, z) => ({ t: "n", v, z });
  function workbook(bookType, ...rows) {
    const book = utils.book_new(utils.aoa_to_sheet([HEADER, ...rows]));
    return { name: `orders.${bookType}`, bytes: write(book, { type: "buffer", bookType }) };
  }

  test.each([
    ["xlsx", 7002],
    ["xls", 7003],
  ])("percentages, leading zeros, dates and currencies, in %s", async (bookType, number) => {
    const heading = [styled(number, "000000"), "Pell Roofing", styled(45964, "dd/mm/yyyy")];
    const file = workbook(
      bookType,
      [...heading, styled(731, "00000"), "Tile", 1000, styled(2, '"€"#,##0.00'), styled(0.1, "0%")],
      [...heading, "", "Clip", styled(1200, "#,##0"), styled(0.125, "0.00"), 20],
    );
    await importTable(store, CLERK, "orders", file);
    expect(await readOut(`00${number}`)).toEqual([
      "Pell Roofing||EUR",
      "1|00731|Tile|1000||1.80|0",
      "2||Clip|1200||0.10|0",
    ]);
    expect((await orderNumbered(store, `00${number}`)).date).toBe("2025-11-03");
  });

  test("an error is no empty cell", async () => {
    const [badReference, notAvailable] = [0x17, 0x2a].map((v) => ({ t: "e", v }));
    const file = workbook(
      "xlsx",
      ["E1", "Pell Roofing", "", "", "Tile", badReference, 2, 0],
      ["E2", "Pell Roofing", "", notAvailable, "Tile", 5, 2, notAvailable],
      ["E3", "Pell Roofing", "", "", "Tile", { t: "n", f: "A1*2" }, 2, 0],
    );
    const { problems } = await previewImport(store, "orders", file);
    expect(problems.map(({ row, column, cause }) => `${row} ${column}: ${cause}`)).toEqual([
      '2 quantity: "#REF!" is not a number.',
      "3 item_code: It shows the error #N/A.",
      '3 discount: "#N/A" is not a number.',
      '4 quantity: "#VALUE!" is not a number.',
    ]);
  });
});

describe("a row's price is the price of one unit", () => {
  let serial = 0;
  const load = (columns, cells) =>
    importCsv(
      store,
      "orders",
      `po,supplier,description,quantity,unit,${columns}\nPER-${++serial},Per Ltd,Brick,4000,each,${cells}`,
    );

  test.each([
    ["unit_price,price_per", "685.00,1000", "0.685"],
    ["unit_price,per", '685.00,"per 1,000"', "0.685"],
    ["unit_price,discount", "2.00,0.5%", "1.99"],
    ["unit_price,per", "0.70,each", "0.70"],
    ["unit_price,price_per,discount,line_amount", "685.00,1000,10%,2466.00", "0.6165"],
  ])("%s: %s", async (columns, cells, price) => {
    await load(columns, cells);
    expect((await readOut(`PER-${serial}`))[1]).toBe(`1||Brick|4000|each|${price}|0`);
  });

  test.each([
    ["unit_price,price_per", "685.00,pack", "is not a number"],
    ["unit_price,discount", "0.70,0.1", "can be 0.1% or 10%"],
    ["unit_price,discount", "0.70,£5", "is not a percentage"],
    ["unit_price", "$0.70", "“$0.70” is not in GBP"],
    ["unit_price,currency", "$0.70,EUR", "“$0.70” is not in EUR"],
    [
      "unit_price,line_amount",
      "685.00,2740.00",
      "It is 2740.00, and the row's quantity and price come to 2740000.00",
    ],
  ])("or else the row is refused: %s, %s", async (columns, cells, cause) => {
    await expect(load(columns, cells)).rejects.toThrow(cause);
  });

  test("every column that is not read is named", async () => {
    const { notices } = await load("unit_price,Basis,Buyer,Empty", "685.00,M,Stores,");
    expect(notices.at(-1)).toBe("Columns that are not read: Basis, Buyer.");
  });
});

test("a section, a subtotal and a discount are no lines of an order", async () => {
  const { notices } = await importCsv(
    store,
    "orders",
    `Order Reference;Vendor;Order Lines/Product;Order Lines/Description;Order Lines/Quantity;Order Lines/Unit Price
    P00031;Fen Drainage;;First floor;0,0;0,0
    ;;[G1] Gully;[G1] Gully;3,0;18,4
    ;;;Trade discount;1,0;-5,0
    ;;;Subtotal P00031;4,0;`,
  );
  expect(await readOut("P00031")).toEqual(["Fen Drainage||GBP", "1|G1|Gully|3||18.40|0"]);
  expect(notices.slice(0, 2)).toEqual([
    "Skipped rows that order nothing: 2, 5.",
    expect.stringMatching(
      /^Deliveries accrue at their lines' full prices.* Left out: 5.00 off P00031 in row 4.$/,
    ),
  ]);
});

test("an order date that is taken day first on no evidence is named", async () => {
  const noticesFor = async (date) =>
    (
      await previewImport(
        store,
        "orders",
        csvFile(`po,supplier,date,item,qty,price\nG1,Guess Ltd,${date},Sand,1,1`),
      )
    ).notices.join();
  expect(await noticesFor("03/11/2025")).toContain("dates are read day first in: date.");
  expect(await noticesFor("23/11/2025")).not.toContain("day first");
});

test("a code that a spreadsheet took for a number is the code", async () => {
  const load = (...accounts) =>
    loadFirm(store, {
      suppliers: ["name;account", ...accounts.map((each, at) => `Coded ${at};${each}`)].join("\n"),
    });
  const { suppliers } = await load("5020.0", "5,020", "5 020", "5020.10");
  const accounts = suppliers.filter(({ name }) => name.startsWith("Coded")).map(({ account }) => account);
  expect(accounts).toEqual(["5020", "5020", "5020", "5020.10"]);
  await expect(load("5.020E+03")).rejects.toThrow("Format the column as text");
});

test("a supplier list loads with Sage's headings", async () => {
  const { suppliers } = await loadFirm(store, {
    suppliers: `Account Reference,Account Name,Town,VAT Reg No,Default Nominal
    OAK001,Oakes Readymix Ltd,Leeds,GB 111 2222 33,5000`,
  });
  expect(suppliers.find(({ code }) => code === "OAK001")).toMatchObject({
    name: "Oakes Readymix Ltd",
    vatNumber: "GB 111 2222 33",
    account: "5000",
  });
});

test("suppliers' terms, tax codes and addresses load as Sage and Xero export them", async () => {
  const sage = await importCsv(
    store,
    "suppliers",
    `ACCOUNT_REF,NAME,TERMS,PAYMENT_DUE_DAYS,DEF_TAX_CODE,E_MAIL
    TE1,Terms A,30 days end of month,30,1,ledger@a.example
    TE2,Terms B,Strictly nett,45,T2,ask for Jo
    TE3,Terms C,Pro forma,,,
    TE5,Terms E,,7.0E+00,,`,
  );
  await importCsv(
    store,
    "suppliers",
    `*ContactName,EmailAddress,AccountsPayableTaxCodeName,DueDateBillDay,DueDateBillTerm
    Terms D,d@d.example,Exempt Expenses,20,Following Month
    Terms A,,,,`,
  );
  const { suppliers } = await loadMasterData(store);
  const loaded = suppliers.filter(({ name }) => name.startsWith("Terms"));
  expect(loaded.map(({ terms, taxCode, email }) => [terms, taxCode, email])).toEqual([
    ["30 days from month end", "T1", "ledger@a.example"],
    ["45 days", "T2", null],
    [null, null, null],
    ["20 days from month end", "Exempt Expenses", "d@d.example"],
    ["7 days", null, null],
  ]);
  expect(sage.notices.join()).toMatch(/Terms C \("Pro forma"\).*Terms B \("ask for Jo"\)/);
  await expect(saveSupplier(store, CLERK, { ...loaded[0], terms: "soon" })).rejects.toThrow('as "30 days"');
});

test.each([
  ["1,234.5", "1234.5"],
  ["1.234,5", "1234.5"],
  ["1 234,5", "1234.5"],
  ["0,425", "0.425"],
  ["(12.50)", "-12.5"],
  ["-£3", "-3"],
  ["12,50 €", "12.5"],
  ["1,234", "1234 1.234"],
  ["1,23,4", ""],
  ["12 bags", ""],
])("the number %s can be: %s", (cell, values) => {
  expect([...new Set(Object.values(numberReadings(cell)).map(String))].join(" ")).toBe(values);
});

test.each([
  ["2025-11-03T09:30:00Z", "2025-11-03"],
  ["3.11.25", "2025-11-03"],
  ["03-Nov-25", "2025-11-03"],
  ["November 3rd, 2025", "2025-11-03"],
  ["3. März 2025", "2025-03-03"],
  ["45964", "2025-11-03"],
  ["11/28/2025 0:00", "2025-11-28"],
  ["03/11/2025", "2025-11-03 2025-03-11"],
  ["31/02/2025", ""],
])("the date %s can be: %s", (cell, days) => {
  expect([...new Set(Object.values(dayReadings(cell)).filter(Boolean))].join(" ")).toBe(days);
});

test.each(["utf-8", "windows-1252"])(
  "a lone accent far down a file in %s is read rightly",
  async (encoding) => {
    const name = `Søren ${encoding}`;
    const bytes = iconv.encode(`name,account\n${",\n".repeat(110_000)}${name},5000`, encoding);
    await importTable(store, CLERK, "suppliers", { name: "suppliers.csv", bytes });
    expect((await loadMasterData(store)).suppliers.map((supplier) => supplier.name)).toContain(name);
  },
);

test("a supplier called Total is not taken for a total row", async () => {
  expect(await importCsv(store, "suppliers", "name\nTotal Roofing\nTotal:")).toMatchObject({
    rows: 1,
    added: 1,
  });
});

test.each([
  ["a quantity that is not known is no call-off", ["Q1,Lax Ltd,S1,1,,Sand,n/a,t,20,GBP"], "is not a number"],
  [
    "two orders that a note could not tell apart",
    ["J12/345,Lax Ltd,S1,1,,Sand,1,t,20,GBP", "J123/45,Lax Ltd,S1,2,,Grit,1,t,20,GBP"],
    "only in punctuation",
  ],
])("%s", async (_, rows, cause) => {
  await expect(importCsv(store, "orders", [ORDERS_HEADER, ...rows].join("\n"))).rejects.toThrow(cause);
});

test("bad rows change nothing, and each is named with its column and cause", async () => {
  const before = await loadLedgerState(store);
  const error = await importCsv(
    store,
    "orders",
    `${ORDERS_HEADER}
    B-1,New Ltd,S1,1,,Sand,10,t,20,GBP
    B-1,New Ltd,S1,2,,Grit,ten,t,-3,GBP

    B-1,New Ltd,S1,1,,Lime,1,t,20,Pounds
    B-2,,S1,1,,Sand,10,t,20,GBP
    B-3,New Ltd,S1,1,,Sand, sharp,10,t,20,GBP`,
  ).catch((thrown) => thrown);

  expect(error.details.problems.map(({ row, column }) => `${row} ${column}`)).toEqual([
    "3 quantity",
    "3 unit_price",
    "5 currency",
    "5 line",
    "6 supplier",
    "7 Column 11",
  ]);
  expect(error.message).toContain('Row 3, quantity: "ten" is not a number.');
  expect(await loadLedgerState(store)).toEqual(before);
});

test.each([
  ["", "is empty"],
  ["%PDF-1.7\n", "not a table"],
  ["PK\x03\x04 cut short", "is damaged"],
  ['name\n"Harlow Ltd\nKent Ltd', "row 2 that is not closed"],
])("an unreadable file is refused with its cause: %j", async (text, cause) => {
  await expect(importCsv(store, "suppliers", text)).rejects.toThrow(cause);
});

test("a date or a number that can mean two things is never guessed", async () => {
  const { name } = await newSupplier(store);
  const invoices = (...rows) =>
    csvFile(
      [
        INVOICES_HEADER.replaceAll(",", ";"),
        ...rows.map(([number, date, quantity]) => `${name};${number};${date};N;;;x;${quantity};20;GBP`),
      ].join("\n"),
    );
  const asked = async (...parts) =>
    (await previewImport(store, "invoices", ...parts)).problems.map(({ ask }) => ask);

  expect(await asked(invoices(["I1", "03/11/2025", "1.250"]))).toEqual(["dateOrder", "decimalMark"]);
  expect(await asked(invoices(["I1", "03/11/2025", "1.250"], ["I2", "28/11/2025", "2,5"]))).toEqual([]);
  expect(
    await asked(invoices(["I1", "03/11/2025", "1.250"]), { dateOrder: "day-first", decimalMark: "," }),
  ).toEqual([]);
});

test("another layout is mapped once, and remembered", async () => {
  const file = (number) =>
    csvFile(`Bestellungen\nBeleg;Lieferant;Artikel;Menge;Preis\n${number};Rhein GmbH;Kies;12,5;31,00`);
  const columns = {
    orderNumber: "Beleg",
    supplier: "Lieferant",
    description: "Artikel",
    quantity: "Menge",
    unitPrice: "Preis",
  };
  expect(await previewImport(store, "orders", file("K1"))).toMatchObject({
    headerRow: 2,
    missing: ["orderNumber", "supplier", "quantity", "unitPrice"],
    sample: [["K1", "Rhein GmbH", "Kies", "12,5", "31,00"]],
  });
  await expect(importTable(store, CLERK, "orders", file("K1"))).rejects.toMatchObject({
    code: "columns_unknown",
  });
  expect(await previewImport(store, "orders", file("K1"), { columns })).toMatchObject({
    added: 1,
    problems: [],
  });

  expect(await importTable(store, CLERK, "orders", file("K1"), { columns })).toMatchObject({ added: 1 });
  await importTable(store, CLERK, "orders", file("K2"));
  expect(await readOut("K2")).toEqual(["Rhein GmbH||GBP", "1||Kies|12.5||31.00|0"]);
});

describe("importing again", () => {
  const order = (number, ...lines) =>
    [
      "po_number,supplier,item_code,description,quantity,unit,unit_price,delivered",
      ...lines.map((line) => `${number},Again Ltd,${line}`),
    ].join("\n");

  test("finds unnumbered lines wherever they have moved, and counts a posted note once", async () => {
    await importCsv(store, "orders", order("A1", "S,Sand,100,t,20,30", ",Grit,50,t,22,0"));
    await postNote(store, { po: "A1", number: "N1", date: "2025-11-03", lines: [[1, "10"]] });
    await importCsv(
      store,
      "orders",
      order("a 1", ",Lime,5,bag,9,0", ",Grit,60,t,22,0", "S,Sharp sand,100,t,20,40"),
    );
    expect((await readOut("A1")).slice(1)).toEqual([
      "1|S|Sharp sand|100|t|20.00|40",
      "2||Grit|60|t|22.00|0",
      "3||Lime|5|bag|9.00|0",
    ]);
  });

  test("from a file with codes alone keeps the descriptions", async () => {
    await importCsv(store, "orders", order("A3", "T9,Timber 47 x 100,100,m,4,"));
    await postNote(store, { po: "A3", number: "N3", date: "2025-11-03", lines: [[1, "10"]] });
    await importCsv(store, "orders", "po,supplier,item_code,quantity,price\nA3,Again Ltd,T9,150,4");
    expect((await readOut("A3")).slice(1)).toEqual(["1|T9|Timber 47 x 100|150|m|4.00|10"]);
  });

  test("dates a changed price, so that an earlier delivery keeps the old one", async () => {
    await importCsv(store, "orders", order("A2", "S,Sand,100,t,20,"));
    await importCsv(store, "orders", order("A2", "S,Sand,100,t,21,"), { pricesFrom: "2025-11-15" });
    await importCsv(store, "orders", order("A2", "S,Sand,100,t,21,"));
    expect((await orderNumbered(store, "A2")).lines[0].prices).toEqual([
      { from: null, unitPrice: "20.00" },
      { from: "2025-11-15", unitPrice: "21.00" },
    ]);
  });

  test.each([
    ["1,SAND,Sharp sand,500,bag,20.00,GBP", "has deliveries in t"],
    ["1,SAND,Sharp sand,500,t,20.00,EUR", "currency cannot change"],
    ["1,GRIT,Sharp sand,500,t,26.00,GBP", "may be line 1 (Sharp sand), which has deliveries"],
  ])("cannot change what a receipt means: %s", async (line, cause) => {
    const supplier = await newSupplier(store);
    await supplier.post("N1", [[1, "10"]]);
    const before = await supplier.order();
    expect(
      await importCsv(store, "orders", `${ORDERS_HEADER}\n${supplier.po},${supplier.name},S1,${line}`),
    ).toMatchObject({ updated: 0, held: [{ name: supplier.po, remarks: [expect.stringContaining(cause)] }] });
    expect(await supplier.order()).toEqual(before);
  });

  test("never doubles a supplier or a site that an order brought in, or that was renamed", async () => {
    const orders =
      'po_number,supplier,delivery_address,description,quantity,unit_price\nD1,Dale & Sons,"Fell Yard, Kendal",Slate,1,1';
    await importCsv(store, "orders", orders);
    const { suppliers } = await loadFirm(store, {
      suppliers: "name,country\nDale and Sons Limited,United Kingdom",
      sites: "code,name\nS77,Fell Yard",
    });
    const dale = suppliers.find(({ name }) => name.startsWith("Dale"));
    await saveSupplier(store, CLERK, { ...dale, name: "Lakeland Slate Ltd" });

    expect(await importCsv(store, "orders", orders)).toMatchObject({ unchanged: 1, notices: [] });
    expect([dale.country, (await readOut("D1"))[0]]).toEqual(["GB", "Lakeland Slate Ltd|S77|GBP"]);
  });
});
