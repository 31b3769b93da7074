import { describe, expect, test } from "vitest";
import { extractNote } from "@/lib/dn-pipeline/kinds/delivery-note/extract/extract-note";
import { GOODS, HEAD, referenceData, linesOf, page, read, scan, worriesOf } from "./paper";

const headerOf = (note) => [
  note.supplier?.value.id,
  note.number?.value,
  note.date?.value,
  note.order?.value.number,
];
const RIGHT = ["oakes", "48213", "2026-11-03", "PO-7001"];

describe("the header is found among other numbers, dates and names", () => {
  const HEADS = {
    "labels beside their values": HEAD,
    "labels above their values": `
Oakes & Finch Ltd                  ^Delivery ^Ticket

Account   Our order no   Your order no   Order date   Delivery date   Ticket no
BRA001    474005         PO 7001         28/10/26     03/11/26        48213
`,
    "labels that are broken over two lines": `
Oakes & Finch Ltd

Delivery     Customer     Order        Delivery
note no      order no     date         date
48213        7001         28/10/26     03/11/26
`,
    "labels in a list that would read as one": `
Oakes & Finch Ltd
Delivery note   48213
Order           PO-7001
Date            03/11/2026
`,
    "a number and a date under one label": `
O&F Merchants
Delivery note number/Date
48213/02.11.2026
Delivery date
03.11.2026
Your order number/Date
PO-7001 / 15.10.2026
`,
    "no labels but the title": `
^Oakes ^and ^Finch                      ^Despatch ^Note

                                        48213
3rd November 2026
Goods against your order PO-7001 of 28 October 2026
`,
    "only a VAT number, and a haulier that is a supplier too": `
Conveyance note No.48213        Date:03-Nov-26
Haulier: Tarn Haulage Ltd       Order no: 7001
VAT reg. GB 123 4567 82
`,
    "a law's date under the title": `
Oakes & Finch Ltd         DOCUMENTO DI TRASPORTO
                          D.P.R. 472 del 14/08/1996

NUMERO      DATA           VS. ORDINE
48213       03/11/2026     PO-7001
`,
    "a date run into the word before it": `
Oakes & Finch Ltd         BON DE LIVRAISON
                          N° 48213 du03/11/2026
N/Réf. : CO5597 du 20/10/2026
V/Réf. : PO-7001
`,
    "a packing slip numbered by its invoice": `
Oakes & Finch Ltd                  ^Packing ^Slip

P.O. No.       Date           Invoice #
PO-7001        03/11/2026     48213
`,
  };
  test.each(Object.entries(HEADS))("%s", (_, head) => {
    const note = read(head + GOODS);
    expect(headerOf(note)).toEqual(RIGHT);
    expect([note.kind, ...worriesOf(note)]).toEqual(["delivery_note"]);
  });

  test.each([
    [
      "Lieferschein-Nr.: 48213",
      "Lieferdatum: 3. November 2026",
      "Ihre Bestellung: PO-7001",
      "Bezeichnung      Bestellt    Geliefert",
    ],
    [
      "Bon de livraison n° 48213",
      "Livré le 3 novembre 2026",
      "Votre commande : PO-7001",
      "Désignation      Qté cdée    Qté livrée",
    ],
    [
      "Nº de albarán: 48213",
      "Fecha: 3 de noviembre de 2026",
      "Su pedido: PO-7001",
      "Descripción      Pedido      Servido",
    ],
    [
      "D.D.T. n. 48213",
      "Data: 3 novembre 2026",
      "Vs. ordine PO-7001",
      "Descrizione      Ordinato    Consegnato",
    ],
    [
      "Pakbonnummer: 48213",
      "Leverdatum: 03-11-2026",
      "Uw referentie: PO-7001",
      "Omschrijving     Besteld     Geleverd",
    ],
  ])("%s", (...rows) => {
    const note = read(`Oakes & Finch Ltd\n\n${rows.join("\n\n")}\nCement           20,00       12,50`);
    expect([...headerOf(note), ...linesOf(note), ...worriesOf(note)]).toEqual([...RIGHT, "12.5 Cement"]);
  });
});

describe("the supplier", () => {
  test("is not a maker named among the goods", () => {
    const note = read(
      HEAD.replace("^Oakes ^& ^Finch", "^Newby ^& ^Sons ") + GOODS.replace("Cement 25kg  ", "Redmire brick"),
    );
    expect(note.supplier.value).toEqual({ id: null, name: "Newby & Sons Ltd" });
  });

  test("is never taken from the order alone", () => {
    expect(read(HEAD.replace(/\^Oakes.*\^Ltd/, "") + GOODS).supplier).toBeNull();
  });

  test("is known by its web address, where the order is its own", () => {
    const note = read(`${HEAD.replace(/\^Oakes.*\^Ltd/, "")}${GOODS}\nsales@oakesfinch.example`);
    expect(note.supplier.value.id).toBe("oakes");
  });

  test("survives a misread letter", () => {
    expect(read(scan(HEAD.replace("Finch", "Fiuch") + GOODS)).supplier.value.id).toBe("oakes");
  });
});

describe("the order", () => {
  test("is reported as on file where a reader took O for 0", () => {
    expect(read(scan(HEAD.replace("PO-", "P0-") + GOODS)).order).toMatchObject({
      value: { number: "PO-7001" },
      support: ["two_readers", "on_file"],
    });
  });

  test("is not the supplier's own reference that happens to be on file", () => {
    expect(read(HEAD.replace("Your order   PO-7001", "Our order    550123") + GOODS).order).toBeNull();
  });

  test("is in doubt where the note names two, or the readers do", () => {
    expect(read(`${HEAD}Also order PO-7002\n${GOODS}`).order.alternatives).toMatchObject([
      { number: "PO-7002" },
    ]);
    expect(read(scan(HEAD + GOODS, { "PO-7001": "PO-7002" })).order.alternatives).toMatchObject([
      { number: "PO-7002" },
    ]);
  });
});

describe("the number", () => {
  test("is missing where only an account and a telephone have one", () => {
    expect(
      read(HEAD.replace("Note no   ", "Account no") + "Tel no 0113 496 0172\n" + GOODS).number,
    ).toBeNull();
  });

  test("is doubted where it may be the supplier's order", () => {
    expect(worriesOf(read(HEAD.replace("Note no", "Our ref") + GOODS))).toEqual(["low_confidence"]);
  });

  test("keeps a prefix that is a label in some language", () => {
    const note = read(HEAD.replace("48213", "BC 48213") + GOODS);
    expect([note.number.value, ...worriesOf(note)]).toEqual(["BC 48213"]);
  });

  test("offers both of two, and what a second reader saw", () => {
    expect(read(`${HEAD}Ticket no 99120\n${GOODS}`).number.alternatives).toEqual(["99120"]);
    expect(read(scan(HEAD + GOODS, { 48213: "48218" })).number).toMatchObject({
      support: [],
      alternatives: ["48218"],
    });
  });
});

describe("the date", () => {
  const from = (name, more = "") =>
    read(`${name}\n\nPacking slip no 771\nShip date 03/11/2026\n${more}\n${GOODS}`).date;

  test("follows the note's other dates, then the supplier's country", () => {
    expect(from("Maumee Fasteners Inc.")).toMatchObject({ value: "2026-03-11", alternatives: [] });
    expect(from("Maumee Fasteners Inc.", "Order date 28/10/2026")).toMatchObject({
      value: "2026-11-03",
      alternatives: [],
    });
  });

  test("has both readings where nothing settles the order of day and month", () => {
    expect(from("Maple Forms Ltd")).toMatchObject({ value: "2026-11-03", alternatives: ["2026-03-11"] });
  });

  test("follows the supplier that a clerk picked", () => {
    const reading = page(`Packing slip no 771\nShip date 03/11/2026\n${GOODS}`);
    expect(extractNote([reading], referenceData, { supplierId: "ohio" }).date.value).toBe("2026-03-11");
  });

  test("is doubted where a scan has a label for the delivery date and no value", () => {
    expect(worriesOf(read(scan(HEAD.replace("Deliver to:  ", "Delivery date") + GOODS)))).toEqual([
      "low_confidence",
    ]);
  });

  test("is doubted where one reader misread it as another date on the page", () => {
    const reading = scan(`${HEAD}Printed 03.11.2026\n${GOODS}`, { "03/11/2026": "05/11/2026" });
    expect(read(reading).date.alternatives).toEqual(["2026-11-05"]);
  });

  test("is not a half-read stamp's", () => {
    const undated = HEAD.replace(/Date.*/, "");
    expect(read(scan(`${undated}      GOODS RECEIVED\n       05 NOV 2026\n${GOODS}`)).date).toBeNull();
    expect(read(scan(`${undated}${GOODS}\n\n       05 NOV 2026`)).date).toBeNull();
  });

  test("is never the order's, a stamp's or the signature's", () => {
    const foot = `${"\n".repeat(12)}      ^RECEIVED\n     05 NOV 2026\n\n\n\n\nReceived by  ~J ~Marsh      Date ~5/11/26`;
    expect(read(scan(HEAD.replace("Date      ", "Order date") + GOODS + foot)).date).toBeNull();
  });
});

describe("the kind of document", () => {
  test.each([
    ["^Invoice", "invoice"],
    ["^Rechnung", "invoice"],
    ["^Credit ^Note", "credit_note"],
    ["^Goods ^Returned ^Note", "returns_note"],
    ["^Pro ^Forma ^Invoice", "invoice"],
    ["^Statement ^of ^Account", "statement"],
    ["^Quotation", "other"],
    ["^Order ^Acknowledgement", "other"],
  ])("%s is no delivery, though it names a delivery note", (title, kind) => {
    const note = read(`Oakes & Finch Ltd       ${title}\n\nNumber  9001\nDelivery note no  48213\n${GOODS}`);
    expect([note.kind, note.number.value, note.refersTo.value]).toEqual([kind, "9001", "48213"]);
  });

  test("a purchase order is known by a title that is only a little larger than its text", () => {
    const headed = (height) => {
      const paper = page(`Bramhope Builders Ltd          PURCHASE ORDER\n\n\n\nOakes & Finch Ltd\n${GOODS}`);
      for (const word of paper.words.slice(3, 5)) word.box.height = height;
      return extractNote([paper], referenceData);
    };
    expect(headed(12)).toMatchObject({ kind: "other", title: "PURCHASE ORDER" });
    expect(headed(10).kind).toBe("delivery_note");
  });

  test("a delivery note may say that it is not an invoice", () => {
    expect(read(`${HEAD}Invoice address\n${GOODS}\n^NOT ^A ^VAT ^INVOICE`).kind).toBe("delivery_note");
  });
});

describe("pages", () => {
  test.each(["Page 1 of 2", "Seite 1/2", "Page 2", "Continued on next page"])(
    "%s, alone, is a missing page",
    (mark) => {
      expect(worriesOf(read(`${HEAD}${GOODS}\n${mark}`))).toEqual(["missing_page"]);
    },
  );

  test("a page with nothing to read is unreadable, and a note to be keyed is not", () => {
    expect(worriesOf(read(scan("ll ;, i"), null))).toEqual(["unreadable"]);
    expect(read()).toMatchObject({ kind: "delivery_note", lines: [], doubts: [] });
  });
});
