import type { XmlKind } from "./xml-document";

/** Why a member of a message, an archive or a PDF is no document. */
export type MemberSetAside =
  "logo" | "message_text" | "digital_signature" | "calendar" | "contact" | "text" | "system_file";

/** What a document is taken for if its page turns out to hold no note. `cover` is a PDF portfolio's. */
export type UnlessNote = "logo" | "message_text" | "cover";

/** The XML of an e-invoice or a despatch advice, and enough of it to tell which pages show it. */
export interface ListedXml {
  route: number[];
  kind: XmlKind;
  number: string | null;
  gross: string | null;
}

export interface ListedDocument {
  name: string;
  mimeType: string;
  extension: string;
  pageCount: number;
  /** The index of the member to open at each level of nesting. Absent from what format 11 stored. */
  route?: number[];
  /** A PDF with other files inside it than its own XML. */
  hasAttachments?: boolean;
  unlessNote?: UnlessNote;
  /** What a PDF shows, or what the pages of an XML file are drawn from. */
  xml?: ListedXml;
}

export interface FileContents {
  /** The type that the content shows. */
  mimeType: string;
  extension: string;
  documents: ListedDocument[];
  /** Members that may be documents and could not be opened. */
  skipped: { name: string; code: string; message: string }[];
  /** Members that are no documents. Absent from what format 11 stored. */
  setAside?: { name: string; why: MemberSetAside }[];
}

export type Rotation = 0 | 90 | 180 | 270;
