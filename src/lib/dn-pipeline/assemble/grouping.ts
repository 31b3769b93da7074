import type { PrintedKind } from "../model/fields";
import type { ListedXml, UnlessNote } from "../model/file-contents";
import type { PageReading } from "../model/page-reading";

/** A page of a batch that is to be grouped, in the order in which it came. */
export interface UngroupedPage {
  id: string;
  fileId: string;
  /** Which of its file's documents, from 0. */
  document: number;
  /** Within that document, from 0. */
  index: number;
  /** Whether its document is one picture, such as a photo. Only those join across documents. */
  standsAlone: boolean;
  /** True for a part of a sheet that may have been cut in the wrong place. */
  isCutInDoubt?: boolean;
  /** What its document is, if the page shows no sign of a note. */
  unlessNote?: UnlessNote;
  /** The XML that its document shows, or that the page was drawn from. */
  xml?: ListedXml;
  isDrawn?: boolean;
  /** Null where the page failed. */
  reading: PageReading | null;
}

export interface PageGroup {
  /** In reading order. */
  pageIds: string[];
  /** Why a person must confirm which pages belong to it. Null where that is sure. */
  doubt: string | null;
  /** The kind of document that the group's first title names. */
  kind?: PrintedKind;
}

export interface Grouping {
  groups: PageGroup[];
  /** Pages that belong to no note. Every page is in one group or here. */
  setAside: { pageId: string; why: "blank" | "terms" | UnlessNote }[];
}
