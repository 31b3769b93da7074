import type { SourceFile } from "../reader";
import { type Member, membersOf } from "./containers";
import { type Content, contentOfBytes, contentOfFile, type FileType, typeOf } from "./content";
import { keepLatest } from "./recent";
import { damagedFile } from "./refusals";

/** Where a listed document is, and what it is. */
export interface DocumentPlace extends FileType {
  file: SourceFile;
  route: number[];
  pageCount: number;
}

const latestMembers = keepLatest<Member[]>();
const latestContent = keepLatest<Content>();

export function keyOf({ file, route }: Pick<DocumentPlace, "file" | "route">): string {
  return [...route, file.path].join(" ");
}

export function contentAt(place: DocumentPlace): Promise<Content> {
  return latestContent(keyOf(place), () => follow(place.file, place.route));
}

async function follow(file: SourceFile, route: number[]): Promise<Content> {
  if (route.length === 0) return contentOfFile(file);
  const outer = route.slice(0, -1);
  const list = async (): Promise<Member[]> => {
    const container = await follow(file, outer);
    const type = await typeOf(container);
    return type ? membersOf(container, type) : [];
  };
  const member = (await latestMembers(keyOf({ file, route: outer }), list))[route.at(-1)!];
  if (!member) throw damagedFile(file.name);
  return contentOfBytes(member.name, await member.unpack());
}
