import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { format } from "date-fns/format";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { findNotes, searchSchema } from "@/lib/queries/search/search";
import { noteDocument } from "@/lib/queries/documents/downloads";
import { CANDIDATES } from "@/lib/dn-pipeline/model/records";
import { editCandidate } from "@/lib/dn-pipeline/review/edit";
import { postCandidate } from "@/lib/dn-pipeline/review/post";
import { etagOf } from "@/lib/dn-pipeline/kinds/delivery-note/etag";
import { checkPipeline } from "@/lib/dn-pipeline/verify/check-pipeline";
import { packagePath } from "@/lib/folders";
import { openGoodsin } from "@/lib/goodsin";
import { exportPack } from "@/lib/ledger/month-end/pack";
import { previewExport } from "@/lib/ledger/exports/plan-export";
import { INVOICES } from "@/lib/ledger/invoices/invoice-table";
import { totalsByCurrency } from "@/lib/ledger/model/amounts";
import { accruedTotals } from "@/lib/ledger/reports/money-totals";
import { runReport } from "@/lib/ledger/reports/reports";
import { checkLedger } from "@/lib/ledger/verify/check-ledger";
import { personOfToken } from "@/lib/people/api-tokens";
import { listCodes } from "@/lib/people/phones";
import { signIn } from "@/lib/people/sign-in";
import { loadSkippedSteps } from "@/lib/people/skipped-steps";
import { listUsers } from "@/lib/people/users";
import { readSettings } from "@/lib/settings";
import { confirmAccess, listUnconfirmed } from "@/lib/people/restored-access";
import { restoreBackup } from "@/lib/store/backup/restore";
import { where } from "@/lib/store/filter";
import { newDataFolder, send } from "../../support/data-folder";
import { CLERK } from "../../support/ledger";
import { notesPdf } from "../../support/paper";
import { atEnd } from "../../support/store";

const fixture = (name) => packagePath("test", "stored-firm", "format-11", name);
const reported = JSON.parse(await readFile(fixture("reported.json"), "utf8"));

async function unzipDataFolder(folder) {
  for (const [name, bytes] of Object.entries(unzipSync(await readFile(fixture("data-folder.zip"))))) {
    await mkdir(dirname(join(folder.path, name)), { recursive: true });
    await writeFile(join(folder.path, name), bytes);
  }
}

test.each([
  ["data folder", unzipDataFolder],
  ["backup", (folder) => restoreBackup(fixture("backup.tar"), folder)],
])("a %s of format 11 opens whole, and the firm carries on", async (kind, putInPlace) => {
  const { folder } = await newDataFolder({ isEmpty: true });
  await putInPlace(folder);
  const goodsin = openGoodsin(readSettings(folder.path, {}), () => undefined);
  atEnd(() => goodsin.close());
  const { store, runner } = goodsin;
  const rows = async (name, query = {}) => (await runReport(store, name, query)).rows;
  const note = (number) => store.first(CANDIDATES, { filter: where`number = ${number}` });
  const verify = async () => [...(await checkLedger(store)), ...(await checkPipeline(store))];
  const expectAsReported = async (asOf) => {
    for (const [name, expected] of Object.entries(reported.reports[asOf]))
      expect(await rows(name, { asOf }), `${name} as of ${asOf}`).toMatchObject(expected);
  };

  expect(await verify()).toEqual([]);
  await expectAsReported("2026-11-30");
  await expectAsReported("2026-12-31");
  expect(await accruedTotals(store)).toEqual(
    totalsByCurrency(await rows("accruals"), ({ amount }) => amount),
  );
  expect(await previewExport(store, "sage")).toMatchObject({
    ready: [],
    blocked: [],
    unknown: await store.count(INVOICES),
  });
  expect(await store.all(CANDIDATES)).toMatchObject(reported.candidates);
  expect(await loadSkippedSteps(store), "it is not reminded of set-up").toBeNull();
  expect((await exportPack(store, "2026-11")).name).toContain("2026-11");
  expect(await noteDocument(goodsin, (await note("DN-20481")).id)).toMatchObject({ name: "DN-20481.pdf" });
  expect(await noteDocument(goodsin, (await note("204180")).id)).toMatchObject({ name: "scan.pdf" });
  const clerk = { ...CLERK, role: "clerk", siteIds: [] };
  const { hits } = await findNotes(store, clerk, searchSchema.parse({ q: "powder" }), 1);
  const accented = await findNotes(store, clerk, searchSchema.parse({ q: "pówder" }), 1);
  expect(accented.hits.map(({ id }) => id)).toEqual(hits.map(({ id }) => id));
  expect(hits).toHaveLength(1);

  expect((await listUsers(store)).map(({ role }) => role)).toEqual(["administrator", "clerk"]);
  const admittedIds = (await listUnconfirmed(store)).map(({ id }) => id);
  expect(admittedIds).toHaveLength(kind === "backup" ? 5 : 0);
  if (kind === "backup") await confirmAccess(store, CLERK, { admittedIds, keepsPasswords: true });
  await signIn(store, { email: "clerk@example.com", password: "a stored firm's password" }, "127.0.0.1");
  expect(await personOfToken(store, reported.token, ["read"])).toMatchObject({ name: "Accounts" });
  expect(await listCodes(store)).toMatchObject([{ name: "Gate", phones: [{ name: "Gate phone" }] }]);

  // The work that was left: an unchecked candidate, an unopened file, and a note whose order had just come in.
  await runner.run({ until: "settled" });
  for (const number of ["DN-88152", "DN-92746", "DN-63094"])
    expect(await note(number)).toMatchObject({ stage: "posted" });
  expect(await rows("exceptions")).toMatchObject([{ invoice: "INV-78", reason: "price" }]);

  const waiting = await note("DN-58260");
  expect(waiting).toMatchObject({ stage: "needs_review", reasons: ["missing_date"] });
  const typed = { ...waiting.typed, date: "2026-12-02" };
  await editCandidate(store, CLERK, waiting.id, { revision: waiting.revision, typed });
  // The second was edited before the upgrade.
  for (const number of ["DN-58260", "DN-47315"]) {
    const { id, assessment, revision } = await note(number);
    await postCandidate(store, CLERK, id, etagOf(assessment, revision));
  }

  // The stored lesson posts the first, and the second is known as a repeat.
  const lines = [{ description: "Grey powder, standard", quantity: 8, unit: "bag" }];
  const date = format(new Date(), "d MMM yyyy");
  await send(store, "new.pdf", await notesPdf({ number: "DN-74615", po: "PO-4417", date, lines }));
  const repeat = await send(store, "again.pdf", await notesPdf({ number: "DN-20481", po: "PO-4417", date }));
  await runner.run({ until: "settled" });
  expect((await store.first(CANDIDATES, { filter: where`batch = ${repeat}` })).stage).toBe("needs_review");
  expect((await rows("accruals")).map(({ number, amount }) => `${number} ${amount}`).sort()).toEqual([
    "204180 36.75",
    "204180 766.50",
    "DN-26733 62.50",
    "DN-31907 31.25",
    "DN-47315 30.00",
    "DN-58260 90.00",
    "DN-63094 42.00",
    "DN-74615 50.00",
    "DN-92746 75.00",
  ]);
  await expectAsReported("2026-11-30");
  expect(await verify()).toEqual([]);
});
