import { PDFDocument, StandardFonts } from "@cantoo/pdf-lib";
import { lastMonth } from "./books";

/** A digital open-item statement of last month. Each entry is its type, its number and its signed amount. */
export async function statementPdf({ supplier, entries, balance }): Promise<Uint8Array> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  const page = pdf.addPage([595, 842]);
  const put = (text, x, top, size = 10) => page.drawText(text, { x, y: 842 - top, size, font });
  put(supplier, 50, 60, 16);
  put("14 Canal Street, Leeds", 50, 78);
  put("STATEMENT", 400, 60, 16);
  put(`Date: ${lastMonth(28, "d MMM yyyy")}`, 400, 110);
  const rows = [
    ["Date", "Type", "Reference", "Amount"],
    ...entries.map((entry) => [lastMonth(10, "d MMM yyyy"), ...entry]),
    ["", "", "Balance due", balance],
  ];
  for (const [at, row] of rows.entries())
    for (const [column, text] of row.entries()) put(text, 50 + column * 130, 200 + at * 20);
  return pdf.save();
}
