/** A quiet run shows which requests there are. Then each is cut in turn, in a run of its own. */
import { expect, inject, test } from "vitest";
import { atEnd } from "../../support/store";
import { openSandboxPool } from "../../simulator/sandbox-pool";
import { dateInvoice, edit, post } from "../../simulator/clerk";
import { expectExportedOnce, makeExport, prepareExport } from "../../simulator/exporting";
import { seededRandom } from "../../simulator/random";
import { DELIVERED_ON } from "../../simulator/firm";
import { describeFailure, runOnce } from "../../simulator/run";
import { candidatesOf, isChecked, sceneFor, send, sendInvoice } from "../../simulator/stories";

const pool = await openSandboxPool(inject("pocketBaseProgram"), 4);
atEnd(pool.close);

/** A read commits nothing, so its before and its after are one point. */
function cutsOf({ role, writes }) {
  const killed = `${role === "worker" ? "worker" : "app"} killed`;
  const others = [`${killed} after a request`, "request dropped", "reply dropped"];
  return [`${killed} before a request`, ...(writes ? others : [])];
}

/** Runs the script with one worker, and injects `kind` at the request named `place`. Gives all the requests too. */
async function runCutting(script, { place, kind } = {}) {
  const requests = [];
  function chooseFault(sent) {
    const name = `${sent.party}: ${sent.what}`;
    const own = `${name} #${requests.filter((earlier) => earlier.name === name).length + 1}`;
    requests.push({ ...sent, name, place: own });
    return own === place && { kind };
  }
  const result = await pool.use((environment) => runOnce(environment, { script, chooseFault, workers: 1 }));
  return { ...result, requests, place, kind };
}

/** Returns what the writes were that it cut. */
async function cutEverywhere(script, isChosen) {
  const quiet = await runCutting(script);
  expect(quiet.breaches).toEqual([]);
  const chosen = quiet.requests.filter(isChosen);
  const runs = await Promise.all(
    chosen.flatMap((sent) => cutsOf(sent).map((kind) => runCutting(script, { place: sent.place, kind }))),
  );
  const failures = runs.filter(({ breaches }) => breaches.length > 0);
  expect(failures.map((run) => describeFailure(`${run.kind} at ${run.place}`, run)).join("\n")).toBe("");

  // How often a worker asks for work, or renews its lease, depends on the machine. Every other write must come.
  const writes = chosen.filter(({ writes, isHeartbeat }) => writes && !isHeartbeat);
  const missed = runs.filter(
    ({ place, kind, counts }) => !counts.has(kind) && writes.some((sent) => sent.place === place),
  );
  expect(missed.map(({ place }) => place)).toEqual([]);
  return writes.map(({ what }) => what).join("\n");
}

test("an invoice is in one export, wherever a write of the export is cut", { timeout: 900_000 }, async () => {
  async function script(world) {
    await prepareExport(world);
    await makeExport(world.person("exporter"));
    await expectExportedOnce(world);
  }
  const isExporting = ({ party, writes }) => party === "exporter" && writes;
  expect(await cutEverywhere(script, isExporting)).toMatch(/dn_export_revisions/);
});

const setScene = (world) => sceneFor(world, "a clean note", 0, seededRandom("crash points"));

test(
  "a note is posted once, wherever its way from intake to a settled batch is cut",
  { timeout: 900_000 },
  async () => {
    async function script(world) {
      const { scene, note } = setScene(world);
      await send(scene, note);
      world.model.posted(note);
    }
    expect(await cutEverywhere(script, () => true)).toMatch(/dn_files[^]*delivery_note_items/);
  },
);

test(
  "a clerk's figure is posted once, wherever the edit or the posting is cut",
  { timeout: 900_000 },
  async () => {
    async function script(world) {
      const { scene, note } = setScene(world);
      const batchId = await send({ ...scene, clerk: scene.accounts }, { ...note, undated: true });
      const [{ id }] = await candidatesOf(scene, [batchId], isChecked);
      await world.settled();
      await edit(scene, id, { date: DELIVERED_ON, secondQuantity: 9 });
      await post(scene, id);
      world.model.posted({ ...note, quantities: [note.quantities[0], 9] }, { byPerson: true });
    }
    const byClerk = ({ party }) => party.startsWith("clerk");
    expect(await cutEverywhere(script, byClerk)).toMatch(/dn_batch_notes[^]*delivery_note_items/);
  },
);

/** The requests that an invoice's way does not share with a note's. */
const touchesLedger = ({ writes, what }) => writes && /dn_ledger/.test(what);

test("an invoice is entered once and whole, wherever its entry is cut", { timeout: 900_000 }, async () => {
  const scriptFor = (isByClerk) => async (world) => {
    const { scene, note } = setScene(world);
    await send({ ...scene, clerk: scene.accounts }, note);
    await world.settled();
    const batchId = await sendInvoice({ ...scene, clerk: scene.accounts }, note, isByClerk);
    if (isByClerk) {
      const [{ id }] = await candidatesOf(scene, [batchId], isChecked);
      await world.settled();
      await dateInvoice(scene, id, DELIVERED_ON);
      await post(scene, id);
    }
    world.model.posted(note);
    world.model.entered(note);
  };
  for (const isByClerk of [false, true]) {
    const isOfEntry = (sent) => touchesLedger(sent) && !/delivery_note/.test(sent.what);
    expect(await cutEverywhere(scriptFor(isByClerk), isOfEntry)).toMatch(
      /dn_invoice_revisions[^]*dn_batch_notes|dn_batch_notes[^]*dn_invoice_revisions/,
    );
  }
});
