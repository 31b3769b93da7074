import { GoodsinError, isGoodsinError } from "@/lib/errors";
import type { FileContents, ListedDocument, MemberSetAside, UnlessNote } from "../../model/file-contents";
import { kindOfXml } from "../../model/xml-document";
import {
  inMegabytes,
  MAX_FILE_BYTES,
  MAX_MEMBERS,
  MAX_NESTING,
  MAX_PAGES,
  MAX_UNPACKED_BYTES,
  MAX_XML_BYTES,
} from "../limits";
import type { SourceFile } from "../reader";
import { mayBeXmlDocument } from "../xml/formats";
import { pagesOf } from "../xml/page-rows";
import { pairWithPdfs, withOwnXml } from "../xml/pair-with-pdfs";
import { readXml } from "../xml/read-xml";
import { hasRowsOfPrint, isLogoSized, setAsideByName } from "./clutter";
import { listMembers, mayHoldMembers, openMember } from "./containers/list-members";
import type { ContainerMember } from "./containers/member";
import { detectFileType, sourceFromFile, startOf, type FileSource, type FileType } from "./file-source";
import { countImagePages, imageSize, isImage } from "./image";
import { describePdf } from "./pdf";
import * as refusals from "./refusals";

export interface DocumentListing {
  contents: Required<FileContents>;
  /** The documents that format 11 found. It stored no routes, so its pages are numbered through these. */
  inFormat11: ListedDocument[];
}

interface Walk extends DocumentListing {
  name: string;
  unpackedBytes: number;
  memberCount: number;
}

/** Where a file lies in the original, and what its container says of it. */
interface Place {
  route: number[];
  isInFormat11: boolean;
  unlessNote?: UnlessNote;
}

const FORMAT_11_CONTAINERS = ["zip", "eml"];

/** Finds every document in a file, and checks that none is damaged. */
export async function listDocuments(file: SourceFile): Promise<DocumentListing> {
  const content = sourceFromFile(file);
  const type = await requireSupportedType(content);
  const contents: Walk["contents"] = { ...type, documents: [], skipped: [], setAside: [] };
  const walk: Walk = { name: content.name, contents, inFormat11: [], unpackedBytes: 0, memberCount: 0 };
  await visit(walk, content, type, { route: [], isInFormat11: true });
  contents.documents = await pairWithPdfs(file, contents.documents);
  if (contents.documents.length > 0) return { contents, inFormat11: walk.inFormat11 };

  // A refused file has no stored contents, so its message names what was in it.
  const [first, ...others] = contents.skipped;
  const { code, message } = first ?? refusals.nothingUsable(content.name);
  const passedOver = refusals.notRead([...others, ...contents.setAside].map(({ name }) => name));
  throw new GoodsinError(code, `${first ? `In ${content.name}: ` : ""}${message}${passedOver}`);
}

export async function requireSupportedType(content: FileSource): Promise<FileType> {
  if (content.sizeBytes === 0) throw refusals.emptyFile(content.name);
  if (content.sizeBytes > MAX_FILE_BYTES) throw refusals.tooManyBytes(content.name);
  const type = await detectFileType(content);
  if (type?.extension === "xml" && !mayBeXmlDocument(startOf(content))) throw refusals.otherXml(content.name);
  if (type && (isImage(type) || mayHoldMembers(type))) return type;
  throw refusals.unsupportedType(content.name, type?.extension);
}

async function visit(walk: Walk, content: FileSource, type: FileType, place: Place): Promise<void> {
  const add = (details: Partial<ListedDocument> & { pageCount: number }): void => {
    const { route, unlessNote } = place;
    const document = { name: content.name, ...type, route, ...(unlessNote && { unlessNote }), ...details };
    walk.contents.documents.push(document);
    if (place.isInFormat11 && !details.xml) walk.inFormat11.push(document);
    checkLimits(walk);
  };
  if (isImage(type)) return add({ pageCount: await countImagePages(content, type) });

  const isInFormat11 = place.isInFormat11 && FORMAT_11_CONTAINERS.includes(type.extension);
  const inside = { route: place.route, isInFormat11 };
  if (type.extension === "xml") {
    const { document, attachments } = await readXml(content);
    const gross = document.type === "invoice" ? document.gross : null;
    const xml = { route: place.route, kind: kindOfXml(document), number: document.number, gross };
    add({ pageCount: pagesOf(document).length, xml });
    return attachments.length > 0 ? visitMembers(walk, content, attachments, inside) : undefined;
  }
  if (type.extension !== "pdf") return visitMembers(walk, content, await listMembers(content, type), inside);

  const { pageCount, attachments, isPortfolio } = await describePdf(content);
  if (attachments.length === 0) return add({ pageCount });
  const { documents } = walk.contents;
  const at = documents.length;
  add({ pageCount, hasAttachments: true, ...(isPortfolio && { unlessNote: "cover" }) });
  await visitMembers(walk, content, attachments, inside);
  if (!isPortfolio) documents.push(...withOwnXml(documents.splice(at), attachments.length));
}

/** Why a member is set aside unopened. One that is named as text may be an e-invoice, so its content decides. */
function whyUnopened({ name, sizeBytes, setAside }: ContainerMember): MemberSetAside | undefined {
  const why = setAsideByName(name);
  const mayBeInvoice = why === "text" && (sizeBytes <= MAX_XML_BYTES || /\.xml$/i.test(name));
  return setAside ?? (mayBeInvoice ? undefined : why);
}

async function visitMembers(
  walk: Walk,
  container: FileSource,
  members: ContainerMember[],
  { route, isInFormat11 }: Place,
): Promise<void> {
  if (route.length >= MAX_NESTING) {
    throw refusals.tooLarge(container.name, `is inside more than ${MAX_NESTING - 1} messages or archives`);
  }
  const reasons = members.map(whyUnopened);
  walk.memberCount += members.length;
  for (const [index, member] of members.entries())
    if (!reasons[index]) walk.unpackedBytes += member.sizeBytes;
  checkLimits(walk);
  for (const [index, member] of members.entries()) {
    const why = reasons[index];
    const isNamedAsText = setAsideByName(member.name) === "text";
    try {
      if (why) walk.contents.setAside.push({ name: member.name, why });
      else
        await visitMember(walk, member, {
          route: [...route, index],
          isInFormat11: isInFormat11 && !isNamedAsText,
        });
    } catch (error) {
      checkLimits(walk);
      if (!isGoodsinError(error)) throw error;
      if (isNamedAsText && ["unsupported_type", "empty_file"].includes(error.code))
        walk.contents.setAside.push({ name: member.name, why: "text" });
      else walk.contents.skipped.push({ name: member.name, code: error.code, message: error.message });
    }
  }
}

async function visitMember(walk: Walk, member: ContainerMember, place: Place): Promise<void> {
  if (member.sizeBytes > MAX_FILE_BYTES) throw refusals.tooManyBytes(member.name);
  const content = await openMember(member);
  const type = await requireSupportedType(content);
  const visitUnsure = (unlessNote: UnlessNote): Promise<void> =>
    visit(walk, content, type, { route: place.route, isInFormat11: false, unlessNote });

  if (member.isBody) return visitUnsure("message_text");
  if (!isImage(type) || !isLogoSized(await imageSize(content, type), member.inline))
    return visit(walk, content, type, place);
  if (await hasRowsOfPrint(content, type)) return visitUnsure("logo");
  walk.contents.setAside.push({ name: member.name, why: "logo" });
}

function checkLimits({ name, contents, unpackedBytes, memberCount }: Walk): void {
  if (memberCount > MAX_MEMBERS) throw refusals.tooManyMembers(name);
  if (unpackedBytes > MAX_UNPACKED_BYTES) {
    throw refusals.tooLarge(name, `unpacks to more than ${inMegabytes(MAX_UNPACKED_BYTES)}`);
  }
  const pages = contents.documents.reduce((total, { pageCount }) => total + pageCount, 0);
  if (pages > MAX_PAGES) throw refusals.tooManyPages(name);
}
