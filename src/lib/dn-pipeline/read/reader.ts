import type { Rotation, FileContents, ListedDocument } from "../model/file-contents";
import type { PageReading } from "../model/page-reading";

/** An original on this machine's disk. Its name is for messages and decides nothing. */
export interface SourceFile {
  path: string;
  name: string;
}

/** Where a page is in its original. */
export interface PageAddress {
  /** Which of the file's documents, from 0. A message, an archive or a PDF may hold several. */
  document: number;
  /** Within that document, from 0. */
  index: number;
}

export interface PageRequest extends PageAddress {
  file: SourceFile;
  /** The documents that were stored when the file was opened. A later version may find others in it. */
  stored?: ListedDocument[];
  /** Clockwise from the stored page, where a clerk has chosen it. Otherwise the reader finds it. */
  rotation?: Rotation;
  /** Called in place of OCR, so that it can supply an earlier result. A digital page is quicker to read again. */
  insteadOfOcr?(
    ocr: () => Promise<ReadPage>,
    isUpToDate: (earlier: PageReading) => boolean,
  ): Promise<ReadPage>;
}

export interface PartPicture {
  /** For a part of a shared sheet, an upright JPEG of that part. It stands in for the whole sheet. */
  partPicture?: Uint8Array;
}

export interface ReadPage {
  reading: PageReading;
  /** The turn that was applied, clockwise from the stored page. */
  rotation: Rotation;
  /** A JPEG of the page as the boxes describe it. Null for a digital page, which `drawPage` draws. */
  picture: Uint8Array | null;
}

export interface NoteDocument {
  bytes: Uint8Array;
  mimeType: string;
  extension: string;
}

export type PhotoProblem = "blurred" | "glare" | "dark" | "cut_off" | "too_small";

export interface PhotoCheck {
  /** Empty where the photo is good enough to read. */
  problems: PhotoProblem[];
  /** From the photo's EXIF. */
  position: { latitude: number; longitude: number } | null;
}

/** Everything that opens a user's file, all of it in other processes and under a time limit. */
export interface Reader {
  /** How many pages are worth reading at once. */
  readonly parallelPages: number;
  /** Throws a GoodsinError that names the file and the cause where the file is refused. */
  open(file: SourceFile): Promise<FileContents>;
  readPage(request: PageRequest): Promise<ReadPage>;
  /** A JPEG of a digital page. Does not wait behind pages that are being read. */
  drawPage(request: PageRequest): Promise<Uint8Array>;
  /** Just these pages: the untouched document where they are all of one, otherwise a PDF. */
  cutDocument(pages: (PageRequest & PartPicture)[]): Promise<NoteDocument>;
  /**
   * Checks a photo's quality, without OCR or waiting behind it. Refuses what `open` refuses, and finds no
   * problem in a PDF.
   */
  checkPhoto(file: SourceFile): Promise<PhotoCheck>;
  /** A warning, with the cause and the cure, if scans are being read without the OCR models. Otherwise null. */
  modelWarning(): Promise<string | null>;
  /** Why the scans that this reader has read were read without the fast recogniser. Otherwise null. */
  speedWarning(): string | null;
  close(): Promise<void>;
}
