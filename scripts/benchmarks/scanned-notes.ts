/** Stacks of scanned notes that should all post, with their orders. Drawing them needs poppler. */
import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";
import { PDFDocument, StandardFonts } from "@cantoo/pdf-lib";
import pLimit from "p-limit";
import sharp from "sharp";
import { generateDigitalNotes } from "./digital-notes";
import type { Bench } from "./harness";

export interface Stacks {
  files: string[];
  /** CSV files, by what `goodsin import` calls them. */
  tables: { suppliers?: string; sites?: string; orders?: string };
  /** How many lines should post, where that is known. */
  lineCount?: number;
}

/** With this address and small print a note has about 150 words, as real ones do. */
const ADDRESS = ["Deliver to:", "Ashgrove Primary School, Gate 2", "88 Mill Road, Wakefield WF1 4QT"];
const SMALL_PRINT = [
  "Please check the goods before you sign. Shortage or damage must be noted on this sheet and confirmed to the",
  "branch in writing within three working days. Goods remain our property until they have been paid for in full.",
  "Pallets are charged for unless they are returned in good condition. Vehicles leave the public highway at the",
  "risk of the customer, who must provide a firm and level place to unload. All goods are supplied subject to",
  "our conditions of sale. Telephone 0113 496 0142. Open from Monday to Friday, and Saturday morning.",
];

/** `count` stacks of `pages` one-page notes, in grey at 200 dpi, crooked and grainy, and every tenth upside down. */
export async function scannedStacks(bench: Bench, count: number, pages: number): Promise<Stacks> {
  const { files: notes, orders, lineCount } = await generateDigitalNotes(bench, count * pages);
  const scans = await pLimit(2).map(notes, (note, at) => scanOf(bench, note, at));
  const files: string[] = [];
  for (let at = 0; at < count; at++) {
    const stack = await PDFDocument.create();
    for (const scan of scans.splice(0, pages)) {
      const image = await stack.embedJpg(scan);
      const size = image.scale(72 / 200);
      stack.addPage([size.width, size.height]).drawImage(image, size);
    }
    files.push(await bench.file(`stack-${at + 1}.pdf`, await stack.save()));
  }
  return { files, tables: { orders }, lineCount };
}

async function scanOf(bench: Bench, note: string, at: number): Promise<Uint8Array> {
  const pdf = await PDFDocument.load(await readFile(note));
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  pdf.getPage(0).drawText(ADDRESS.join("\n"), { x: 50, y: 720, size: 10, lineHeight: 14, font });
  pdf.getPage(0).drawText(SMALL_PRINT.join("\n"), { x: 50, y: 120, size: 9, lineHeight: 12, font });
  const path = await bench.file(`print-${at}.pdf`, await pdf.save());
  const { stdout: print } = await promisify(execFile)("pdftoppm", ["-r", "200", "-gray", "-jpeg", path], {
    encoding: "buffer",
  });
  const { data, info } = await sharp(print)
    .rotate((at % 10 === 9 ? 180 : 0) + 1.5 * Math.sin(at + 1), { background: "white" })
    .toColourspace("b-w")
    .raw()
    .toBuffer({ resolveWithObject: true });
  for (let pixel = 0, noise = at + 1; pixel < data.length; pixel++) {
    noise = Math.imul(noise, 1664525) + 1013904223;
    data[pixel] = 20 + data[pixel]! * 0.85 + (noise >>> 28);
  }
  const scan = sharp(data, { raw: { width: info.width, height: info.height, channels: 1 } });
  return new Uint8Array(await scan.toColourspace("b-w").jpeg({ quality: 65 }).toBuffer());
}
