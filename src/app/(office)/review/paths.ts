import type { DeskView } from "@/lib/queries";

type NotePart =
  | "post"
  | "reject"
  | "attach"
  | "reopen"
  | "join"
  | "choices"
  | "presence"
  | "pages"
  | "deliveries"
  | "invoice"
  | "match"
  | "kind";

const withQuery = (path: string, query: string): string => (query ? `${path}?${query}` : path);

/** `query` is the queue's filter, which a clerk carries from note to note. */
export const queuePath = (query = ""): string => withQuery("/review", query);
export const notePath = (id: string, query = ""): string => withQuery(`/review/${id}`, query);
export const statementPath = (id: string): string => `/invoices/statements/${id}`;

/** The page that corrects a posted note, filled in from a second copy or a returns note. */
export const correctionPath = (noteId: string, fromId: string): string =>
  `/receipts/${noteId}?from=${fromId}`;

/** The page that adds a late page's lines to a posted note. */
export const latePagePath = (noteId: string, fromId: string): string =>
  `${correctionPath(noteId, fromId)}&as=page`;

export const noteApi = (id: string, part?: NotePart): string => `/api/review/${id}${part ? `/${part}` : ""}`;

/** The URL carries the page's version, since the image changes when the page is rotated and read again. */
export function picturePath({
  id,
  generation,
  stage,
}: {
  id: string;
  generation?: number;
  stage?: string;
}): string {
  return withQuery(`/api/pages/${id}/picture`, generation ? `v=${generation}-${stage}` : "");
}

/** The orders on offer depend on the supplier, so its id is in the URL to vary the cache key. */
export function choicesPath({ id, header }: DeskView): string {
  return `${noteApi(id, "choices")}?for=${header?.supplierId ?? ""}`;
}
