/** A clerk's actions. Each looks once, as a screen does, and then sends the same form until it is answered. */
import { createBatch, receiveFile } from "@/lib/dn-pipeline/intake/intake";
import { allFindings } from "@/lib/dn-pipeline/model/assessment";
import { CANDIDATES } from "@/lib/dn-pipeline/model/records";
import { editCandidate, editInvoice } from "@/lib/dn-pipeline/review/edit";
import { etagOf } from "@/lib/dn-pipeline/kinds/delivery-note/etag";
import { invoiceEtag } from "@/lib/dn-pipeline/kinds/invoice/records";
import { postCandidate } from "@/lib/dn-pipeline/review/post";
import { attachAsCopy, rejectCandidate } from "@/lib/dn-pipeline/review/reject";
import { rereadCandidate } from "@/lib/dn-pipeline/review/retry";
import { isGoodsinError } from "@/lib/errors";
import { newId } from "@/lib/store/collection";
import { invoicesPdf } from "../support/invoice-paper";
import { notesPdf } from "../support/paper";
import { printed, printedInvoice } from "./firm";

/** For `catch`: throws the error on, unless it has one of these codes. */
export const unless =
  (...codes) =>
  (error) => {
    if (!isGoodsinError(error, ...codes)) throw error;
  };

/** A file for `upload`. A null is a blank page. */
export const pdfOf = async (...notes) => ({
  bytes: await notesPdf(...notes.map((note) => note && printed(note))),
  numbers: notes.flatMap((note) => note?.number ?? []),
});

export async function invoicePdfOf(note, undated?) {
  const invoice = printedInvoice(note, undated);
  return { bytes: await invoicesPdf(invoice), numbers: [invoice.number] };
}

/** `files` maps names to `{ bytes, numbers, refused }`. Returns the batch's id. */
export async function upload({ clerk, model }, files, { keyed = true } = {}) {
  const key = keyed ? newId() : undefined;
  const batchId = await clerk(async (store, sender) => {
    const received = [];
    for (const [name, { bytes }] of Object.entries(files))
      received.push(await receiveFile(store, name, () => [bytes]));
    return createBatch(store, received, { channel: "upload", sender, key });
  });
  model.acknowledged(batchId, files, keyed);
  return batchId;
}

const lookAt = (clerk, id) => clerk((store) => store.get(CANDIDATES, id, "note"));

export async function edit({ clerk }, id, { date, secondQuantity, accept }) {
  const { revision, assessment } = await lookAt(clerk, id);
  const accepted = allFindings(assessment).filter(({ reason }) => reason === accept);
  const typed = {
    date,
    lines: secondQuantity && [{ source: assessment.lines[1].source, quantity: String(secondQuantity) }],
    accepted: accept && Object.fromEntries(accepted.map(({ key }) => [key, "The site took it"])),
  };
  await clerk((store, actor) => editCandidate(store, actor, id, { revision, typed }));
}

export async function dateInvoice({ clerk }, id, date) {
  const { revision } = await lookAt(clerk, id);
  await clerk((store, actor) => editInvoice(store, actor, id, { revision, typed: { date } }));
}

export async function post({ clerk, watch }, id) {
  for (;;) {
    const checked = `SELECT id FROM dn_batch_notes WHERE id = '${id}' AND stage != 'pending'`;
    await watch(`note ${id} to be checked`, checked, ([row]) => row);
    const { kind, revision, assessment } = await lookAt(clerk, id);
    const seal = (kind === "invoice" ? invoiceEtag : etagOf)(assessment, revision);
    const posting = clerk((store, actor) => postCandidate(store, actor, id, seal));
    if (await posting.catch(unless("note_changed", "note_pending"))) return;
  }
}

export async function reject({ clerk }, id) {
  const { revision } = await lookAt(clerk, id);
  await clerk((store, actor) => rejectCandidate(store, actor, id, { revision, reason: "Sent back" }));
}

export async function attach({ clerk }, id) {
  const { revision } = await lookAt(clerk, id);
  await clerk((store, actor) => attachAsCopy(store, actor, id, { revision }));
}

export const reread = ({ clerk }, id) => clerk((store, actor) => rereadCandidate(store, actor, id));
