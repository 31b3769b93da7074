import { isGoodsinError } from "@/lib/errors";
import { MAX_MEMBERS } from "../../limits";
import { readXml } from "../../xml/read-xml";
import { sourceFromBytes, type FileSource, type FileType } from "../file-source";
import { describePdf } from "../pdf";
import { damagedFile, tooManyMembers } from "../refusals";
import type { ContainerMember } from "./member";
import { mimeMembers } from "./mime";
import { outlookMembers } from "./outlook";
import { signedMembers } from "./smime";
import { tnefMembers } from "./tnef";
import { zipMembers } from "./zip";

/** By extension. Stored routes are indexes into these lists, so a new kind of member goes at the end of one. */
const LISTERS: Record<string, (content: FileSource) => Promise<ContainerMember[]>> = {
  zip: zipMembers,
  eml: mimeMembers,
  mime: mimeMembers,
  msg: outlookMembers,
  dat: tnefMembers,
  p7m: signedMembers,
  pdf: async (content) => (await describePdf(content)).attachments,
  xml: async (content) => (await readXml(content)).attachments,
};

export function mayHoldMembers({ extension }: FileType): boolean {
  return extension in LISTERS;
}

const asDamage =
  (name: string) =>
  (error: unknown): never => {
    throw isGoodsinError(error) ? error : damagedFile(name, error);
  };

export async function listMembers(content: FileSource, type: FileType): Promise<ContainerMember[]> {
  const members = await LISTERS[type.extension]!(content).catch(asDamage(content.name));
  if (members.length > MAX_MEMBERS) throw tooManyMembers(content.name);
  return members;
}

export async function openMember(member: ContainerMember): Promise<FileSource> {
  return sourceFromBytes(member.name, await member.unpack().catch(asDamage(member.name)));
}
