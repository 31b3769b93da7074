import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { MAX_NOTE_PAGES } from "@/lib/dn-pipeline/model/limits";
import { detectFileType, sourceFromBytes } from "@/lib/dn-pipeline/read/files/file-source";
import { MAX_XML_BYTES, MAX_XML_DEPTH } from "@/lib/dn-pipeline/read/limits";
import { readDrawnPage } from "@/lib/dn-pipeline/read/xml/drawn-page";
import { pagesOf } from "@/lib/dn-pipeline/read/xml/page-rows";
import { readXml } from "@/lib/dn-pipeline/read/xml/read-xml";
import { CEMENT_LINE, ciiInvoice, inEnvelope, ubl, ublInvoice } from "../../support/e-invoices";

const source = (xml) => sourceFromBytes("bill", Buffer.from(xml));
const read = async (xml) => (await readXml(source(xml))).document;

test.each(["UTF-8", "UTF-16", "windows-1252", "ISO-8859-15"])(
  "XML in %s is known by its content",
  async (name) => {
    const xml = ublInvoice({ seller: "Größe € GmbH" }).replace("UTF-8", name);
    const bytes = iconv.encode(xml, name, { addBOM: true });
    expect(await detectFileType(source(bytes))).toMatchObject({ extension: "xml" });
    expect((await read(bytes)).seller.names).toEqual(["Größe € GmbH"]);
  },
);

test("XML needs no declaration, even where its text looks like a PDF's", async () => {
  expect(await detectFileType(source(ciiInvoice({ seller: "%PDF-1.7" })))).toMatchObject({
    extension: "xml",
  });
});

test("an element in another namespace is not taken for the invoice's own", async () => {
  const xml = ublInvoice().replace("<b:ID>", '<ID xmlns="urn:example">wrong</ID><b:ID>');
  expect((await read(xml)).number).toBe("SI-2041");
});

describe("XML is refused", () => {
  const withDoctype = (doctype, seller) =>
    ublInvoice({ seller }).replace("\n", `<!DOCTYPE Invoice ${doctype}>`);
  const deep = (levels) => ublInvoice({ more: "<a:X>".repeat(levels) + "</a:X>".repeat(levels) });
  test.each([
    ["with an entity", () => withDoctype('[<!ENTITY e "Oakes">]', "&e;"), "damaged_file", /DOCTYPE/],
    ["with a DTD", () => withDoctype('SYSTEM "invoice.dtd"', "Oakes"), "damaged_file", /DOCTYPE/],
    ["when cut short", () => ublInvoice().slice(0, -40), "damaged_file", /line \d+/],
    ["with a comma in a figure", () => ublInvoice({ gross: "528,00" }), "damaged_file", /“528,00”/],
    ["with an exponent", () => ublInvoice({ gross: "1e999999" }), "damaged_file", /not a number/],
    [
      "with a line that has no amount",
      () => ciiInvoice({ lines: [{ ...CEMENT_LINE, net: null }] }),
      "damaged_file",
      /line 1/,
    ],
    ["with two currencies", () => ublInvoice().replace('"GBP">260', '"EUR">260'), "damaged_file", /GBP.*EUR/],
    ["with two documents", () => inEnvelope(ciiInvoice() + ciiInvoice()), "damaged_file", /more than one/],
    ["when it is an order", () => ublInvoice({}, "Order"), "unsupported_type", /It reads Factur-X/],
    ["past the limit of depth", () => deep(MAX_XML_DEPTH), "too_large", /64 deep/],
    ["past the parser's own depth", () => deep(50_000), "too_large", /64 deep/],
    ["past the limit of size", () => Buffer.alloc(MAX_XML_BYTES + 1), "too_large", /25 MB/],
    [
      "past the limit of lines",
      () => ublInvoice({ more: ubl("InvoiceLine/LineExtensionAmount", "1").repeat(4999) }),
      "too_large",
      /5,000 lines/,
    ],
  ])("%s", async (_, make, code, message) => {
    await expect(read(make())).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
  });
});

describe("drawn pages", () => {
  test("hold every line of the longest invoice, and are few enough for one document", async () => {
    const invoice = await read(ublInvoice({ lines: [{ ...CEMENT_LINE, note: "48213" }] }));
    const lines = Array.from({ length: 5000 }, (_, at) => ({ ...invoice.lines[0], code: `C${at}` }));
    const pages = pagesOf({ ...invoice, lines });
    expect(pages.length).toBeLessThanOrEqual(MAX_NOTE_PAGES);
    const codes = pages.flat().flatMap(({ cells }) => cells[0]?.text.match(/^C\d+$/) ?? []);
    expect(codes).toEqual(lines.map(({ code }) => code));
  });

  test("keep a supplier's text as text, inside its own column", async () => {
    const name = `&lt;b&gt;Żwir&lt;/b&gt; &#x202E;${"W".repeat(200)}`;
    const { words } = readDrawnPage(
      pagesOf(await read(ublInvoice({ lines: [{ ...CEMENT_LINE, name }] })))[0],
    );
    const wide = words.filter(({ text }) => text.includes("WWW"));
    expect(words.map(({ text }) => text)).toContain("<b>Żwir</b>");
    expect(wide.map(({ text }) => text).join("")).toBe("W".repeat(200));
    const quantity = words.find(({ text }) => text === "40");
    for (const { box } of wide) expect(box.x + box.width).toBeLessThan(quantity.box.x);
  });
});
