/**
 * What people do in a run. Each story has an order to itself, acts only through the product's own functions,
 * and tells the model what it was promised.
 */
import { setTimeout as sleep } from "node:timers/promises";
import { waitingNotes } from "@/lib/queries/receipts/waiting-notes";
import { retryFile } from "@/lib/dn-pipeline/review/retry";
import { correctQuantities, recordReturn } from "@/lib/ledger/corrections/quantities";
import { reverseNote } from "@/lib/ledger/corrections/reversal";
import { importTable } from "@/lib/ledger/imports/import-table";
import { closeMonth } from "@/lib/ledger/month-end/close-month";
import { getNote } from "@/lib/ledger/receipts/load-notes";
import { postedFrom } from "@/lib/ledger/receipts/posted";
import { csvFile } from "../support/ledger";
import {
  attach,
  dateInvoice,
  edit,
  invoicePdfOf,
  pdfOf,
  post,
  reject,
  reread,
  unless,
  upload,
} from "./clerk";
import { exportTwiceAtOnce } from "./exporting";
import { seededRandom } from "./random";
import { DELIVERED_ON, invoiceFile, MONTH, ordersCsv, STANDING_ORDERS } from "./firm";

export const isChecked = ({ stage }) => stage !== "pending";
const isPosted = ({ stage }) => stage === "posted";

/** The candidates of these batches, in order, once there are `count` and all are as wanted. */
export function candidatesOf({ watch }, batchIds, wanted, count = batchIds.length) {
  return watch(
    `the notes of ${batchIds} to pass ${wanted.name}`,
    "SELECT id, batch, stage FROM dn_batch_notes ORDER BY position",
    (rows) => {
      const own = batchIds.flatMap((id) => rows.filter(({ batch }) => batch === id));
      return own.length >= count && own.every(wanted) && own;
    },
  );
}

export const send = async (scene, ...notes) => upload(scene, { "notes.pdf": await pdfOf(...notes) });

async function maybeBill({ random, accounts, model, diary }, note) {
  if (!random.chance(0.3)) return;
  const quantity = random.pick([note.quantities[0], 3]);
  diary.count("an invoice is imported");
  await sleep(random.between(0, 600));
  // Its date is long past, which only its order would excuse, and that may not have come yet.
  const options = { confirmDates: true };
  await accounts((store, actor) =>
    importTable(store, actor, "invoices", invoiceFile(note, quantity), options),
  );
  model.billed(note, quantity);
}

async function amend({ random, clerk, model }, note, candidateId) {
  const [kind, enter, change] = random.pick([
    ["correction", correctQuantities, 4 - note.quantities[1]],
    ["return", recordReturn, -4],
    ["reversal", reverseNote],
  ]);
  const form = { reason: "The site rang", date: DELIVERED_ON, lines: [{ line: 2, quantity: "4" }] };
  // `note_changed` means that an earlier try went through, or that an invoice came. So the clerk looks.
  for (;;) {
    const { id, version, entries } = await clerk(async (store) =>
      getNote(store, (await postedFrom(store, candidateId)).id),
    );
    if (entries.some((entry) => entry.kind === kind)) break;
    const entering = clerk((store, actor) => enter(store, actor, { ...form, noteId: id, version }));
    if (await entering.then(() => true, unless("note_changed"))) break;
  }
  model.amended(note, kind, change);
}

/** Each is given a note for 56 to 70 of the 100 blocks that its order is for. */
export const STORIES = {
  async "a clean note"(scene, note) {
    await send(scene, note);
    scene.model.posted(note);
  },

  async "a posted note is corrected"(scene, note) {
    const [{ id }] = await candidatesOf(scene, [await send(scene, note)], isPosted);
    scene.model.posted(note);
    await amend(scene, note, id);
  },

  async "the same note in two batches"(scene, note) {
    const { random, model } = scene;
    const scans = [await pdfOf(note), await (random.chance(0.5) ? pdfOf(note) : pdfOf(note, null))];
    // Without a key, an upload that is sent again may make a third batch.
    const keyed = random.chance(0.5);
    const batchIds = await Promise.all(scans.map((scan) => upload(scene, { "note.pdf": scan }, { keyed })));
    model.posted(note);
    model.copiesWait(note, "duplicate");
    if (random.chance(0.5)) return;
    const copy = (await candidatesOf(scene, batchIds, isChecked)).find((each) => !isPosted(each));
    await attach(scene, copy.id);
    model.rejected(note);
  },

  async "two batches that together over-deliver"(scene, note) {
    const { random, model } = scene;
    const notes = [note, scene.anotherNote([note.quantities[0] + 1, 5])];
    const batchIds = await Promise.all(notes.map((each) => send(scene, each)));
    const candidates = await candidatesOf(scene, batchIds, isChecked);
    const loser = isPosted(candidates[0]) ? 1 : 0;
    model.posted(notes[1 - loser]);
    const decision = random.pick(["wait", "reject", "accept"]);
    if (decision === "wait") return model.copiesWait(notes[loser], "over_delivery");
    if (decision === "reject") {
      await reject(scene, candidates[loser].id);
      return model.rejected(notes[loser]);
    }
    await edit(scene, candidates[loser].id, { accept: "over_delivery" });
    await post(scene, candidates[loser].id);
    model.posted(notes[loser], { byPerson: true });
  },

  async "several notes in one PDF"(scene, note) {
    const notes = [note, scene.anotherNote([11, 7]), scene.anotherNote([13])].slice(
      0,
      scene.random.between(2, 3),
    );
    await send(scene, ...notes);
    for (const each of notes) scene.model.posted(each);
  },

  async "a refused file beside a good one"(scene, note) {
    const { random, clerk, watch, model } = scene;
    const broken = { bytes: Buffer.from(`No document ${note.number}`), refused: true };
    const empty = { bytes: Buffer.alloc(0), refused: true };
    const batchId = await upload(scene, { "a.pdf": broken, "b.pdf": await pdfOf(note), "c.pdf": empty });
    model.posted(note);
    if (random.chance(0.5)) return;
    const refused = `SELECT id FROM dn_files WHERE batch = '${batchId}' AND name = 'a.pdf' AND stage = 'refused'`;
    const { id } = await watch("a.pdf to be refused", refused, ([file]) => file);
    await clerk((store, actor) => retryFile(store, actor, id));
  },

  async "a clerk edits and posts"(scene, note) {
    const { random, model } = scene;
    const [{ id }] = await candidatesOf(scene, [await send(scene, { ...note, undated: true })], isChecked);
    if (random.chance(0.3)) await reread(scene, id);
    await edit(scene, id, { date: DELIVERED_ON, secondQuantity: 9 });
    const clerks = random.chance(0.3) ? [scene.clerk, scene.accounts] : [scene.clerk];
    await Promise.all(clerks.map((clerk) => post({ ...scene, clerk }, id)));
    model.posted({ ...note, quantities: [note.quantities[0], 9] }, { byPerson: true });
  },

  async "the order comes while its note is checked"(scene, note) {
    await Promise.all([
      send(scene, note),
      sleep(scene.random.between(0, 900)).then(() => importOrder(scene, note)),
    ]);
    scene.model.posted(note);
  },

  async "a clerk races the worker for a cured note"(scene, note) {
    const { random, model } = scene;
    const [{ id }] = await candidatesOf(scene, [await send(scene, note)], isChecked);
    await importOrder(scene, note);
    await sleep(random.between(0, 400));
    const rejects = random.chance(0.5);
    try {
      await (rejects ? reject(scene, id) : edit(scene, id, { secondQuantity: 9 }));
    } catch (error) {
      unless("note_closed", "invalid_transition")(error);
      return model.posted(note);
    }
    if (rejects) return model.rejected(note);
    await post(scene, id);
    model.posted({ ...note, quantities: [note.quantities[0], 9] }, { byPerson: true });
  },
};

export const sendInvoice = async (scene, note, undated?) =>
  upload(scene, { "invoice.pdf": await invoicePdfOf(note, undated) });

/** Each bills its own note, which comes at the same time. */
export const INVOICE_STORIES = {
  async "an invoice in two batches"(scene, note) {
    await Promise.all([send(scene, note), sendInvoice(scene, note), sendInvoice(scene, note)]);
    scene.model.posted(note);
    scene.model.entered(note);
    scene.model.invoiceCopied(note);
  },

  async "a clerk dates and enters an invoice"(scene, note) {
    const { random, model } = scene;
    const [batchId] = await Promise.all([sendInvoice(scene, note, true), send(scene, note)]);
    const [{ id }] = await candidatesOf(scene, [batchId], isChecked);
    await dateInvoice(scene, id, `${MONTH}-28`);
    const clerks = random.chance(0.5) ? [scene.clerk, scene.accounts] : [scene.clerk];
    await Promise.all(clerks.map((clerk) => post({ ...scene, clerk }, id)));
    model.posted(note);
    model.entered(note);
  },

  async "an imported invoice's document comes"(scene, note) {
    const { accounts, model } = scene;
    const [quantity] = note.quantities;
    await Promise.all([
      send(scene, note),
      accounts((store, actor) => importTable(store, actor, "invoices", invoiceFile(note, quantity))),
    ]);
    await sendInvoice(scene, note);
    model.posted(note);
    model.billed(note, quantity);
    model.invoiceCopied(note);
  },
};

const WITHOUT_ORDER = [
  "the order comes while its note is checked",
  "a clerk races the worker for a cured note",
];

const importOrder = ({ accounts }, { po }) =>
  accounts((store, actor) => importTable(store, actor, "orders", csvFile(ordersCsv([po]))));

async function closeTheMonth({ person, watch, model, diary }, random) {
  diary.count("the month is closed");
  await watch("a first page", "SELECT id FROM dn_pages LIMIT 1", ([page]) => page);
  await sleep(random.between(0, 800));
  // Nobody else closes it, so `cannot_close` means that an earlier try went through.
  await person("controller")((store, actor) =>
    closeMonth(store, actor, { month: MONTH }, waitingNotes),
  ).catch(unless("cannot_close"));
  model.closed();
}

/** Sets the scene for the story in place `at` of a run. */
export function sceneFor(world, name, at, random) {
  const po = WITHOUT_ORDER.includes(name) ? `PO-${8812 + at * 371}` : STANDING_ORDERS[at];
  let serial = at * 10;
  // Numbers far enough apart that none looks like a misreading of another.
  const anotherNote = (quantities) => ({ number: `DN-${100_000 + ++serial * 1371}`, po, quantities });
  const [clerk, accounts] = [`clerk ${at + 1}`, `accounts ${at + 1}`].map(world.person);
  const note = anotherNote([random.between(56, 70), random.between(10, 30)]);
  return { scene: { ...world, random, clerk, accounts, anotherNote }, note };
}

/** One story or two at once, some of them invoiced meanwhile, and at times a month close. */
export const randomStories = (seed) => (world) => {
  const random = seededRandom(seed, "stories");
  const names = Array.from({ length: random.chance(0.2) ? 2 : 1 }, () =>
    random.pick(Object.keys({ ...STORIES, ...INVOICE_STORIES })),
  );
  const plays = names.flatMap((name, at) => {
    world.diary.count(name);
    const { scene, note } = sceneFor(world, name, at, seededRandom(seed, "story", at));
    if (name in INVOICE_STORIES) return INVOICE_STORIES[name](scene, note);
    return [
      STORIES[name](scene, note),
      maybeBill({ ...scene, random: seededRandom(seed, "bill", at) }, note),
    ];
  });
  const exports = seededRandom(seed, "exports");
  if (exports.chance(0.25)) plays.push(exportTwiceAtOnce(world, exports));
  return Promise.all([...plays, random.chance(0.3) && closeTheMonth(world, random)]);
};
