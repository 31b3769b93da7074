import type { PageXml } from "./xml-document";

/** In the units of its page's `width` and `height`, from the top left of the upright page. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Word {
  text: string;
  box: Box;
  /** The lowest confidence among the word's characters, from 0 to 1. A trusted text layer gives 1. */
  confidence: number;
  /** What a second, independent reading made of the same place. Absent where none was asked for. */
  second?: string;
  /** Written by hand, not printed. */
  handwritten?: boolean;
  /** At an angle to the page's rows, as a rubber stamp's words are. */
  slanted?: boolean;
}

/** Ink that is not print. Whether it changes a figure is for extraction to judge. */
export interface PenMark {
  box: Box;
  /**
   * `tick` only where the shape is surely a tick; `stroke` is a line through or across print; `writing` is
   * ink over a figure, or ink of a pen's size that was not read, which may be a signature or a logo.
   */
  shape: "tick" | "stroke" | "writing";
}

/** Text that somebody attached to a PDF's page, and that is not drawn on it. */
export interface PdfComment {
  text: string;
  box: Box;
}

export interface PageReading {
  /** `text_layer` is a PDF's own visible text. `single_reader` is Tesseract alone, without the models. */
  source: "text_layer" | "two_readers" | "single_reader";
  width: number;
  height: number;
  /** Split at spaces, in no promised order. Empty for a blank page. */
  words: Word[];
  penMarks: PenMark[];
  /** Places with ink that was not made out, or not read: the whole of a blurred page, the rest of long terms. */
  unread: Box[];
  comments?: PdfComment[];
  /** On the first page of an e-invoice or a despatch advice. */
  xml?: PageXml;
  /** On a scan or a photo, the version of the reader that read it. */
  readerVersion?: string;
  /** Made in the reader's process. Absent from pages that format 11 stored. */
  layout?: StoredLayout;
}

/** A page's rows, cells and labels, as indexes into its words. `layout/stored-layout.ts` writes and reads it. */
export interface StoredLayout {
  version: number;
  /** The height of the page's ordinary letters. */
  size: number;
  /** Rows of cells of tokens. A token is a word, a part of that word and, on a scan, its levelled place. */
  rows: ([word: number, part: number] | [word: number, part: number, x: number, y: number])[][][];
  /** Tokens and cells are counted through the page, in the order of `rows`. */
  labels: {
    meanings: string[];
    tokens: number[];
    cell: number;
    leads: boolean;
    places: { tokens: number[]; side: "inline" | "right" | "below"; cost: number }[];
    /** Which of `places`, or -1. */
    value: number;
  }[];
}
