/** Lays headings, sentences and tables out on A4 pages. */
import type { PDFDocument, PDFFont } from "@cantoo/pdf-lib";

export const A4_POINTS: [number, number] = [595, 842];
const MARGIN_POINTS = 40;
const WIDTH_POINTS = A4_POINTS[0] - 2 * MARGIN_POINTS;
const FONT_POINTS = 9;
const TITLE_POINTS = 12;
const LINE_POINTS = 12;
const PADDING_POINTS = 4;
/** A title is not left at the foot of a page, with less than this under it. */
const SECTION_START_POINTS = 8 * LINE_POINTS;

export interface PdfColumn {
  title: string;
  /** Its share of the page's width, beside the other columns'. */
  width: number;
  right?: boolean;
}

export interface PdfSection {
  title: string;
  sentences?: string[];
  /** A cell is a text, or several that each start a line. */
  table?: { columns: PdfColumn[]; rows: (string | string[])[][] };
}

interface Cell {
  lines: string[];
  x: number;
  width: number;
  right?: boolean;
}

/** Helvetica has the letters of western Europe, and any other is printed as "?". */
export async function addSections(pdf: PDFDocument, sections: PdfSection[]): Promise<void> {
  const { breakTextIntoLines, grayscale, StandardFonts } = await import("@cantoo/pdf-lib");
  const plain = await pdf.embedFont(StandardFonts.Helvetica);
  const bold = await pdf.embedFont(StandardFonts.HelveticaBold);
  const top = A4_POINTS[1] - MARGIN_POINTS;
  let [page, y] = [pdf.addPage(A4_POINTS), top];

  /** Starts a page unless this much fits on the present one, and says whether it did. */
  function makeRoom(height: number): boolean {
    if (y - height >= MARGIN_POINTS) return false;
    [page, y] = [pdf.addPage(A4_POINTS), top];
    return true;
  }

  /** Breaks at spaces, and within a word only where that is wider than its cell. */
  function wrap(text: string, width: number, font: PDFFont, size = FONT_POINTS): string[] {
    const widthOf = (part: string): number => font.widthOfTextAtSize(part, size);
    return breakTextIntoLines(text.replace(/[\s\p{Cc}]+/gu, " "), [" "], width, widthOf)
      .flatMap((line) => breakTextIntoLines(line.trim(), [""], width, widthOf))
      .filter(Boolean);
  }

  function addText(text: string, font: PDFFont, size: number): void {
    for (const line of wrap(text, WIDTH_POINTS, font, size)) {
      makeRoom(LINE_POINTS);
      page.drawText(line, { x: MARGIN_POINTS, y: y - size, font, size });
      y -= size + PADDING_POINTS;
    }
  }

  function cellsOf(columns: PdfColumn[], texts: (string | string[])[], font: PDFFont): Cell[] {
    const scale = WIDTH_POINTS / columns.reduce((sum, { width }) => sum + width, 0);
    let x = MARGIN_POINTS;
    return columns.map((column, at) => {
      const width = column.width * scale - 2 * PADDING_POINTS;
      const lines = [texts[at]!].flat().flatMap((text) => wrap(text, width, font));
      const cell = { lines, x: x + PADDING_POINTS, width, right: column.right };
      x += column.width * scale;
      return cell;
    });
  }

  /** A row stays on one page where it can. `startPage` repeats the table's heading. */
  function addRow(cells: Cell[], font: PDFFont, startPage?: () => void): void {
    const count = Math.max(...cells.map(({ lines }) => lines.length));
    if (makeRoom(Math.min((count + 1) * LINE_POINTS, SECTION_START_POINTS))) startPage?.();
    y -= PADDING_POINTS;
    for (let at = 0; at < count; at++) {
      if (makeRoom(LINE_POINTS)) startPage?.();
      for (const { lines, x, width, right } of cells) {
        const line = lines[at];
        if (!line) continue;
        const indent = right ? width - font.widthOfTextAtSize(line, FONT_POINTS) : 0;
        page.drawText(line, { x: x + indent, y: y - FONT_POINTS, font, size: FONT_POINTS });
      }
      y -= LINE_POINTS;
    }
    y -= PADDING_POINTS;
    const [start, end] = [
      { x: MARGIN_POINTS, y },
      { x: MARGIN_POINTS + WIDTH_POINTS, y },
    ];
    page.drawLine({ start, end, thickness: 0.5, color: grayscale(font === bold ? 0 : 0.75) });
  }

  for (const { title, sentences = [], table } of sections) {
    makeRoom(SECTION_START_POINTS);
    addText(title, bold, TITLE_POINTS);
    for (const sentence of sentences) addText(sentence, plain, FONT_POINTS);
    if (table?.rows.length) {
      const { columns, rows } = table;
      const heading = cellsOf(
        columns,
        columns.map((column) => column.title),
        bold,
      );
      const addHeading = (): void => addRow(heading, bold);
      addHeading();
      for (const row of rows) addRow(cellsOf(columns, row, plain), plain, addHeading);
    }
    y -= LINE_POINTS + PADDING_POINTS;
  }
}
