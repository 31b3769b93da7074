/** Compares a settled store with the model, and says how they differ. */
import { createHash } from "node:crypto";
import { checkPipeline } from "@/lib/dn-pipeline/verify/check-pipeline";
import { accrualRows } from "@/lib/ledger/reports/accruals";
import { exceptionRows } from "@/lib/ledger/reports/invoices";
import { receiptRows } from "@/lib/ledger/reports/receipts";
import { checkLedger } from "@/lib/ledger/verify/check-ledger";
import { storeAt } from "./sandbox";

const inPence = (amount) => Math.round(Number(amount) * 100);
const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

/** The order of rows does not count. */
function* differences(what, stored, expected) {
  const [has, wants] = [stored, expected].map((rows) =>
    rows
      .map((row) => JSON.stringify(row))
      .sort()
      .join(" "),
  );
  if (has !== wants) yield `${what}:\n    stored   ${has}\n    expected ${wants}`;
}

async function storedBooks(store, sql) {
  const balances = await sql("SELECT number, received FROM dn_orders WHERE received IS NOT NULL");
  return {
    receipts: (await receiptRows(store)).map(
      ({ number, kind, orderLine, quantity, amount, ledgerDate, by }) => [
        ...[number, kind, orderLine, Number(quantity), inPence(amount)],
        ...[ledgerDate.slice(0, 7), by !== null],
      ],
    ),
    balances: balances.flatMap(({ number, received }) =>
      Object.entries(JSON.parse(received))
        .map(([line, quantity]) => [`${number} line ${line}`, Number(quantity)])
        .filter(([, quantity]) => quantity !== 0),
    ),
    accruals: (await accrualRows(store)).map(({ number, line, amount }) => [number, line, inPence(amount)]),
    holds: (await exceptionRows(store)).map(({ number, reason }) => [number, reason]),
    invoices: (await sql("SELECT body FROM dn_invoices WHERE number LIKE 'I-%'"))
      .map(({ body }) => JSON.parse(body))
      .map(({ number, lines, vat }) => [
        number,
        lines.reduce((sum, { amount }) => sum + inPence(amount), 0),
        vat ? vat.bands.reduce((sum, { tax }) => sum + inPence(tax), 0) : null,
      ]),
    closedMonths: (await sql("SELECT body FROM dn_months"))
      .map(({ body }) => JSON.parse(body))
      .map(({ month, pack }) => [month, inPence(pack.movement[0]?.closing ?? 0)]),
  };
}

async function* ledgerBreaches(store, sql, model) {
  const trail = await sql("SELECT kind, summary FROM dn_changes ORDER BY rowid");
  const closedAt = trail.findIndex(({ kind }) => kind === "close");
  const isLate = ({ kind, note }) =>
    closedAt >= 0 &&
    trail.findIndex((entry) => entry.kind === kind && entry.summary.includes(note.number)) > closedAt;
  const [stored, expected] = [await storedBooks(store, sql), model.books(isLate)];
  const isEntry = ({ kind, note, summary }) => kind === "invoice" && (note || summary.includes("I-DN"));
  const [entries, promised] = [trail, model.changes].map((changes) => changes.filter(isEntry).length);
  if (entries !== promised) yield `${promised} invoices were entered ${entries} times.`;
  for (const what of Object.keys(expected)) yield* differences(what, stored[what], expected[what]);
}

async function* fileBreaches(sql, model, candidates) {
  const files = await sql(
    "SELECT f.batch, f.name, f.stage, o.sha256 FROM dn_files f LEFT JOIN dn_originals o ON o.id = f.original",
  );
  for (const [id, { files: sent }] of model.batches) {
    const inBatch = (rows) => rows.filter(({ batch }) => batch === id);
    yield* differences(
      `the files of batch ${id}`,
      inBatch(files).map(({ name, stage, sha256: hash }) => [name, stage, hash]),
      Object.entries(sent).map(([name, { bytes, refused }]) => [
        name,
        refused ? "refused" : "split",
        bytes.length ? sha256(bytes) : null,
      ]),
    );
    yield* differences(
      `the notes of batch ${id}`,
      inBatch(candidates).map(({ number }) => number),
      Object.values(sent).flatMap(({ numbers = [] }) => numbers),
    );
  }
}

function* candidateBreaches(model, candidates, events) {
  const numbersAt = (stage) => candidates.filter((each) => each.stage === stage).map(({ number }) => number);
  const postings = model.changes.flatMap(
    ({ kind, note }) => ({ posting: note.number, invoice: `I-${note.number}` })[kind] ?? [],
  );
  yield* differences("posted notes", numbersAt("posted"), postings);
  yield* differences("rejected notes", numbersAt("rejected"), model.rejections);

  for (const { id, number, stage, reasons } of candidates) {
    const isDecided = stage === "posted" || stage === "rejected";
    if (!isDecided && (stage !== "needs_review" || reasons !== JSON.stringify([model.waitsAs.get(number)])))
      yield `${number} is ${stage}, with the reasons ${reasons}.`;
    const kinds = events.filter(({ candidate }) => candidate === id).map(({ kind }) => kind);
    const once = kinds.filter((kind) => kind !== "needs_review" && kind !== "reread");
    if (
      new Set(once).size < once.length ||
      once.includes("promotion_failed") ||
      once.includes("posted") !== (stage === "posted")
    )
      yield `${number} is ${stage}, with the events ${kinds.join(", ")}.`;
  }
}

/** A batch is announced once, and once more each time that a person sends it back to work. */
async function* batchBreaches(sql, model, events) {
  const batches = await sql("SELECT id, stage, error FROM dn_batches");
  const letters = { batch_ready: "R", reread: "w", file_retried: "w" };
  for (const { id, stage, error } of batches) {
    const kinds = events.filter(({ batch }) => batch === id).map(({ kind }) => kind);
    const isAnnounced = /^w*R(w+R)*$/.test(kinds.map((kind) => letters[kind] ?? "").join(""));
    if (stage !== "ready" || error || !isAnnounced)
      yield `Batch ${id} is ${stage}, with the events ${kinds.join(", ")}. ${error}`;
  }
  if ([...model.batches.values()].every(({ keyed }) => keyed) && batches.length !== model.batches.size)
    yield `${model.batches.size} uploads made ${batches.length} batches.`;
}

export async function findBreaches({ sql, url }, model) {
  const store = storeAt(url);
  const candidates = await sql("SELECT id, batch, stage, number, reasons FROM dn_batch_notes");
  const events = await sql("SELECT batch, candidate, kind FROM dn_review_events ORDER BY rowid");
  const found = [];
  for (const breaches of [
    ledgerBreaches(store, sql, model),
    fileBreaches(sql, model, candidates),
    candidateBreaches(model, candidates, events),
    batchBreaches(sql, model, events),
  ])
    for await (const breach of breaches) found.push(breach);
  return [...found, ...(await checkLedger(store)), ...(await checkPipeline(store))];
}
