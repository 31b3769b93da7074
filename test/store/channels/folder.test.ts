import {
  appendFile,
  mkdir,
  readdir,
  readFile,
  rename,
  rm,
  symlink,
  truncate,
  utimes,
  writeFile,
} from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readFileVersion, lstatOrNull, fileVersion, FileChangedError } from "@/lib/channels/folder/disk";
import { watchFolder } from "@/lib/channels/folder/watch";
import { listChannelHealth } from "@/lib/channels/health";
import { validateWatchFolder } from "@/lib/channels/run";
import { MAX_FILE_BYTES } from "@/lib/dn-pipeline/read/limits";
import { BLOCKS, CEMENT, notesPdf } from "../../support/paper";
import { scratchFolder } from "../../support/store";
import { startFirm } from "../../support/firm";
import { manualClock } from "./manual-clock";

/** goodsin's 30 s of quiet, after the poll that sees a change. */
const QUIET_MS = 32_000;

const firm = await startFirm();

async function watch(folder, onBatch = () => {}) {
  const [clock, stopping] = [manualClock(), new AbortController()];
  const done = watchFolder({ store: firm.store, signal: stopping.signal, onBatch }, folder, clock);
  const stop = () => (stopping.abort(), done);
  onTestFinished(stop);
  await clock.advance(0);

  /** Lets this much time pass, and gives the folder's batches once they have settled. */
  async function batchesAfter(ms) {
    await clock.advance(ms);
    await firm.settle();
    const rows = await firm.rows("dn_batches", "origin.folder = {:folder}", { folder });
    return Promise.all(rows.map(({ id }) => firm.batch(id)));
  }
  return { folder, scan: join(folder, "scan.pdf"), batchesAfter, stop };
}

const watchNewFolder = async (onBatch?) => watch(await scratchFolder(), onBatch);

const statusesOf = (batches) =>
  batches.map(({ files, candidates }) => files[0].error?.code ?? candidates[0].status);

async function postedLines({ number }) {
  const notes = await firm.rows("dn_batch_notes", 'number = {:number} && stage = "posted"', { number });
  const lines = notes.map(({ id }) =>
    firm.rows("delivery_note_items", "delivery_note.batch_note = {:id}", { id }),
  );
  return (await Promise.all(lines)).map(({ length }) => length);
}

async function twoPageNote(numbered = false) {
  const note = await firm.newNote();
  const pages = [BLOCKS, CEMENT].map((item, at) => ({
    ...note,
    lines: [{ ...item, quantity: 20 }],
    page: numbered && `${at + 1} of 2`,
  }));
  return { note, firstPage: await notesPdf(pages[0]), whole: await notesPdf(...pages) };
}

test("a file made empty and written in three parts, 8 s apart, is taken once and whole", async () => {
  const { note, whole } = await twoPageNote(true);
  const { scan, batchesAfter } = await watchNewFolder();
  await writeFile(scan, "");
  const third = Math.ceil(whole.length / 3);
  for (const part of [0, 1, 2]) {
    expect(await batchesAfter(8000)).toEqual([]);
    await appendFile(scan, whole.subarray(part * third, (part + 1) * third));
  }
  expect(await batchesAfter(29_000)).toEqual([]);

  const batches = await batchesAfter(3000);
  expect(statusesOf(batches)).toEqual(["posted"]);
  expect(await postedLines(note)).toEqual([2]);
  expect(await readFile(scan)).toEqual(Buffer.from(whole));
});

test("a one-page PDF that is soon replaced by its two-page version never posts as the whole", async () => {
  const { note, firstPage, whole } = await twoPageNote();
  const { scan, batchesAfter } = await watchNewFolder();
  await writeFile(scan, firstPage);
  expect(await batchesAfter(20_000)).toEqual([]);
  await writeFile(scan, whole);

  const batches = await batchesAfter(QUIET_MS);
  // Neither page is numbered and each has a place to sign, so a person confirms that they are one note.
  expect(batches).toMatchObject([{ candidates: [{ reasons: ["doubtful_grouping"], lines: [{}, {}] }] }]);
  expect(await postedLines(note)).toEqual([]);
});

test("a version that comes after the first has posted goes to review as a differing repeat", async () => {
  const { note, firstPage, whole } = await twoPageNote();
  const { scan, batchesAfter } = await watchNewFolder();
  await writeFile(scan, firstPage);
  await batchesAfter(QUIET_MS);
  await writeFile(scan, whole);

  const batches = await batchesAfter(QUIET_MS);
  expect(statusesOf(batches)).toEqual(["posted", "needs_review"]);
  expect(await firm.candidate(batches[1].candidates[0].id)).toMatchObject({
    reasons: expect.arrayContaining(["duplicate"]),
    urgent: true,
  });
  expect(await postedLines(note)).toEqual([1]);
});

test("a first page that says there is a second does not post, however long it lies alone", async () => {
  const { note, firstPage, whole } = await twoPageNote(true);
  const { scan, batchesAfter } = await watchNewFolder();
  await writeFile(scan, firstPage);
  await batchesAfter(QUIET_MS);
  await writeFile(scan, whole);

  const [part, later] = await batchesAfter(QUIET_MS);
  expect(part.candidates[0].reasons).toEqual(["missing_page"]);
  expect(later.candidates[0]).toMatchObject({ reasons: ["duplicate"], lines: [{}, {}] });
  expect(await postedLines(note)).toEqual([]);
});

test("the same note by folder and by upload at once posts once", async () => {
  const note = await firm.newNote();
  const bytes = await notesPdf(note);
  let upload;
  const { scan, batchesAfter } = await watchNewFolder(
    () => (upload ??= firm.sendFiles({ "same.pdf": bytes })),
  );
  await writeFile(scan, bytes);

  const [scanned] = await batchesAfter(QUIET_MS);
  const uploadId = await upload;
  await firm.settle();
  const uploaded = await firm.batch(uploadId);
  expect(statusesOf([scanned, uploaded]).sort()).toEqual(["needs_review", "posted"]);
  expect(await postedLines(note)).toEqual([1]);
});

test("a reused name is a new note, and a file that is moved, touched or met after a restart is not", async () => {
  const [first, second, third] = [await firm.newNote(), await firm.newNote(), await firm.newNote()];
  const { folder, scan, batchesAfter, stop } = await watchNewFolder();
  const setDate = () => utimes(scan, 1e9, 1e9);
  await writeFile(scan, await notesPdf(first)).then(setDate);
  await batchesAfter(QUIET_MS);
  await writeFile(scan, await notesPdf(second)).then(setDate);
  await batchesAfter(QUIET_MS);
  await stop();

  await mkdir(join(folder, "done", "2026"), { recursive: true });
  await rename(scan, join(folder, "done", "2026", "old.pdf"));
  await writeFile(join(folder, "done", "2026", "while down.pdf"), await notesPdf(third));
  const batches = await (await watch(folder)).batchesAfter(QUIET_MS);
  expect(batches.map(({ candidates }) => candidates[0].number)).toEqual(
    [first, second, third].map(({ number }) => number),
  );
  expect(statusesOf(batches)).toEqual(["posted", "posted", "posted"]);
});

test("temporary files and links are passed over, bad files block nothing, and nothing is removed", async () => {
  const [folder, outside] = [await scratchFolder(), await scratchFolder()];
  const pdf = await notesPdf(await firm.newNote());
  for (const name of [".hidden.pdf", "~$note.pdf", "scan.pdf.part", "SCAN01.TMP", "Thumbs.db"])
    await writeFile(join(folder, name), name);
  await writeFile(join(outside, "private.pdf"), "private");
  await symlink(join(outside, "private.pdf"), join(folder, "link.pdf"));
  await symlink(outside, join(folder, "linked folder"));
  await writeFile(join(folder, "empty.pdf"), "");
  await writeFile(join(folder, "cut.pdf"), pdf.subarray(0, 500));
  await writeFile(join(folder, "huge.pdf"), "x").then(() =>
    truncate(join(folder, "huge.pdf"), MAX_FILE_BYTES + 1),
  );
  await writeFile(
    Buffer.from(join(folder, "f\xfcr.pdf"), process.platform === "linux" ? "latin1" : "utf8"),
    pdf,
  );
  const before = await readdir(folder);
  const { batchesAfter } = await watch(folder);

  // An empty file is given ten minutes.
  expect(statusesOf(await batchesAfter(10 * 60_000)).sort()).toEqual([
    "damaged_file",
    "empty_file",
    "posted",
    "too_large",
  ]);
  expect(await readdir(folder)).toEqual(before);
});

test("a file that is written to while it is being copied is not kept as a mixture", async () => {
  const folder = await scratchFolder();
  const path = join(folder, "scan.pdf");
  await writeFile(path, Buffer.alloc(1 << 20));
  const copy = async () => {
    for await (const chunk of readFileVersion(folder, path, fileVersion(await lstatOrNull(path))))
      await writeFile(path, chunk, { flag: "r+" });
  };
  await expect(copy()).rejects.toBeInstanceOf(FileChangedError);
});

test("a folder that goes away shows as down until it is back, and so does one that nobody watches", async () => {
  const { folder, scan, batchesAfter } = await watchNewFolder();
  const health = async (nowMs?) =>
    (await listChannelHealth(firm.store, nowMs)).find(({ name }) => name === folder);
  expect(await health()).toMatchObject({ trouble: null });
  await rm(folder, { recursive: true });
  await batchesAfter(2000);
  expect((await health()).trouble).toMatch(/not there/);

  await mkdir(folder);
  await writeFile(scan, await notesPdf(await firm.newNote()));
  expect(statusesOf(await batchesAfter(QUIET_MS))).toEqual(["posted"]);
  expect(await health()).toMatchObject({ trouble: null, lastError: expect.stringMatching(/not there/) });
  expect((await health(Date.now() + 6 * 60_000)).trouble).toMatch(/still set to watch it/);
});

test("goodsin does not watch its own data, which holds its secrets", async () => {
  const folder = await scratchFolder();
  expect(() => validateWatchFolder(folder, join(folder, "data"), () => {})).toThrow(/own data/);
  expect(validateWatchFolder(folder, `${folder}-data`, () => {})).toBe(folder);
});
