import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, stat, truncate, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import tar from "tar-stream";
import { describe, expect, inject, test, vi } from "vitest";
import { openOriginal, ORIGINALS } from "@/lib/dn-pipeline/intake/originals";
import { BATCHES, FILES, PAGES } from "@/lib/dn-pipeline/model/records";
import { checkPipeline } from "@/lib/dn-pipeline/verify/check-pipeline";
import { archiveEntries } from "@/lib/store/backup/archive";
import { makeBackup } from "@/lib/store/backup/backup";
import { backUpIfDue } from "@/lib/store/backup/daily";
import { provenBackupState } from "@/lib/store/backup/prove";
import { backupState } from "@/lib/store/backup/record";
import { checkBackup, restoreBackup } from "@/lib/store/backup/restore";
import { backupsUnder, worthKeeping } from "@/lib/store/backup/series";
import { newId } from "@/lib/store/collection";
import { Lease, withLease } from "@/lib/store/lease";
import { batchScope, LEASES } from "@/lib/store/scope";
import * as snapshots from "@/lib/store/backup/snapshot";
import { storedFilePath } from "@/lib/store/server/data-folder";
import { Transaction } from "@/lib/store/transaction";
import { runGoodsin } from "../../support/command";
import { newDataFolder, send } from "../../support/data-folder";
import { scratchFolder } from "../../support/store";

/** Runs once, just after the next snapshot and before any file is copied. */
function afterNextSnapshot(meanwhile) {
  const { takeSnapshot } = snapshots;
  vi.spyOn(snapshots, "takeSnapshot").mockImplementationOnce(async (...args) => {
    const snapshot = await takeSnapshot(...args);
    await meanwhile();
    return snapshot;
  });
}

const scratch = await scratchFolder();
const firm = await newDataFolder();
const store = firm.open();
const backUp = (target) => makeBackup({ program: inject("pocketBaseProgram"), folder: firm.folder, target });
const titles = async (of) => (await of.list(BATCHES, { sort: "created" })).map(({ title }) => title);

const batchId = await send(store, "first.pdf", "the first original");
const [file] = await store.all(FILES);
const pageId = newId();
const commit = (add) =>
  withLease(store, batchScope(batchId), (lease) => {
    const tx = new Transaction();
    add(tx);
    return lease.commit(tx);
  });
const picture = (text) => new File([text], "page.jpg");
await commit((tx) =>
  tx.create(PAGES, { id: pageId, batch: batchId, file: file.id, stage: "read", picture: picture("before") }),
);

describe("a backup in one file", async () => {
  const archive = join(scratch, "firm.tar");
  const copy = await newDataFolder({ isEmpty: true });

  test("is made while the store is written to, and restores whole, with no lease", async () => {
    let lease;
    afterNextSnapshot(async () => {
      await commit((tx) => tx.update(PAGES, pageId, { picture: picture("read again") }));
      await send(store, "second.pdf", "the second original");
      lease = await Lease.acquire(store, batchScope(batchId));
    });
    expect(await backUp(archive)).toMatchObject({ fileCount: 3, damaged: [] });
    expect(await store.count(LEASES)).toBe(1);
    await lease.release();
    expect((await stat(archive)).mode & 0o077).toBe(0);

    expect(await copy.goodsin("restore", archive)).toMatchObject({ status: 0 });
    const restored = copy.open();
    expect(await titles(restored)).toEqual(["first.pdf", "second.pdf"]);
    expect(await checkPipeline(restored)).toEqual([]);
    expect(await restored.count(LEASES)).toBe(0);
    const page = await restored.find(PAGES, pageId);
    expect(await (await restored.download(PAGES, pageId, page.picture)).text()).toBe("read again");
  });

  test("never overwrites a store unasked or in use, and sets aside the one that it replaces", async () => {
    await send(copy.open(), "since.pdf", "newer than the backup");
    await expect(restoreBackup(archive, copy.folder)).rejects.toMatchObject({ code: "store_exists" });
    const impatient = { replace: true, signal: AbortSignal.timeout(500) };
    await expect(restoreBackup(archive, copy.folder, impatient)).rejects.toThrow();
    expect(await titles(copy.open())).toContain("since.pdf");

    await copy.kill();
    const { setAside } = await restoreBackup(archive, copy.folder, { replace: true });
    // As a crash before the last rename leaves it.
    await rename(copy.folder.database, copy.folder.incomingDatabase);
    expect(await titles(copy.open())).toEqual(["first.pdf", "second.pdf"]);
    expect(await readdir(join(setAside, "store", "pb_data", "storage", "goodsin_dn_originals"))).toHaveLength(
      3,
    );
    await copy.kill();
  });

  /** The archive again, with `change` given each entry's name and bytes. */
  const repacked = (change) => async () => {
    const pack = tar.pack();
    for await (const { name, content } of archiveEntries(archive)) {
      const bytes = await buffer(content);
      const [newName, newBytes] = change(name, bytes) ?? [name, bytes];
      if (newName) pack.entry({ name: newName }, newBytes);
    }
    pack.finalize();
    return buffer(pack);
  };
  const changing = (part, change) =>
    repacked((name, bytes) => (name.includes(part) ? change(name, bytes) : null));
  const spoiltOriginals = changing("original", (name) => [name, "other bytes"]);
  const cutAt = (share) => async () => {
    const bytes = await readFile(archive);
    return bytes.subarray(0, Math.floor(bytes.length * share));
  };

  test.each([
    ["cut short in a file", "backup_damaged", cutAt(0.5)],
    ["cut short between files", "backup_damaged", changing("SHA256SUMS", () => [])],
    [
      "with a changed database",
      "backup_damaged",
      changing("data.db", (name, bytes) => [name, bytes.fill(7, 900, 910)]),
    ],
    ["with no database", "backup_damaged", changing("data.db", () => [])],
    ["with changed originals", "backup_damaged", spoiltOriginals],
    [
      "with a file that would land elsewhere",
      "backup_damaged",
      changing("page", () => ["storage/../../../x", "x"]),
    ],
    [
      "from a newer goodsin",
      "backup_too_new",
      changing("backup.json", (name, bytes) => [
        name,
        JSON.stringify({ ...JSON.parse(bytes), schemaVersion: 999 }),
      ]),
    ],
    ["that is something else", "not_a_backup", () => Buffer.alloc(5000, "%PDF")],
    ["that is empty", "not_a_backup", cutAt(0)],
  ])("%s is refused, and changes nothing", async (_, code, make) => {
    const bad = join(scratch, "bad.tar");
    await writeFile(bad, await make());
    const state = async () => [await readdir(copy.folder.path), (await stat(copy.folder.databaseFile)).ino];
    const before = await state();
    await expect(restoreBackup(bad, copy.folder, { replace: true })).rejects.toMatchObject({ code });
    await expect(checkBackup(bad)).rejects.toMatchObject({ code });
    expect(await state()).toEqual(before);
  });

  test("whose database is whole can be salvaged, and its damage is named", async () => {
    const [bad, salvaged] = [join(scratch, "bad.tar"), await newDataFolder({ isEmpty: true })];
    await writeFile(bad, await spoiltOriginals());
    const { damaged } = await restoreBackup(bad, salvaged.folder, { salvage: true });
    expect(damaged).toEqual([expect.stringContaining("original"), expect.stringContaining("original")]);
    expect(existsSync(salvaged.folder.databaseFile)).toBe(true);
  });

  test("is not written over another file, of no store, or of a firm's own server", async () => {
    expect((await firm.goodsin("backup", archive)).stderr).toMatch(/^file_exists/);
    const backup = ["backup", join(scratch, "none.tar"), "--data", join(scratch, "nowhere")];
    expect((await runGoodsin(backup)).stderr).toMatch(/^no_store/);
    expect((await runGoodsin(backup, { POCKETBASE_URL: "http://127.0.0.1:1" })).stderr).toMatch(
      /^own_server/,
    );
  });
});

describe("the daily backup", () => {
  const disk = join(scratch, "other disk");
  const sharedFiles = async (backup) =>
    (await readdir(join(dirname(backup), "files"), { recursive: true })).filter((name) => name.length > 2);

  test("says that it failed while its disk is away, and is made once that is back", async () => {
    await backUpIfDue(firm.folder, disk);
    expect(await backupState(firm.folder)).toMatchObject({
      isHealthy: false,
      summary: expect.stringMatching(/failed.*connect its disk/),
    });

    await mkdir(disk);
    await backUpIfDue(firm.folder, disk);
    expect(await backupState(firm.folder)).toMatchObject({ isHealthy: true });
    expect(await backupState(firm.folder, Date.now() + 3 * 86_400_000)).toMatchObject({
      isHealthy: false,
      summary: expect.stringContaining("3 days ago"),
    });
  });

  test("is not made twice in a day", async () => {
    const before = await readFile(firm.folder.backupRecord, "utf8");
    await backUpIfDue(firm.folder, disk);
    expect(await readFile(firm.folder.backupRecord, "utf8")).toBe(before);
  });

  test("copies again a shared file that was cut short or changed, and until then is not called sound", async () => {
    const disk = await scratchFolder();
    const { path: first } = await backUp(disk);
    const [one, other] = (await sharedFiles(first)).map((name) => join(dirname(first), "files", name));
    await truncate(one);
    await writeFile(other, (await readFile(other)).reverse());
    expect(await provenBackupState(firm.folder)).toMatchObject({
      isHealthy: false,
      summary: expect.stringContaining("would not restore. 2 of its stored files"),
    });

    expect(await backUp(disk)).toMatchObject({ damaged: [] });
    expect(await provenBackupState(firm.folder)).toMatchObject({ isHealthy: true });
  });

  test("stores each file once, keeps one that the store has lost, and drops what no backup needs", async () => {
    const [first] = await backupsUnder(disk);
    const today = new Date().toISOString().slice(0, 10);
    await rename(first, join(dirname(first), `${today}T000000Z`));
    const { content } = await store.find(ORIGINALS, file.original);
    await rm(storedFilePath(firm.folder, ORIGINALS.name, file.original, content));
    await commit((tx) => tx.update(PAGES, pageId, { picture: picture("read a third time") }));
    await send(store, "third.pdf", "the third original");

    const { path, damaged } = await backUp(disk);
    expect(damaged).toEqual([]);
    expect(await sharedFiles(path)).toHaveLength(4);

    const copy = await newDataFolder({ isEmpty: true });
    await expect(restoreBackup(disk, firm.folder)).rejects.toThrow(path);
    await restoreBackup(path, copy.folder);
    expect(await (await openOriginal(copy.open(), file.original)).text()).toBe("the first original");

    await rm(join(dirname(path), "files", (await sharedFiles(path))[0]));
    await expect(checkBackup(path)).rejects.toThrow("1 of its 4 stored files");
  });

  test("goes on, and warns, where the store has lost a file that no backup holds", async () => {
    expect((await backUp(join(scratch, "lacking.tar"))).damaged).toEqual([
      expect.stringContaining(file.original),
    ]);
    expect((await backupState(firm.folder)).summary).toContain("goodsin verify");
  });

  test("keeps the last seven days, and the last of each of twelve months", () => {
    const days = Array.from({ length: 500 }, (_, ago) => new Date(Date.UTC(2027, 2, 10 - ago)));
    const kept = [...worthKeeping(days.map((day) => `${day.toISOString().slice(0, 10)}T020000Z`))];
    expect(kept.map((name) => name.slice(5, 10)).join(" ")).toBe(
      "03-10 03-09 03-08 03-07 03-06 03-05 03-04 02-28 01-31 12-31 11-30 10-31 09-30 08-31 07-31 06-30 05-31 04-30",
    );
  });
});
