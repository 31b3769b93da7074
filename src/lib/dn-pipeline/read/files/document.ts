import type { ListedDocument } from "../../model/file-contents";
import type { SourceFile } from "../reader";
import { listMembers, mayHoldMembers, openMember } from "./containers/list-members";
import type { ContainerMember } from "./containers/member";
import { type FileSource, sourceFromFile, detectFileType } from "./file-source";
import { cacheLast } from "./cache-last";
import { damagedFile } from "./refusals";

export interface DocumentAddress {
  file: SourceFile;
  route: number[];
}

/** A document inside a file. */
export type DocumentLocation = ListedDocument & DocumentAddress;

const cachedMembers = cacheLast<ContainerMember[]>();
const cachedSource = cacheLast<FileSource>();

export function documentCacheKey({ file, route }: DocumentAddress): string {
  return [...route, file.path].join(" ");
}

export function openDocument(place: DocumentAddress): Promise<FileSource> {
  return cachedSource(documentCacheKey(place), () => openNested(place.file, place.route));
}

async function openNested(file: SourceFile, route: number[]): Promise<FileSource> {
  if (route.length === 0) return sourceFromFile(file);
  const outer = route.slice(0, -1);
  const list = async (): Promise<ContainerMember[]> => {
    const container = await openNested(file, outer);
    const type = await detectFileType(container);
    return type && mayHoldMembers(type) ? listMembers(container, type) : [];
  };
  const member = (await cachedMembers(documentCacheKey({ file, route: outer }), list))[route.at(-1)!];
  if (!member) throw damagedFile(file.name);
  return openMember(member);
}
