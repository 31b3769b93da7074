import { expect, test } from "vitest";
import { partOfBatch } from "@/lib/queries/batches/batch-part";

const page = (number, changes) => ({
  id: `page${number}`,
  number,
  status: "read",
  candidateId: null,
  setAside: null,
  error: null,
  ...changes,
});
const file = (id, pages, changes = {}) => ({
  id,
  name: `${id}.pdf`,
  status: "split",
  error: null,
  skipped: [],
  setAside: [],
  pages,
  ...changes,
});

/** A stack of 1,000 notes with blank backs, of which every tenth waits, then two bad files and a keyed note. */
const documents = Array.from({ length: 1001 }, (_, at) => ({
  id: `note${at}`,
  kind: "delivery_note",
  ...(at % 10 === 9
    ? { outcome: "needs_review", reasons: ["missing_date"] }
    : { outcome: "posted", reasons: [] }),
}));
const stack = documents
  .slice(0, 1000)
  .flatMap(({ id }, at) => [page(2 * at + 1, { candidateId: id }), page(2 * at + 2, { setAside: "blank" })]);
const files = [
  file("stack", stack),
  file("refused", [], { status: "refused", error: { code: "broken_file", message: "It is broken." } }),
  file("smudged", [page(1, { status: "failed", error: "The reader gave up." })]),
  file("unopened", [], { status: "pending" }),
];
const part = (page, show = "all") => partOfBatch({ id: "batch", files }, documents, { page, show });

function allParts(show) {
  const parts = [part(1, show)];
  while (parts.at(-1).hasMore) parts.push(part(parts.length + 1, show));
  return parts;
}
const idsIn = ({ files, keyed }) =>
  [...files.flatMap((each) => each.documents), ...keyed].map(({ id }) => id);

test("the parts of a long batch are small, and hold each note, set-aside page and file between them", () => {
  const parts = allParts("all");
  expect(parts.flatMap(idsIn)).toEqual(documents.map(({ id }) => id));
  const shownFiles = parts.flatMap((each) => each.files);
  expect(shownFiles.flatMap((each) => each.setAsidePages)).toEqual(stack.filter((each) => each.setAside));
  expect(new Set(shownFiles.map(({ id }) => id))).toEqual(new Set(files.map(({ id }) => id)));
  for (const each of parts) expect(JSON.stringify(each).length).toBeLessThan(10_000);
});

test("every part has the whole batch's counts, its reasons for review and its bad files", () => {
  for (const each of [...allParts("all"), ...allParts("waiting")]) {
    expect(each.counts).toEqual({ posted: 901, needs_review: 100, refused: 1 });
    expect(each.waiting).toMatchObject({
      firstId: "note9",
      reasons: [{ reason: "missing_date", count: 100 }],
    });
    expect(each.files.filter(({ id }) => ["refused", "smudged"].includes(id))).toMatchObject([
      { error: { code: "broken_file" } },
      { unreadable: [{ message: "The reader gave up.", pageNumbers: [1] }] },
    ]);
  }
  expect(part(3).files[0]).toMatchObject({ pageCount: 2000, pagesToRead: 0 });
});

test("the notes that wait can be listed alone, and a page past the end gives the last", () => {
  const waiting = documents.filter(({ outcome }) => outcome === "needs_review");
  expect(allParts("waiting").flatMap(idsIn)).toEqual(waiting.map(({ id }) => id));
  expect(part(9, "waiting")).toEqual(part(2, "waiting"));
});
