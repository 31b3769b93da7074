import { readFile } from "node:fs/promises";
import { PDFDocument } from "@cantoo/pdf-lib";
import { packagePath } from "@/lib/folders";

const SCANS = ["thackray-scan.pdf", "veldacrete-site-copy.pdf", "weighbridge-ticket.pdf"];

/** One PDF of this many scanned pages. */
export async function stackOfScans(pages: number): Promise<Uint8Array> {
  const stack = await PDFDocument.create();
  for (let at = 0; at < pages; at++) {
    const scan = await readFile(packagePath("samples", "paper", SCANS[at % SCANS.length] as string));
    for (const page of await stack.copyPages(await PDFDocument.load(scan), [0])) stack.addPage(page);
  }
  return stack.save();
}
