/** One PDF of an invoice: its approvals and lines, its orders, its own pages, and its tickets. */
import type { PDFDocument } from "@cantoo/pdf-lib";
import { PAGES, type Page, type Pipeline } from "@/lib/dn-pipeline";
import { EVENT_NAMES, INVOICE_TYPES, priceOn, type AgreedOrder } from "@/lib/ledger/pure";
import type { Person } from "@/lib/people";
import { pagePicture, type Download } from "../documents/downloads";
import { loadApprovalView, type ApprovalView, type TicketView } from "./approval-view";

/** The PDF is built in memory, where each picture takes about 150 kB. */
const MAX_PDF_PICTURES = 600;
const PICTURE_PIXELS = 1600;
const PICTURES_AT_ONCE = 4;
const A4_POINTS: [number, number] = [595, 842];
const MARGIN_POINTS = 40;
const FONT_POINTS = 9;
const LINE_POINTS = 13;
/** A line breaks only at a space, and this many letters always fit on one. */
const LONG_WORD = /\S{55}(?=\S)/gu;

const joined = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(", ");

function summaryOf(view: ApprovalView): Record<string, string[]> {
  const { type, number, supplier, date, currency, amount, enteredBy, changedBy, shares, events } = view;
  const steps = [
    ...events.map(({ at, kind, by, authority, job, amount, comment }) =>
      joined(
        `${at.slice(0, 16).replace("T", " ")} UTC`,
        EVENT_NAMES[kind],
        by?.name,
        authority,
        job,
        `${currency} ${amount}`,
        comment && `"${comment}"`,
      ),
    ),
    ...shares.flatMap(({ approved, job, amount }) =>
      approved ? [] : `Waits for approval: ${job}, ${currency} ${amount}`,
    ),
  ];
  return {
    [`${INVOICE_TYPES[type]} ${number}`]: [
      joined(supplier, date, `${currency} ${amount} without VAT`, view.isWithdrawn && "WITHDRAWN"),
      joined(enteredBy && `Entered by ${enteredBy}`, changedBy[0] && `changed by ${changedBy.join(" and ")}`),
    ],
    Approvals: steps.length > 0 ? steps : ["It needs none."],
    Lines: view.lines.map(
      ({ line, description, quantity, unitPrice, amount, jobs, status, remark, missing }) =>
        joined(
          `${line}. ${description}`,
          `${quantity} at ${unitPrice}`,
          amount,
          ...jobs,
          status,
          remark,
          missing[0] && `not received: ${missing.join(" ")}`,
        ),
    ),
  };
}

const orderText = (order: AgreedOrder, { date }: ApprovalView): [string, string[]] => [
  `Order ${order.number} of ${order.date}`,
  order.lines.map((line) => {
    const price = priceOn(line, date);
    const quantity = [line.ordered ?? "call-off", line.unit].filter(Boolean).join(" ");
    return joined(`${line.line}. ${line.description}`, quantity, price && `at ${order.currency} ${price}`);
  }),
];

const ticketText = ({ number, date, orderNumber, lines }: TicketView, remark: string | false): string =>
  joined(
    number,
    date,
    orderNumber,
    ...lines.map(({ quantity, unit, description }) =>
      [quantity, unit, description].filter(Boolean).join(" "),
    ),
    remark,
  );

/** Helvetica has the letters of western Europe, and any other is printed as "?". */
async function addText(pdf: PDFDocument, sections: Record<string, string[]>): Promise<void> {
  const { breakTextIntoLines, StandardFonts } = await import("@cantoo/pdf-lib");
  const [plain, bold] = [
    await pdf.embedFont(StandardFonts.Helvetica),
    await pdf.embedFont(StandardFonts.HelveticaBold),
  ];
  const [width, height] = A4_POINTS;
  let [page, y] = [pdf.addPage(A4_POINTS), height - MARGIN_POINTS];
  for (const [title, paragraphs] of Object.entries(sections)) {
    for (const [at, paragraph] of [title, ...paragraphs].entries()) {
      const font = at === 0 ? bold : plain;
      const widthOf = (text: string): number => font.widthOfTextAtSize(text, FONT_POINTS);
      const text = paragraph.replace(/[\s\p{Cc}]+/gu, " ").replace(LONG_WORD, "$& ");
      for (const line of breakTextIntoLines(text, [" "], width - 2 * MARGIN_POINTS, widthOf)) {
        if (y < MARGIN_POINTS) [page, y] = [pdf.addPage(A4_POINTS), height - MARGIN_POINTS];
        page.drawText(line, { x: MARGIN_POINTS, y, font, size: FONT_POINTS });
        y -= LINE_POINTS;
      }
    }
    y -= LINE_POINTS;
  }
}

/** Pages go in as the readers' pictures, so no sender's PDF is parsed here or passed on. */
async function addPictures(pdf: PDFDocument, pipeline: Pipeline, pageIds: string[]): Promise<void> {
  const { default: sharp } = await import("sharp");
  const pictureOf = async (id: string): Promise<Uint8Array> => {
    const page: Page = await pipeline.store.get(PAGES, id, "page");
    const small = sharp(await pagePicture(pipeline, page))
      .resize(PICTURE_PIXELS, PICTURE_PIXELS, { fit: "inside", withoutEnlargement: true })
      .jpeg({ quality: 70 });
    return new Uint8Array(await small.toBuffer());
  };
  for (let at = 0; at < pageIds.length; at += PICTURES_AT_ONCE)
    for (const jpeg of await Promise.all(pageIds.slice(at, at + PICTURES_AT_ONCE).map(pictureOf))) {
      const image = await pdf.embedJpg(jpeg);
      const size = image.scaleToFit(A4_POINTS[1], A4_POINTS[1]);
      pdf.addPage([size.width, size.height]).drawImage(image, size);
    }
}

export async function invoicePdf(
  pipeline: Pipeline,
  person: Person,
  invoiceId: string,
  maxPictures = MAX_PDF_PICTURES,
): Promise<Download> {
  const view = await loadApprovalView(pipeline.store, person, invoiceId);
  const tickets = [
    ...new Map(view.lines.flatMap(({ tickets }) => tickets).map((each) => [each.id, each])).values(),
  ];
  const pictured = new Set([view, ...tickets].flatMap(({ pageIds }) => pageIds).slice(0, maxPictures));
  const remarkOn = ({ pageIds }: TicketView): string | false =>
    pageIds.length === 0
      ? "no document"
      : !pageIds.every((id) => pictured.has(id)) &&
        `NOT SHOWN: this PDF holds ${maxPictures} pictures at most`;

  const pdf = await (await import("@cantoo/pdf-lib")).PDFDocument.create({ updateMetadata: false });
  await addText(pdf, {
    ...summaryOf(view),
    ...Object.fromEntries(view.orders.map((order) => orderText(order, view))),
    Tickets: tickets.length > 0 ? tickets.map((ticket) => ticketText(ticket, remarkOn(ticket))) : ["None."],
  });
  await addPictures(pdf, pipeline, [...pictured]);
  return { name: `${view.supplier} ${view.number}.pdf`, mimeType: "application/pdf", body: await pdf.save() };
}
