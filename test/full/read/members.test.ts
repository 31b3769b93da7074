import { PDFName, PDFString } from "@cantoo/pdf-lib";
import { zipSync } from "fflate";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { MAX_NESTING } from "@/lib/dn-pipeline/read/limits";
import { enveloped, messageOf, outlookMessage, signed, winmail } from "../../support/messages";
import { message, notePdf, notePicture, startReader, textsOf } from "../../store/read/files";

const { reader, save } = startReader();
const pdf = await notePdf({ pages: 2 });
const note = { name: "Lieferschein für Köln.pdf", bytes: pdf };
const plainNote = { name: "note.pdf", bytes: pdf };
const png = notePicture();
const snip = await sharp(png).resize(540).png().toBuffer();
const logo = await sharp(png).extract({ left: 80, top: 90, width: 420, height: 100 }).png().toBuffer();

const open = (bytes) => reader.open(save(bytes, "from the yard"));
const namesIn = async (bytes) => (await open(bytes)).documents.map(({ name }) => name);
/** A message without its envelope, as a signature wraps it. */
const entity = (...parts) => Buffer.from(String(message(...parts)).replace(/^From.*?(?=Content-Type)/s, ""));
const smime = (bytes) => messageOf('application/pkcs7-mime; name="smime.p7m"', bytes);
const clearSigned = (...parts) =>
  Buffer.from(
    `Content-Type: multipart/signed; boundary=s\r\n\r\n--s\r\n${entity(...parts)}\r\n` +
      "--s\r\nContent-Type: application/pkcs7-signature\r\n\r\nabc\r\n--s--\r\n",
  );
const holding = (bytes, name = "inner.pdf", more = () => {}) =>
  notePdf({
    async change(_, document) {
      await document.attach(bytes, name);
      more(document);
    },
  });

describe("a note is found", () => {
  const forwarded = { name: "FW: notes", message: { attachments: [note] } };
  test.each([
    ["in a .msg", note, () => outlookMessage({ attachments: [note] })],
    ["in a .msg in a .msg", note, () => outlookMessage({ attachments: [forwarded] })],
    ["in a .msg in a ZIP", note, () => zipSync({ "a.msg": outlookMessage({ attachments: [note] }) })],
    [
      "in a signed .msg",
      plainNote,
      () => outlookMessage({ attachments: [{ name: "smime.p7m", bytes: clearSigned(plainNote) }] }),
    ],
    ["in winmail.dat", note, () => message({ name: "winmail.dat", bytes: winmail({ attachments: [note] }) })],
    ["in a message in winmail.dat", note, () => winmail({ attachments: [forwarded] })],
    [
      "under a clear signature",
      plainNote,
      () => `From: a@example.com\r\nSubject: b\r\n${clearSigned(plainNote)}`,
    ],
    ["inside an opaque signature", plainNote, () => smime(signed(entity(plainNote)))],
    ["in a signed PDF's wrapper", plainNote, () => zipSync({ "note.pdf.p7m": signed(pdf) })],
  ])("%s", async (_, { name }, make) => {
    const file = save(make());
    expect(await reader.open(file)).toMatchObject({ documents: [{ name, pageCount: 2 }], skipped: [] });
    const cut = await reader.cutDocument([0, 1].map((index) => ({ file, document: 0, index })));
    expect(Buffer.from(pdf).equals(cut.bytes)).toBe(true);
  });

  test("attached to a PDF or pinned to its page, and is no part of that PDF's own document", async () => {
    const pin = (document) => {
      const { context } = document;
      const EF = { F: context.register(context.stream(pdf)) };
      const FS = { Type: "Filespec", F: PDFString.of("pinned.pdf"), EF };
      const annotation = context.obj({ Type: "Annot", Subtype: "FileAttachment", Rect: [0, 0, 9, 9], FS });
      document.getPage(0).node.addAnnot(context.register(annotation));
    };
    const file = save(await holding(pdf, "inner.pdf", pin));
    expect((await reader.open(file)).documents.map(({ pageCount }) => pageCount)).toEqual([1, 2, 2]);
    for (const document of [1, 2])
      expect(textsOf(await reader.readPage({ file, document, index: 1 }))).toContain("Sheet2");
    const own = await reader.cutDocument([{ file, document: 0, index: 0 }]);
    expect((await open(own.bytes)).documents).toMatchObject([{ pageCount: 1 }]);
  });

  test("in a portfolio, whose own page may be only a cover", async () => {
    const collect = ({ catalog, context }) =>
      catalog.set(PDFName.of("Collection"), context.obj({ View: "D" }));
    const { documents } = await open(await holding(pdf, "inner.pdf", collect));
    expect(documents.map(({ unlessNote }) => unlessNote)).toEqual(["cover", undefined]);
  });

  test("in a screenshot that is as small as a logo, dark or light", async () => {
    const spacer = await sharp(png).resize(1, 1).toBuffer();
    const dark = await sharp(snip).removeAlpha().negate().toBuffer();
    const pictures = Object.entries({ logo, spacer, snip, dark }).map(([name, bytes]) => ({
      name,
      bytes,
      inline: true,
    }));
    expect(await namesIn(message(...pictures))).toEqual(["snip", "dark"]);
  });
});

describe("a message's own text", () => {
  const html = "<h1>Delivery note 4471</h1><table><tr><th>Item<th>Qty<tr><td>Sand<td>12</table>";
  test.each([
    ["HTML", () => messageOf("text/html", html)],
    ["columns of text", () => messageOf("text/plain", "Delivery note 4471\n\nItem\tQty\nSand\t12")],
    ["a list", () => messageOf("text/plain", "Delivery note 4471\n\n12 bags Sand")],
    ["a .msg", () => outlookMessage({ html })],
    ["winmail.dat", () => winmail({ html })],
  ])("is read where it is a note, in %s", async (_, make) => {
    const page = await reader.readPage({ file: save(make()), document: 0, index: 0 });
    expect(textsOf(page)).toEqual(expect.arrayContaining(["4471", "Sand", "12"]));
    expect(page.reading.comments).toBeUndefined();
  });

  test("warns that rich text may have words struck out", async () => {
    const file = save(outlookMessage({ text: "Delivery note 4471\n\n12 bags Sand", richText: true }));
    const { reading } = await reader.readPage({ file, document: 0, index: 0 });
    expect(reading.comments).toMatchObject([{ text: expect.stringContaining("struck out") }]);
  });

  test("is no note where it only covers one", async () => {
    const text =
      "Delivery note no: 4471\nYour order:   7001\n\nPlease find it attached.\n\n9 Kiln Lane\nTel 01432 555010";
    expect(await open(outlookMessage({ text, attachments: [note] }))).toMatchObject({
      documents: [{ name: note.name }],
      setAside: [{ name: "Message text", why: "message_text" }],
    });
  });
});

test("every member that is not read is named, with the reason", async () => {
  const parts = [
    { name: "logo.png", bytes: logo, inline: true },
    { name: "", bytes: "BEGIN:VCALENDAR", type: "text/calendar" },
    { name: "Sam.vcf", bytes: "BEGIN:VCARD" },
    { name: "prices.bin", bytes: "no known kind" },
  ];
  const invoice = { name: "note.pdf", bytes: await holding(Buffer.from("<a/>"), "data.xml") };
  const { setAside, skipped } = await open(clearSigned(...parts, invoice));
  expect(setAside.map(({ name, why }) => `${name}: ${why}`)).toEqual([
    "logo.png: logo",
    "attachment 2: calendar",
    "Sam.vcf: contact",
    "data.xml: text",
    "attachment 6: digital_signature",
    "Message text: message_text",
  ]);
  expect(skipped).toMatchObject([{ name: "prices.bin", code: "unsupported_type" }]);
  await expect(open(message(...parts))).rejects.toThrow(/prices\.bin.*logo\.png, attachment 2, Sam\.vcf/);
});

test.each([
  ["encrypted_message", "S/MIME", () => smime(enveloped())],
  [
    "encrypted_message",
    "PGP",
    () => message({ name: "", bytes: "Version: 1", type: "application/pgp-encrypted" }),
  ],
  ["damaged_file", "half a winmail.dat", () => winmail({ attachments: [note, note] }).subarray(0, -200)],
  ["damaged_file", "half a signed message", () => signed(entity(plainNote)).subarray(0, -200)],
  ["damaged_file", "half a .msg", () => outlookMessage({ attachments: [note] }).subarray(0, -1500)],
])("%s is the refusal of %s", async (code, _, make) => {
  await expect(open(make())).rejects.toMatchObject({
    code,
    message: expect.stringContaining("from the yard"),
  });
});

test("PDFs nest no deeper than archives do", async () => {
  let nested = pdf;
  for (let depth = 0; depth <= MAX_NESTING; depth++) nested = await holding(nested);
  const { documents, skipped } = await open(nested);
  expect(documents).toHaveLength(MAX_NESTING + 1);
  expect(skipped).toMatchObject([{ code: "too_large" }]);
});

test("a stored page keeps its document, whatever else is found in its file later", async () => {
  const file = save(
    message({ name: "image.png", bytes: snip, inline: true }, { name: "image.png", bytes: png }),
  );
  const inFormat11 = { name: "image.png", mimeType: "image/png", extension: "png", pageCount: 1 };
  for (const stored of [[inFormat11], [{ ...inFormat11, route: [1] }]]) {
    const cut = await reader.cutDocument([{ file, stored, document: 0, index: 0 }]);
    expect(png.equals(cut.bytes)).toBe(true);
  }
});
