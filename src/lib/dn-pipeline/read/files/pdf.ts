import { randomUUID } from "node:crypto";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Canvas } from "@napi-rs/canvas";
import type { PageViewport, PDFDocumentProxy, PDFPageProxy } from "pdfjs-dist";
import sharp from "sharp";
import { clamp } from "../../model/statistics";
import type { Raster } from "../picture/raster";
import { fromSharp } from "../picture/sharp";
import { cacheLast } from "./cache-last";
import { attachmentName, memberOf, type ContainerMember } from "./containers/member";
import type { FileSource } from "./file-source";
import { damagedFile, passwordLocked } from "./refusals";

type Pdfjs = typeof import("pdfjs-dist");

interface OpenPdf {
  document: PDFDocumentProxy;
  fetchedBytes: number;
}

interface PdfDescription {
  pageCount: number;
  attachments: ContainerMember[];
  /** A portfolio's documents are its attachments, and its own page is usually only a cover. */
  isPortfolio: boolean;
}

interface EmbeddedFile {
  filename: string;
  content: Uint8Array | null;
}

/** A PDF is opened with different font options for extracting text and for rendering. */
export type PdfUse = "text" | "picture";

const PDFJS_FOLDER = dirname(createRequire(import.meta.url).resolve("pdfjs-dist/package.json"));
const READ_WHOLE_BYTES = 4 * 1024 * 1024;
/** pdf.js keeps every byte that it has fetched, so a long stack is opened afresh now and then. */
const REOPEN_AFTER_BYTES = 8 * 1024 * 1024;
const SMALL_FILE_BYTES = 256 * 1024;
const TAIL_BYTES = 256 * 1024;
const POINTS_PER_INCH = 72;
/** Enough for two metres of till roll. Without a cap, a very narrow page would be rendered at any length. */
const MAX_SIDE_PIXELS = 16_000;
/**
 * These options tell pdf.js that a browser will draw the glyphs, so it skips tracing outlines that text
 * extraction does not need.
 */
const WITHOUT_OUTLINES = {
  disableFontFace: false,
  useSystemFonts: false,
  ownerDocument: { fonts: new Set() } as unknown as Document,
};

const cachedPdf = cacheLast<OpenPdf>(({ document }) => document.destroy());
let reopenings = 0;
let pdfjsLoading: Promise<Pdfjs> | undefined;

/** Loads pdf.js on first use. The bundler would hoist a static import, and load pdf.js even for a photo. */
export function loadPdfjs(): Promise<Pdfjs> {
  return (pdfjsLoading ??= importPdfjs());
}

async function importPdfjs(): Promise<Pdfjs> {
  const [{ push }, { stringify, parse }] = [Array.prototype, JSON];
  const pdfjs = await import("pdfjs-dist/legacy/build/pdf.mjs");
  await import(pathToFileURL(join(PDFJS_FOLDER, "legacy", "build", "pdf.worker.mjs")).href);
  // pdf.js and its worker replace these built-ins with slow polyfills, for cases (frozen arrays, raw JSON)
  // that never arise here.
  Array.prototype.push = push;
  Object.assign(JSON, { stringify, parse });
  // With WITHOUT_OUTLINES, pdf.js expects the browser's FontFace class.
  Object.assign(globalThis, { FontFace: class {} });
  return pdfjs;
}

export async function describePdf(content: FileSource): Promise<PdfDescription> {
  // pdf.js rebuilds what it can of a file that was cut short, and would lose pages without a word.
  const tail = content.read(Math.max(0, content.sizeBytes - TAIL_BYTES)).toString("latin1");
  const end = tail.lastIndexOf("%%EOF");
  if (end < 0 || /\d\s+obj\b/.test(tail.slice(end))) throw damagedFile(content.name);
  const { document } = await getPdf(content, content.path ?? randomUUID(), "text");
  if (document.numPages === 0) throw damagedFile(content.name);
  const attachments = await attachmentsOf(document);
  const info = attachments.length > 0 ? (await document.getMetadata()).info : {};
  const isPortfolio = "IsCollectionPresent" in info && info.IsCollectionPresent === true;
  return { pageCount: document.numPages, attachments, isPortfolio };
}

/** The files that are attached to the document, and then those that are pinned to its pages. */
async function attachmentsOf(document: PDFDocumentProxy): Promise<ContainerMember[]> {
  const files = Object.values<EmbeddedFile>((await document.getAttachments()) ?? {});
  for (let number = 1; number <= document.numPages; number++) {
    // A page that cannot be opened is no reason to refuse its file. It fails when it is read.
    const annotations: { file?: EmbeddedFile }[] = await document
      .getPage(number)
      .then((page) => page.getAnnotations())
      .catch(() => []);
    files.push(...annotations.flatMap(({ file }) => file ?? []));
  }
  return files.map(({ filename, content }, index) =>
    memberOf(attachmentName(filename, index), content ?? new Uint8Array()),
  );
}

/** Runs `take` on one page of a PDF. `key` identifies the document in the cache of the open PDF. */
export async function withPdfPage<T>(
  content: FileSource,
  key: string,
  index: number,
  use: PdfUse,
  take: (page: PDFPageProxy) => Promise<T>,
): Promise<T> {
  const pdf = await getPdf(content, key, use);
  const page = await pdf.document.getPage(index + 1).catch((error: unknown) => {
    throw damagedFile(content.name, error);
  });
  // Without DecompressionStream, pdf.js uses its own inflater, which halves the time for a small file.
  const { DecompressionStream } = globalThis;
  if (content.sizeBytes <= SMALL_FILE_BYTES) Object.assign(globalThis, { DecompressionStream: undefined });
  try {
    return await take(page);
  } finally {
    Object.assign(globalThis, { DecompressionStream });
    page.cleanup();
    if (pdf.fetchedBytes > REOPEN_AFTER_BYTES) reopenings++;
  }
}

/**
 * The viewport for about `dpi`. Its size is bounded, since some programs give a photo's page one point for
 * each pixel.
 */
export function viewportAt(page: PDFPageProxy, dpi: number, rotation: number): PageViewport {
  const natural = page.getViewport({ scale: dpi / POINTS_PER_INCH });
  const area = natural.width * natural.height;
  const a4Pixels = 8.27 * 11.69 * dpi * dpi;
  const byArea = Math.sqrt(clamp(area, a4Pixels / 2.1, a4Pixels * 1.5) / area);
  const scale = natural.scale * Math.min(byArea, MAX_SIDE_PIXELS / Math.max(natural.width, natural.height));
  return page.getViewport({ scale, rotation });
}

export async function renderPdfPage(page: PDFPageProxy, dpi: number, turn = 0): Promise<Raster> {
  const { createCanvas } = await import("@napi-rs/canvas");
  const viewport = viewportAt(page, dpi, (page.rotate + turn) % 360);
  const [width, height] = [Math.max(1, Math.round(viewport.width)), Math.max(1, Math.round(viewport.height))];
  const canvas: Canvas = createCanvas(width, height);
  await page.render({ canvas: canvas as unknown as HTMLCanvasElement, viewport }).promise;
  return rasterOfCanvas(canvas);
}

export const standardFontPath = (name: string): string => join(PDFJS_FOLDER, "standard_fonts", name);

export function rasterOfCanvas(canvas: Canvas): Promise<Raster> {
  const { width, height } = canvas;
  // A copy: the canvas's own memory can be freed while sharp is still reading it.
  const pixels = canvas.getContext("2d").getImageData(0, 0, width, height).data;
  return fromSharp(sharp(pixels, { raw: { width, height, channels: 4 } }).removeAlpha());
}

/**
 * Whether a page has no text at all. Asking first avoids fetching a scan's operator list, which decodes its
 * image. The question slows a digital page by a third, so a small file is checked only if it names a
 * scanner's image filter.
 */
export async function isImageOnlyPage(page: PDFPageProxy, content: FileSource): Promise<boolean> {
  const possible =
    content.sizeBytes > SMALL_FILE_BYTES ||
    /\/(CCITTFax|JBIG2|DCT|JPX)Decode/.test(content.read().toString("latin1"));
  return possible && (await page.getTextContent()).items.length === 0;
}

/**
 * Call it after rendering. pdf.js silently omits an image that it cannot decode, so a damaged scan would look
 * blank.
 */
export function hasBrokenImage(page: PDFPageProxy): boolean {
  return [...page.objs].some(([, image]) => image === null);
}

function getPdf(content: FileSource, key: string, use: PdfUse): Promise<OpenPdf> {
  return cachedPdf(`${reopenings} ${use} ${key}`, () => openPdf(content, use));
}

async function openPdf(content: FileSource, use: PdfUse): Promise<OpenPdf> {
  const pdfjs = await loadPdfjs();
  const opened = { fetchedBytes: 0 };
  const range = new pdfjs.PDFDataRangeTransport(content.sizeBytes, null);
  range.requestDataRange = (start, end) => {
    const bytes = new Uint8Array(content.read(start, end));
    opened.fetchedBytes += bytes.length;
    queueMicrotask(() => range.onDataRange(start, bytes));
  };
  const folder = (name: string): string => `${join(PDFJS_FOLDER, name)}/`;
  const loading = pdfjs.getDocument({
    ...(content.sizeBytes > READ_WHOLE_BYTES
      ? { range, rangeChunkSize: 4096, disableAutoFetch: true, disableStream: true }
      : { data: new Uint8Array(content.read()) }),
    ...(use === "text" ? WITHOUT_OUTLINES : {}),
    standardFontDataUrl: folder("standard_fonts"),
    cMapUrl: folder("cmaps"),
    cMapPacked: true,
    // Without the WebAssembly decoders, a JPEG 2000 scan renders blank, with no error.
    wasmUrl: folder("wasm"),
    iccUrl: folder("iccs"),
    isEvalSupported: false,
    verbosity: pdfjs.VerbosityLevel.ERRORS,
  });
  try {
    const document = await loading.promise;
    return Object.assign(opened, { document, fetchedBytes: 0 });
  } catch (error) {
    await loading.destroy();
    const locked = error instanceof Error && error.name === "PasswordException";
    throw locked ? passwordLocked(content.name) : damagedFile(content.name, error);
  }
}
