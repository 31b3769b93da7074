import { PDFDocument, StandardFonts } from "@cantoo/pdf-lib";
import { zipSync } from "fflate";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { MAX_XML_ELEMENTS } from "@/lib/dn-pipeline/read/limits";
import { noteDocument, pagePicture } from "@/lib/queries/documents/downloads";
import { page } from "../../pure/extract/paper";
import { message, startReader } from "../../store/read/files";
import {
  CEMENT_LINE,
  ciiInvoice,
  despatchAdvice,
  embedded,
  PRINTED_INVOICE,
  ublInvoice,
} from "../../support/e-invoices";
import { MARLOW, startFirm } from "../../support/firm";

const { reader, save } = startReader();
const firm = await startFirm();

/** A page for each text. */
async function pdfOf(texts, attachments = {}) {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.Courier);
  for (const text of texts) {
    const sheet = pdf.addPage([640, 842]);
    for (const { text: word, box } of page(text).words)
      sheet.drawText(word, {
        x: box.x,
        y: 838 - box.y - box.height / 2,
        size: box.height > 10 ? 13 : 10,
        font,
      });
  }
  for (const [name, bytes] of Object.entries(attachments))
    await pdf.attach(new Uint8Array(Buffer.from(bytes)), name);
  return pdf.save();
}

const printed = await pdfOf([PRINTED_INVOICE]);
const otherInvoice = await pdfOf([PRINTED_INVOICE.replace("SI-2041", "SI-2050")]);
const timesheet = await pdfOf(["Hours worked on site, as billed on SI-2041\nMonday 8"]);
const ticket = await pdfOf([
  PRINTED_INVOICE.replace("^Invoice", "^Delivery ^Note").replace(/Invoice/g, "Note   "),
]);
const mail = (files) => message(...Object.entries(files).map(([name, bytes]) => ({ name, bytes })));

describe("the documents of a file", () => {
  test.each([
    ["bare XML, whatever its name", () => ublInvoice(), ["bill: SI-2041"]],
    [
      "XML in a ZIP, named as text",
      () => zipSync({ "a.txt": Buffer.from(ciiInvoice()) }),
      ["a.txt: SI-2041"],
    ],
    [
      "a PDF with its XML in two syntaxes",
      () => pdfOf([PRINTED_INVOICE], { a: ciiInvoice(), b: ublInvoice() }),
      ["bill: SI-2041"],
    ],
    [
      "XML with its PDF and a timesheet embedded",
      () => ublInvoice({ more: embedded(timesheet, "hours.pdf") + embedded(printed, "view.pdf") }),
      ["hours.pdf", "view.pdf: SI-2041"],
    ],
    [
      "two invoices of one amount, each beside its PDF",
      () =>
        mail({
          "1.xml": ublInvoice(),
          "2.xml": ublInvoice({ number: "SI-2050" }),
          "b.pdf": otherInvoice,
          "a.pdf": printed,
        }),
      ["b.pdf: SI-2050", "a.pdf: SI-2041"],
    ],
    [
      "XML beside a delivery note with its number",
      () => mail({ "a.xml": ublInvoice(), "a.pdf": ticket }),
      ["a.xml: SI-2041", "a.pdf"],
    ],
  ])("%s", async (_, make, expected) => {
    const { documents, skipped } = await reader.open(save(await make(), "bill"));
    expect(documents.map(({ name, xml }) => (xml ? `${name}: ${xml.number}` : name))).toEqual(expected);
    expect(skipped).toEqual([]);
  });

  test("other XML is set aside or refused, and a faulty invoice is a fault", async () => {
    const files = {
      "a.pdf": printed,
      "order.xml": ublInvoice({}, "Order"),
      "cut.xml": ublInvoice().slice(0, 900),
    };
    expect(await reader.open(save(mail(files)))).toMatchObject({
      setAside: [{ name: "order.xml", why: "text" }, { why: "message_text" }],
      skipped: [{ name: "cut.xml", code: "damaged_file" }],
    });
    await expect(reader.open(save('<?xml version="1.0"?><prices/>'))).rejects.toThrow(/XML of a kind/);
    const crowded = ublInvoice({ more: "<b:X/>".repeat(MAX_XML_ELEMENTS) });
    await expect(reader.open(save(crowded))).rejects.toThrow(/500,000 XML elements/);
  });
});

async function take(files) {
  const batch = await firm.sendFiles(
    Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes)])),
  );
  await firm.settle();
  return firm.rows("dn_batch_notes", "batch = {:batch}", { batch });
}

const today = new Date().toISOString().slice(0, 10);
const fromMarlow = { seller: MARLOW, vatNumber: null, date: today, dueDate: null };

test("a despatch advice posts, and its invoice is entered once however it comes", async () => {
  const delivery = {
    ...fromMarlow,
    order: await firm.newOrder(),
    lines: [{ ...CEMENT_LINE, price: "6.25", net: "250.00" }],
  };
  expect(await take({ "advice.xml": despatchAdvice(delivery) })).toMatchObject([
    { kind: "delivery_note", stage: "posted" },
  ]);

  const bill = { ...delivery, net: "250.00", tax: "50.00", gross: "300.00" };
  const [entered] = await take({ "bill.dat": ublInvoice(bill) });
  expect(entered).toMatchObject({ stage: "posted", reasons: [] });
  const download = await noteDocument(firm.pipeline, entered.id);
  expect([download.name, String(Buffer.from(download.body))]).toEqual(["bill.xml", ublInvoice(bill)]);
  const [{ text }] = await firm.rows("dn_note_texts", "candidate = {:id}", entered);
  expect(text).toContain("portland cement 25kg");

  const [drawn] = await firm.rows("dn_pages", "candidate = {:id}", entered);
  const picture = sharp(await pagePicture(firm.pipeline, drawn));
  const scale = (await picture.metadata()).width / drawn.reading.width;
  const [left, top, width, height] = ["x", "y", "width", "height"].map((side) =>
    Math.round(entered.extracted.gross.box[side] * scale),
  );
  expect(Math.min(...(await picture.extract({ left, top, width, height }).raw().toBuffer()))).toBeLessThan(
    80,
  );

  expect(await take({ "again.eml": mail({ "bill.xml": ciiInvoice(bill) }) })).toMatchObject([
    { stage: "rejected" },
  ]);
});

test("all the pages of long XML are one invoice", async () => {
  const lines = Array.from({ length: 200 }, () => CEMENT_LINE);
  const found = await take({ "long.xml": ublInvoice({ number: "SI-3000", lines }) });
  expect(found.map(({ pageIds, extracted }) => [pageIds.length > 3, extracted.lines.length])).toEqual([
    [true, 200],
  ]);
});

test("a PDF that differs from its XML waits, and a further invoice in it is not lost", async () => {
  const pages = [PRINTED_INVOICE, "Thank you for your custom", PRINTED_INVOICE.replace("SI-2041", "SI-2050")];
  const found = await take({
    "bill.pdf": await pdfOf(pages, { "factur-x.xml": ciiInvoice({ gross: "582.00" }) }),
  });
  expect(found.map(({ number, pageIds }) => [number, pageIds.length])).toEqual([
    ["SI-2041", 2],
    ["SI-2050", 1],
  ]);
  expect(found[0]).toMatchObject({ stage: "needs_review", reasons: expect.arrayContaining(["ambiguous"]) });
});
