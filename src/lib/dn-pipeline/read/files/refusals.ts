import { GoodsinError } from "@/lib/errors";
import { MAX_INVOICE_LINES } from "@/lib/ledger";
import { shorten } from "@/lib/text";
import {
  inMegabytes,
  MAX_FILE_BYTES,
  MAX_IMAGE_PIXELS,
  MAX_MEMBERS,
  MAX_PAGE_LETTERS,
  MAX_PAGES,
  MAX_XML_BYTES,
  MAX_XML_DEPTH,
  MAX_XML_ELEMENTS,
} from "../limits";

const USABLE = "a PDF, a photo, a scan or an e-invoice";
const MAX_NAMED = 10;

export function emptyFile(name: string): GoodsinError {
  return new GoodsinError("empty_file", `${name} is empty. Scan or save it again.`);
}

export function damagedFile(name: string, cause?: unknown): GoodsinError {
  const message = `${name} is damaged or was cut short. Ask for it again, or scan it again.`;
  return new GoodsinError("damaged_file", message, { cause });
}

export function passwordLocked(name: string): GoodsinError {
  return new GoodsinError("password_locked", `${name} needs a password. Save a copy without one.`);
}

export function encryptedMessage(name: string): GoodsinError {
  const message = `${name} is encrypted, and goodsin has no key. Open it in your mail program, and send what is attached.`;
  return new GoodsinError("encrypted_message", message);
}

export function unsupportedType(name: string, extension: string | undefined): GoodsinError {
  const kind = extension
    ? `a .${extension} file, which goodsin cannot read`
    : "not a kind of file that goodsin reads";
  return new GoodsinError("unsupported_type", `${name} is ${kind}. Send ${USABLE} instead.`);
}

export function tooLarge(name: string, limit: string): GoodsinError {
  return new GoodsinError("too_large", `${name} ${limit}. Send it in smaller parts.`);
}

export function tooManyBytes(name: string): GoodsinError {
  return tooLarge(name, `is over the limit of ${inMegabytes(MAX_FILE_BYTES)}`);
}

export function tooManyPixels(name: string): GoodsinError {
  const message = `${name} is over the limit of ${MAX_IMAGE_PIXELS / 1e6} megapixels. Scan it at 300 dpi.`;
  return new GoodsinError("too_large", message);
}

export function tooManyLetters(pageNumber: number): GoodsinError {
  const message = `Page ${pageNumber} has more than ${MAX_PAGE_LETTERS.toLocaleString("en-GB")} letters. Print it on several pages.`;
  return new GoodsinError("too_large", message);
}

export function tooManyMembers(name: string): GoodsinError {
  return tooLarge(name, `holds more than ${MAX_MEMBERS.toLocaleString("en-GB")} files`);
}

export function tooManyPages(name: string): GoodsinError {
  const message = `${name} has more than ${MAX_PAGES.toLocaleString("en-GB")} pages. Send it in smaller parts.`;
  return new GoodsinError("too_many_pages", message);
}

export function otherXml(name: string): GoodsinError {
  const formats = "Factur-X, ZUGFeRD, XRechnung, or a UBL invoice, credit note or despatch advice";
  return new GoodsinError(
    "unsupported_type",
    `${name} is XML of a kind that goodsin cannot read. It reads ${formats}.`,
  );
}

export function faultyXml(name: string, fault: string): GoodsinError {
  const message = `${name} is faulty XML (${shorten(fault, 200)}). Ask the supplier for it again.`;
  return new GoodsinError("damaged_file", message);
}

export const xmlWithDoctype = (name: string): GoodsinError =>
  faultyXml(name, "it has a DOCTYPE, which no e-invoice has");

function overXmlLimit(name: string, limit: string): GoodsinError {
  return new GoodsinError("too_large", `${name} ${limit}. Ask the supplier for a smaller file, or a PDF.`);
}

export const xmlTooLarge = (name: string): GoodsinError =>
  overXmlLimit(name, `is over the limit of ${inMegabytes(MAX_XML_BYTES)} for XML`);

export const xmlTooDeep = (name: string): GoodsinError =>
  overXmlLimit(name, `has XML elements more than ${MAX_XML_DEPTH} deep`);

export const tooManyElements = (name: string): GoodsinError =>
  overXmlLimit(name, `has more than ${MAX_XML_ELEMENTS.toLocaleString("en-GB")} XML elements`);

export function tooManyLines(name: string): GoodsinError {
  const message = `${name} has more than ${MAX_INVOICE_LINES.toLocaleString("en-GB")} lines. Ask the supplier to split it.`;
  return new GoodsinError("too_large", message);
}

/** A sentence to add to a refusal, which names the first few of the members that were passed over. */
export function notRead(names: string[]): string {
  const more = names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : "";
  return names.length > 0 ? ` Not read: ${names.slice(0, MAX_NAMED).join(", ")}${more}.` : "";
}

export function nothingUsable(name: string): GoodsinError {
  return new GoodsinError("nothing_usable", `${name} holds no document. Attach ${USABLE}.`);
}
