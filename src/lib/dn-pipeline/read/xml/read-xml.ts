import { MAX_INVOICE_LINES } from "@/lib/ledger";
import type { XmlDocument } from "../../model/xml-document";
import { attachmentName, type ContainerMember } from "../files/containers/member";
import type { FileSource } from "../files/file-source";
import { faultyXml, otherXml, tooManyLines } from "../files/refusals";
import { readCiiInvoice } from "./cii";
import { KNOWN_NAMESPACES } from "./formats";
import { parseXml, type XmlNode } from "./parse-xml";
import { readUblDespatchAdvice, readUblInvoice } from "./ubl";
import { all, XmlValueError } from "./values";

/** By the name of the root element. */
const READERS = new Map<string, (root: XmlNode) => XmlDocument>([
  ["Invoice", readUblInvoice],
  ["CreditNote", readUblInvoice],
  ["DespatchAdvice", readUblDespatchAdvice],
  ["CrossIndustryInvoice", readCiiInvoice],
  ["CrossIndustryDocument", readCiiInvoice],
]);

const EMBEDDED_FILES = [
  "AdditionalDocumentReference/Attachment/EmbeddedDocumentBinaryObject",
  "SupplyChainTradeTransaction/ApplicableHeaderTradeAgreement/AdditionalReferencedDocument/AttachmentBinaryObject",
];

function embeddedFile({ attributes, text }: XmlNode, index: number): ContainerMember {
  const isDocument = /pdf|image|octet-stream/i.test(attributes.get("mimeCode") ?? "pdf");
  return {
    name: attachmentName(attributes.get("filename"), index),
    sizeBytes: Buffer.byteLength(text, "base64"),
    setAside: isDocument ? undefined : "text",
    unpack: async () => Buffer.from(text, "base64"),
  };
}

/** Reads an e-invoice or a despatch advice, and lists the files that are embedded in it. */
export async function readXml(
  content: FileSource,
): Promise<{ document: XmlDocument; attachments: ContainerMember[] }> {
  const outer = await parseXml(content, KNOWN_NAMESPACES);
  const payloads = outer.name === "StandardBusinessDocument" ? outer.children : [outer];
  const [root, another] = payloads.filter(
    ({ name, namespace }) => READERS.has(name) && KNOWN_NAMESPACES.test(namespace),
  );
  if (!root) throw otherXml(content.name);
  if (another) throw faultyXml(content.name, "its envelope holds more than one document");
  try {
    const document = READERS.get(root.name)!(root);
    const adjustments = document.type === "invoice" ? document.adjustments : [];
    if (document.lines.length + adjustments.length > MAX_INVOICE_LINES) throw tooManyLines(content.name);
    return { document, attachments: EMBEDDED_FILES.flatMap((path) => all(root, path)).map(embeddedFile) };
  } catch (error) {
    throw error instanceof XmlValueError ? faultyXml(content.name, error.message) : error;
  }
}
