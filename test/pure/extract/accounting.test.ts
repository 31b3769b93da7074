import { describe, expect, test } from "vitest";
import { extractNote } from "@/lib/dn-pipeline/kinds/delivery-note/extract/extract-note";
import { stationeryFrom } from "@/lib/dn-pipeline/kinds/delivery-note/learning/stationery-from";
import { assessNote } from "@/lib/dn-pipeline/kinds/delivery-note/assess";
import { check, checkAccepted, inputOf, line, orderLine } from "../check/notes";
import { boxOfWord, GOODS, HEAD, page, read, readAgain, referenceData, scan, worriesOf } from "./paper";

const SIGNED = "\n\nReceived by:\n";
const PLACES = {
  "over the goods": (text) => `${HEAD}\n${text}\n\n${GOODS}${SIGNED}`,
  "among the goods": (text) => HEAD + GOODS.replace("\nBLK100", `\n          ${text}\nBLK100`) + SIGNED,
  "under the goods": (text) => `${HEAD}${GOODS}\n\n${text}${SIGNED}`,
  "at the foot": (text) => `${HEAD}${GOODS}${SIGNED}\n\n${text}`,
};
const under = PLACES["under the goods"];
const reasonsOf = (...pages) => [...new Set(worriesOf(read(...pages)))];

describe("text that was not understood", () => {
  const REMARKS = [
    "^CANCELLED",
    "^ANULOWANO",
    "*** WSTRZYMANE ***",
    "30 delivered, rest Friday",
    "Status: Parked",
    "Waiting time: 45 min",
    "Pump hire 3 hrs",
    "Took 6 bags away again",
    "Driver could not get in",
    "Goods are on loan and remain our property",
    "Customer paid the driver",
    "2 sacs abîmés",
    "Ware wurde wieder mitgenommen",
  ];
  test.each(Object.keys(PLACES))("stops the post %s", (place) => {
    expect(REMARKS.filter((text) => reasonsOf(PLACES[place](text)).length === 0)).toEqual([]);
  });

  test.each([
    "Left with the neighbours",
    "Tipped at Ridge Quarry",
    "Brak towaru w magazynie",
    "Qty accepted 35",
    "Nothing came",
  ])("needs no known word to stop the post: %s", (text) =>
    expect(reasonsOf(under(text))).toEqual(["unexplained_text"]),
  );

  test("is lit on the page, and posts once a person has accepted it", () => {
    const reading = page(under("^ANULOWANO"));
    const { doubts } = read(reading);
    expect(doubts).toMatchObject([
      { reason: "unexplained_text", page: 0, box: boxOfWord(reading, "ANULOWANO") },
    ]);
    expect(check({ read: { doubts } })).toMatchObject({
      unattended: { post: false },
      byPerson: { post: false },
    });
    expect(checkAccepted({ read: { doubts } }).byPerson.post).toBe(true);
  });

  test.each([
    "Shortages must be reported within 3 days. Thank you for your custom.",
    "All goods remain our property until paid for in full.",
    "Please ring the site 30 mins before",
    "Served by: Maureen          Van: KX19 TTO",
    "Gross weight 1,240 kg       Pallets: 3",
    "Waiting time: 0",
    "Damage: ..........",
    "*** CUSTOMER COPY ***",
    "Total items: 2",
    "Sum spelt:     EUR Nine Hundred And\n               Twelve only.",
    "Drift %\n+0.4",
    "Die Ware bleibt bis zur Bezahlung unser Eigentum.",
  ])("is not what is known to change nothing: %s", (text) => expect(reasonsOf(under(text))).toEqual([]));

  test("is not word of a rest that the table shows", () => {
    const reasons = (ordered, text) =>
      reasonsOf(`${HEAD}Description        Quantity\nCement 25kg        40 of ${ordered}\n\n\n${text}`);
    expect(reasons(60, "The rest will be sent separately.")).toEqual([]);
    expect(reasons(40, "The rest will be sent separately.")).toEqual(["unexplained_text"]);
    expect(reasons(60, "The rest will be sent back.")).toEqual(["unexplained_text"]);
  });

  test("is not a sentence that names the order and says that the goods under it came", () => {
    const reasons = (verb) =>
      reasonsOf(
        `${HEAD.replace(/Your order.*/, "")}Against order PO-7001 the items below were ${verb}:\n\n${GOODS}`,
      );
    expect([reasons("supplied"), reasons("mislaid")]).toEqual([[], ["unexplained_text"]]);
  });

  test("does not hide beside a condition of sale", () => {
    const { doubts } = read(under("Claims must be made within 3 days. Two bags were wet."));
    expect(doubts.map(({ message }) => message)).toEqual([expect.stringContaining("“Two bags were wet.”")]);
  });

  test("includes a watermark, a stamp and a PDF's comment, but not a goods-in stamp", () => {
    const slanted = (reading, ...texts) => ({
      ...reading,
      words: [
        ...reading.words,
        ...texts.map((text, at) => ({
          text,
          box: { x: 200, y: 400 + 30 * at, width: 150, height: 40 },
          confidence: 1,
          slanted: true,
        })),
      ],
    });
    expect(reasonsOf(slanted(page(HEAD + GOODS), "WZÓR"))).toEqual(["unexplained_text"]);
    expect(reasonsOf(slanted(scan(HEAD + GOODS), "QUARANTINE"))).toEqual(["unexplained_text"]);
    expect(reasonsOf(slanted(scan(HEAD + GOODS), "RECEIVED", "BRAMHOPE"))).toEqual([]);
    const comments = [{ text: "Ask Dave", box: { x: 500, y: 500, width: 20, height: 20 } }];
    expect(reasonsOf(page(HEAD + GOODS, { comments }))).toEqual(["unexplained_text"]);
  });

  test("includes a column that is not known, unless its figures follow from the others", () => {
    const table = (heading, first, second) => `${HEAD}
Code      Description            Delivered   Unit    ${heading}
CEM25     Cement 25kg                   40   bag     ${first}
BLK100    Dense block 100mm            144   each    ${second}`;
    expect(reasonsOf(table("Binned", "3", "0"))).toEqual(["unexplained_text"]);
    expect(reasonsOf(table("Received", "38", "144"))).toEqual(["unexplained_text"]);
    expect(reasonsOf(table("Remarks", "", "mouldy"))).toEqual(["unexplained_text"]);
    expect(reasonsOf(table("Counted", "40", "144"))).toEqual([]);
  });

  test("includes a remark in a description, unless the order names the goods so", () => {
    const [doubt] = read(HEAD + GOODS.replace("Cement 25kg       ", "Cement 25kg sample")).doubts;
    expect(doubt).toMatchObject({ reason: "unexplained_text", line: 0 });
    const reasonsWith = (description) =>
      check({
        read: { doubts: [doubt], lines: [line("Cement 25kg sample", "40", { code: "CEM25" })] },
        orderLines: [orderLine(1, description, { itemCode: "CEM25" })],
      }).reasons;
    expect(reasonsWith("Cement 25kg")).toContain("unexplained_text");
    expect(reasonsWith("Cement 25kg sample")).toEqual([]);
  });
});

describe("a table that may have lost a row waits", () => {
  const numbered = (...numbers) =>
    `${HEAD}\nItem   Description          Qty   Unit\n${numbers.map((number, at) => `${number}      Lintel ${at + 1}200mm         1${at}   each`).join("\n")}\n`;

  test("where its item numbers skip one", () => {
    expect(reasonsOf(numbered(1, 2, 3))).toEqual([]);
    expect(reasonsOf(numbered(1, 2, 4))).toEqual(["row_not_understood"]);
    expect(reasonsOf(numbered(2, 3, 4))).toEqual(["row_not_understood"]);
  });

  test("where a printed count or total disagrees", () => {
    expect(reasonsOf(`${HEAD}${GOODS}\n\nNo of lines: 3`)).toHaveLength(1);
    expect(reasonsOf(`${HEAD}${GOODS}\n\nTotal quantity: 190`)).toHaveLength(1);
    expect(reasonsOf(`${HEAD}${GOODS}\n\nTotal quantity: 184`)).toEqual([]);
  });

  test("where a pen's ring has hidden a quantity", () => {
    const ringed = scan(numbered(1, 2, 3).replace("11   each", "     each"));
    Object.assign(ringed.words.filter(({ text }) => text === "each")[1].box, { height: 26 });
    expect(reasonsOf(ringed)).toContain("row_not_understood");
  });
});

test("a weighing is no quantity where the net weight is blank", () => {
  const ticket = `${HEAD}
Product :   Crushed rock 40mm        2nd Weight :     29,140 kg
Haulier :   Tarn Haulage Ltd         1st Weight :     -----
Time :      15:32                    Nett :           -----`;
  const note = read(ticket);
  expect(note.lines.length === 0 || worriesOf(note).length > 0).toBe(true);
});

describe("whose note it is", () => {
  const addressed = (label, name) =>
    HEAD.replace("Deliver to:", label.padEnd(11)).replace("Bramhope Builders Ltd", name.padEnd(21)) + GOODS;

  test.each([
    ["Deliver to:", "Calder Homes Ltd"],
    ["Customer:", "Calder Homes"],
    ["", "Bramhope Homes Ltd"],
  ])("a note for another firm waits: %s %s", (label, name) => {
    expect(reasonsOf(addressed(label, name))).toEqual(["other_customer"]);
  });

  test("a site is named by the delivery address, and not by whoever is billed", () => {
    expect(read(addressed("Deliver to:", "Weir Mill")).siteIds).toHaveLength(1);
    expect(read(addressed("Invoice to:", "Weir Mill")).siteIds).toBeUndefined();
  });

  test("so does one that comes to the firm and bills another", () => {
    expect(reasonsOf(`${HEAD}\nInvoice to:\nCalder Homes Ltd\n\n${GOODS}`)).toEqual(["other_customer"]);
  });

  test.each(["BRAMHOPE BLDRS LTD", "Bramhope Bulders", "Weir Mill"])("%s is the firm's", (name) => {
    expect(reasonsOf(addressed("Customer:", name))).toEqual([]);
  });

  test.each([
    "On Hire Note",
    "Off Hire Note",
    "Collection Note",
    "Picking List",
    "Order Acknowledgement",
    "Pro Forma",
    "Abholschein",
    "Bon de préparation",
  ])("%s is no delivery note", (title) => {
    const large = title.replace(/\S+/g, "^$&");
    expect(read(HEAD.replace("^Delivery ^Note", large) + GOODS).kind).not.toBe("delivery_note");
  });
});

describe("stationery", () => {
  /** Whether the note still waits after a person has posted it so many times. */
  function waitsAfter(postings, text, typed = {}, next = text) {
    let lessons = [];
    const doubtsOf = (print) =>
      extractNote([page(under(print))], {
        ...referenceData,
        lessons: lessons.map((lesson) => ({ ...lesson, supplierId: "oakes" })),
      }).doubts;
    for (let count = 0; count < postings; count++) {
      const input = inputOf({ read: { doubts: doubtsOf(text) }, typed, lessons });
      const taught = stationeryFrom(input, assessNote(input));
      if (taught.length) lessons = taught;
    }
    return doubtsOf(next).length > 0;
  }
  const SLOGAN = "Building Yorkshire together";

  test("text that a person has passed does not ask again, and other text does", () => {
    expect([waitsAfter(0, SLOGAN), waitsAfter(1, SLOGAN)]).toEqual([true, false]);
    expect(waitsAfter(1, "Status: Booked", {}, "Status: Parked")).toBe(true);
  });

  test.each(["^ANULOWANO", "Binned 3 bags"])(
    "a banner or a figure is not passed by one posting: %s",
    (text) => {
      expect([1, 2, 3].map((postings) => waitsAfter(postings, text))).toEqual([true, true, false]);
    },
  );

  test("a banner or a figure in the letterhead is passed by one posting, while it stays the same", () => {
    const waits = (passed, text) => {
      const lessons = [{ supplierId: "oakes", kind: "stationery", text: passed, passes: 1 }];
      const print = HEAD.replace("\n\nDeliver to", `\n\n${" ".repeat(30)}${text}\n\n\nDeliver to`) + GOODS;
      return extractNote([page(print)], { ...referenceData, lessons }).doubts.length > 0;
    };
    expect([waits("Other", "^BRICKWISE"), waits("BRICKWISE", "^BRICKWISE")]).toEqual([true, false]);
    expect(["40", "12"].map((count) => waits("Binned 40 bags", `Binned ${count} bags`))).toEqual([
      false,
      true,
    ]);
  });

  test.each(["^CANCELLED", "4 bags short"])("a warning is never passed for good: %s", (text) => {
    expect(waitsAfter(5, text)).toBe(true);
  });

  test("nothing is passed where the person changed what was delivered", () => {
    expect(waitsAfter(1, SLOGAN, { lines: [{ source: check().sources[0], quantity: "35" }] })).toBe(true);
  });
});

test("a lone figure under a heading that is a unit asks one question, once", () => {
  const ticket = (heading) =>
    page(`${HEAD}Job done                           ${heading}\nMuck away                          4`);
  expect(read(ticket("Loads")).doubts.map(({ message }) => message)).toEqual([
    "The quantities are headed “Loads”. Are they what was delivered?",
  ]);
  expect(worriesOf(readAgain(ticket("Loads")))).toEqual([]);
  expect(worriesOf(readAgain(ticket("Bay")))).toEqual(["low_confidence"]);
});
