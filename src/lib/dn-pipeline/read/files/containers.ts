import { buffer } from "node:stream/consumers";
import PostalMime from "postal-mime";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { MAX_MEMBERS } from "../limits";
import type { Content, FileType } from "./content";
import { damagedFile, passwordLocked, tooManyMembers } from "./refusals";

/** One file inside a message or an archive. */
export interface Member {
  name: string;
  /** As declared. Unpacking fails where it is more. */
  sizeBytes: number;
  /** Shown in the body of a message, as a logo or a pasted photo is. */
  inline: boolean;
  unpack(): Promise<Uint8Array>;
}

/** Every name is stored with its file, and a ZIP allows 64 KB for each. Both ends say what a member is. */
const shortened = (name: string): string => name.replace(/^(.{40}).{2,}(.{100})$/su, "$1…$2");

export function isContainer({ extension }: FileType): boolean {
  return extension === "zip" || extension === "eml";
}

export async function membersOf(content: Content, type: FileType): Promise<Member[]> {
  const list = type.extension === "zip" ? archiveMembers : messageMembers;
  const members = await list(content).catch((error: unknown) => {
    throw damagedFile(content.name, error);
  });
  if (members.length > MAX_MEMBERS) throw tooManyMembers(content.name);
  return members;
}

async function messageMembers(content: Content): Promise<Member[]> {
  const { attachments } = await PostalMime.parse(content.read(), { forceRfc822Attachments: true });
  return attachments.map((attachment, index) => {
    const bytes = new Uint8Array(attachment.content as ArrayBuffer);
    return {
      name: shortened(attachment.filename || `attachment ${index + 1}`),
      sizeBytes: bytes.length,
      inline: attachment.disposition === "inline" || Boolean(attachment.related),
      unpack: async () => bytes,
    };
  });
}

async function archiveMembers(content: Content): Promise<Member[]> {
  const archive = await yauzl.fromBufferPromise(content.read());
  const members: Member[] = [];
  for await (const entry of archive.eachEntry()) {
    if (!entry.fileName.endsWith("/")) members.push(archiveMember(archive, entry));
    if (members.length > MAX_MEMBERS) break;
  }
  return members;
}

function archiveMember(archive: ZipFile, entry: Entry): Member {
  const name = shortened(entry.fileName);
  return {
    name,
    sizeBytes: entry.uncompressedSize,
    inline: false,
    async unpack() {
      if (entry.isEncrypted()) throw passwordLocked(name);
      try {
        return await buffer(await archive.openReadStreamPromise(entry));
      } catch (error) {
        throw damagedFile(name, error);
      }
    },
  };
}
