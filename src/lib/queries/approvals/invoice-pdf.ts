/** One PDF of an invoice: its approvals and lines, its orders, its own pages, and its tickets. */
import type { PDFDocument } from "@cantoo/pdf-lib";
import { PAGES, type Page, type Pipeline } from "@/lib/dn-pipeline";
import type { Person } from "@/lib/people";
import { pagePicture, type Download } from "../documents/downloads";
import { loadApprovalView } from "./approval-view";
import { pdfSections } from "./pdf-sections";
import { A4_POINTS, addSections } from "./pdf-tables";
import type { TicketView } from "./tickets";

/** The PDF is built in memory, where each picture takes about 150 kB. */
const MAX_PDF_PICTURES = 600;
const PICTURE_PIXELS = 1600;
const PICTURES_AT_ONCE = 4;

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
  const pictured = new Set([view, ...view.tickets].flatMap(({ pageIds }) => pageIds).slice(0, maxPictures));
  const picturesOf = ({ pageIds }: TicketView): string => {
    if (pageIds.length === 0) return "No document";
    return pageIds.every((id) => pictured.has(id))
      ? "Follows"
      : `NOT SHOWN: this PDF holds ${maxPictures} pictures at most`;
  };

  const pdf = await (await import("@cantoo/pdf-lib")).PDFDocument.create({ updateMetadata: false });
  await addSections(pdf, pdfSections(view, picturesOf));
  await addPictures(pdf, pipeline, [...pictured]);
  return { name: `${view.supplier} ${view.number}.pdf`, mimeType: "application/pdf", body: await pdf.save() };
}
