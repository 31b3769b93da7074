import { closeSync, openSync, readSync, statSync } from "node:fs";
import { fileTypeFromBuffer, fileTypeFromFile } from "file-type";
import type { SourceFile } from "../reader";
import { mayBeXmlDocument } from "../xml/formats";

/** A file's bytes, fetched in pieces so that a long stack is never in memory whole. */
export interface FileSource {
  name: string;
  sizeBytes: number;
  /** Returns a copy of the bytes, which the caller may keep or transfer. */
  read(start?: number, end?: number): Buffer;
  /** The path on disk. Absent for a member of a message or an archive. */
  path?: string;
}

export interface FileType {
  mimeType: string;
  extension: string;
}

export const PDF: FileType = { mimeType: "application/pdf", extension: "pdf" };
export const XML: FileType = { mimeType: "application/xml", extension: "xml" };
const MESSAGE: FileType = { mimeType: "message/rfc822", extension: "eml" };
/** A message's content without its envelope, which is what a signature wraps. */
const MIME_ENTITY: FileType = { mimeType: "multipart/mixed", extension: "mime" };
const OUTLOOK_MESSAGE: FileType = { mimeType: "application/vnd.ms-outlook", extension: "msg" };
const MAGIC_NUMBERS: [RegExp, FileType][] = [
  [/^255044462d/, PDF],
  [/^789f3e22/, { mimeType: "application/ms-tnef", extension: "dat" }],
  // An ASN.1 sequence that opens with the identifier of signed, enveloped or authenticated enveloped data.
  [
    /^30(..){1,5}06(092a864886f70d01070[23]|0b2a864886f70d0109100117)/,
    { mimeType: "application/pkcs7-mime", extension: "p7m" },
  ],
];
/** Word and Excel files are compound files too, but only a message has streams with this name. */
const OUTLOOK_STREAM = Buffer.from("__substg1.0_", "utf16le");
const SNIFFED_BYTES = 64 * 1024;

export function sourceFromFile({ path, name }: SourceFile): FileSource {
  const sizeBytes = statSync(path).size;
  return {
    name,
    path,
    sizeBytes,
    read(start = 0, end = sizeBytes) {
      const bytes = Buffer.alloc(Math.max(0, Math.min(end, sizeBytes) - start));
      // The file is open only during a read, so that the caller can delete it on Windows too.
      const descriptor = openSync(path, "r");
      try {
        readSync(descriptor, bytes, { position: start });
      } finally {
        closeSync(descriptor);
      }
      return bytes;
    },
  };
}

export function sourceFromBytes(name: string, bytes: Uint8Array): FileSource {
  return { name, sizeBytes: bytes.length, read: (start, end) => Buffer.from(bytes.subarray(start, end)) };
}

/**
 * Detects the type from the bytes. The file-type library does not recognise the formats of e-mail, a PDF with
 * leading junk, or XML without a declaration.
 */
export async function detectFileType(content: FileSource): Promise<FileType | undefined> {
  const start = content.read(0, 20).toString("hex");
  const known = MAGIC_NUMBERS.find(([pattern]) => pattern.test(start));
  if (known) return known[1];
  // file-type gets the whole file, since a TIFF's directory may be at its end.
  const sniffing = content.path ? fileTypeFromFile(content.path) : fileTypeFromBuffer(content.read());
  const found = await sniffing.catch(() => undefined);
  if (found?.ext === "cfb" && content.read().includes(OUTLOOK_STREAM)) return OUTLOOK_MESSAGE;
  if (found) return { mimeType: found.mime, extension: found.ext };
  const text = startOf(content);
  // A truncated TIFF has lost its directory. Report it as damaged, not as an unknown type.
  if (/^(II\*\0|MM\0\*)/.test(text)) return { mimeType: "image/tiff", extension: "tif" };
  if (mayBeXmlDocument(text)) return XML;
  if (isMessage(text)) return MESSAGE;
  if (/%PDF-\d/.test(text.slice(0, 4096))) return PDF;
  return /^(content-[a-z-]+|mime-version):/i.test(text) ? MIME_ENTITY : undefined;
}

export const startOf = (content: FileSource): string => content.read(0, SNIFFED_BYTES).toString("latin1");

function isMessage(text: string): boolean {
  const [headers = ""] = text.trimStart().split(/\r?\n\r?\n/, 1);
  const names = headers.match(/^(from|to|subject|date|received|message-id|mime-version):/gim) ?? [];
  return names.length >= 2;
}
