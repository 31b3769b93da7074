/** Draws the parts that the sample firm's tickets and invoices share. Positions are points from the top left. */
import type { Color, PDFFont, PDFPage } from "@cantoo/pdf-lib";
import { FIRM, type Supplier } from "./firm";

export const [LEFT, RIGHT] = [40, 555];
const WIDTH = 595;
const FIELDS_LEFT = 350;
const ROW = 22;
const INK = "#1a1a1a";
const PEN = "#1b3aa8";

const FONTS = { plain: "Helvetica", bold: "HelveticaBold", typed: "CourierBold" } as const;
type Fonts = Record<keyof typeof FONTS, PDFFont>;

interface TextStyle {
  font?: keyof Fonts;
  size?: number;
  colour?: string;
  /** `x` is where the text ends. */
  isRight?: boolean;
}

export type Column = [heading: string, x: number, align?: "right"];

export class Sheet {
  constructor(
    private readonly page: PDFPage,
    private readonly fonts: Fonts,
    private readonly supplier: Supplier,
    private readonly colourOf: (hex: string) => Color,
  ) {}

  text(text: string, x: number, top: number, style: TextStyle = {}): void {
    const { size = 10, colour = INK, isRight } = style;
    const font = this.fonts[style.font ?? "plain"];
    const left = isRight ? x - font.widthOfTextAtSize(text, size) : x;
    this.page.drawText(text, {
      x: left,
      y: this.page.getHeight() - top,
      size,
      font,
      color: this.colourOf(colour),
    });
  }

  /** Draws an SVG path with a ballpoint, from this point. */
  pen(path: string, x: number, top: number): void {
    const y = this.page.getHeight() - top;
    this.page.drawSvgPath(path, { x, y, borderColor: this.colourOf(PEN), borderWidth: 1.3 });
  }

  fill(colour: string, x: number, top: number, width: number, height: number): void {
    const y = this.page.getHeight() - top - height;
    this.page.drawRectangle({ x, y, width, height, color: this.colourOf(colour) });
  }

  rule(top: number, from = LEFT, to = RIGHT): void {
    this.fill(this.supplier.colour, from, top, to - from, 0.7);
  }

  letterhead(title: string): void {
    const { name, address, phone, vatNumber, colour } = this.supplier;
    this.fill(colour, LEFT, 24, RIGHT - LEFT, 5);
    this.text(name, LEFT, 54, { font: "bold", size: 18, colour });
    this.text(address, LEFT, 70, { size: 9 });
    this.text(`Tel: ${phone}    VAT Reg No: ${vatNumber}`, LEFT, 83, { size: 9 });
    this.text(title, RIGHT, 54, { font: "bold", size: 15, colour, isRight: true });
    this.rule(94);
  }

  /** The firm with one of its addresses, and the labelled fields beside it. */
  heading(caption: string, address: string[], fields: Record<string, string>): void {
    const label = { font: "bold", size: 9, colour: this.supplier.colour } as const;
    this.text(caption, LEFT, 114, label);
    for (const [at, line] of [FIRM.name, ...address].entries()) this.text(line, LEFT, 130 + at * 14);
    for (const [at, [name, value]] of Object.entries(fields).entries()) {
      this.text(name, FIELDS_LEFT, 114 + at * 18, label);
      this.text(value, FIELDS_LEFT + 100, 114 + at * 18, { font: "typed", size: 11 });
    }
  }

  /** Returns the baseline of each row. */
  table(columns: Column[], rows: string[][]): number[] {
    const top = 204;
    this.rule(top - 15);
    this.rule(top + 7);
    for (const [heading, x, align] of columns)
      this.text(heading, x, top, { font: "bold", size: 9, colour: this.supplier.colour, isRight: !!align });
    return rows.map((cells, row) => {
      const baseline = top + (row + 1) * ROW + 3;
      for (const [at, [, x, align]] of columns.entries())
        this.text(cells[at]!, x, baseline, { isRight: !!align });
      return baseline;
    });
  }
}

/** A PDF with a page for each document. Its bytes are the same each time, so sending it again adds nothing. */
export async function pdfOf<T extends { purchase: { supplier: Supplier } }>(
  documents: T[],
  height: number,
  draw: (sheet: Sheet, document: T) => void,
): Promise<Uint8Array> {
  // Loaded here, since it would add a fifth of a second to the start of every command.
  const { colorString, PDFDocument, StandardFonts } = await import("@cantoo/pdf-lib");
  const colourOf = (hex: string): Color => colorString(hex).rgb;
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const embedded = Object.entries(FONTS).map(([name, font]) => [
    name,
    pdf.embedStandardFont(StandardFonts[font]),
  ]);
  const fonts = Object.fromEntries(embedded) as Fonts;
  for (const document of documents)
    draw(new Sheet(pdf.addPage([WIDTH, height]), fonts, document.purchase.supplier, colourOf), document);
  return pdf.save();
}
