import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createBatch, receiveFile, type NewBatch } from "@/lib/dn-pipeline";
import { importTable, loadMasterData, saveApprovers, saveSettings, type Month } from "@/lib/ledger";
import { admitAdministrator } from "@/lib/people";
import { loadMembers } from "@/lib/queries";
import { newScratchFolder, type Store } from "@/lib/store";
import type { Goodsin } from "@/lib/goodsin";
import { INVOICES, PHOTOGRAPHED, TICKET_FILES } from "./documents";
import { invoicesPdf, photoOf, ticketsPdf } from "./draw";
import { FIRM, HOUSES, masterDataFiles } from "./firm";
import { readSampleState, writeSampleState } from "./folder";

const VISITOR = { name: "Visitor", email: "visitor@example.com" };
const LOADER = { id: "", name: "the sample firm" };
const UPLOADED: NewBatch = { channel: "upload", sender: { id: "", name: "Sample Clerk" } };

const admitVisitor = (store: Store): Promise<string> => admitAdministrator(store, LOADER, VISITOR, "entry");

/** Returns the id of the job that the visitor approves for. */
async function setUpFirm(store: Store, month: Month): Promise<string> {
  await saveSettings(store, LOADER, {
    firmNames: [FIRM.name],
    accountsProgram: "sage",
    costAccount: "5000",
    accrualAccount: "2109",
  });
  for (const { kind, ...file } of masterDataFiles(month)) await importTable(store, LOADER, kind, file);
  await admitVisitor(store);
  const [{ sites }, members] = await Promise.all([loadMasterData(store), loadMembers(store)]);
  const siteId = sites.find(({ code }) => code === HOUSES.code)!.id;
  await saveApprovers(store, LOADER, { siteId, approvers: [{ userId: members[0]!.id }] }, members);
  return siteId;
}

/** The file's name is its idempotency key, so a start that was interrupted sends none twice. */
async function send(store: Store, name: string, bytes: Uint8Array, batch: NewBatch): Promise<string> {
  return createBatch(store, [await receiveFile(store, name, () => [bytes])], { ...batch, key: name });
}

async function takePhoto({ reader }: Goodsin, month: Month): Promise<Uint8Array> {
  const folder = await newScratchFolder();
  try {
    const file = { name: "ticket.pdf", path: join(folder.path, "ticket.pdf") };
    await writeFile(file.path, await ticketsPdf([PHOTOGRAPHED], month));
    return await photoOf(await reader.drawPage({ file, document: 0, index: 0 }));
  } finally {
    await folder.remove();
  }
}

/** Every step is safe to repeat. */
async function fill(goodsin: Goodsin, month: Month, signal: AbortSignal): Promise<void> {
  const { store, runner } = goodsin;
  async function read(name: string, bytes: Uint8Array): Promise<void> {
    if (signal.aborted) return;
    const batchIds = [await send(store, name, bytes, UPLOADED)];
    const [fault] = (await runner.run({ until: "settled", signal, batchIds })).values();
    if (fault) throw fault;
  }
  const siteId = await setUpFirm(store, month);
  for (const [name, tickets] of Object.entries(TICKET_FILES))
    await read(name, await ticketsPdf(tickets, month));
  await read("invoices.pdf", await invoicesPdf(INVOICES, month));
  if (signal.aborted) return;
  // A photo may have to wait for the reading models, so it is read after the firm has opened.
  const sender = { id: "", name: "Sample Foreman" };
  await send(store, "photo.jpg", await takePhoto(goodsin, month), { channel: "phone", sender, siteId });
}

/**
 * Fills the sample firm on its first start, through the real pipeline. Returns the path of a sign-in link, or
 * null if stopped.
 */
export async function openSampleFirm(goodsin: Goodsin, signal: AbortSignal): Promise<string | null> {
  const folder = goodsin.settings.dataFolder;
  const { month, isFilled } = (await readSampleState(folder))!;
  if (!isFilled) {
    console.log("Setting up the sample firm and reading last month's tickets and invoices…");
    await fill(goodsin, month, signal);
    if (signal.aborted) return null;
    await writeSampleState(folder, { month, isFilled: true });
  }
  return admitVisitor(goodsin.store);
}
