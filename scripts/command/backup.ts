import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import type { Command } from "commander";
import { counted } from "@/lib/counted";
import { listSenders, removeSender } from "@/lib/dn-pipeline";
import { carryAccessOver, hasUnconfirmed } from "@/lib/people";
import {
  checkBackup,
  dataFolder,
  makeBackup,
  pocketBaseProgram,
  restoreBackup,
  type DataFolder,
  type RestoreOptions,
  type Store,
  type Unpacked,
} from "@/lib/store";
import { GoodsinError, messageOf } from "@/lib/errors";
import { readSettings } from "@/lib/settings";
import { commandActor, defineCommand, stopSignal, withGoodsin, type DataOption } from "./context";
import { stripControlCharacters } from "./terminal";

function embeddedFolder({ data }: DataOption): DataFolder {
  const settings = readSettings(data);
  if (!settings.server) return dataFolder(settings.dataFolder);
  throw new GoodsinError(
    "own_server",
    "POCKETBASE_URL names a server of the firm's own, whose files goodsin cannot reach. Back it up and restore it in that server's Settings, under Backups. For the store in a data folder, unset POCKETBASE_URL.",
  );
}

function reportFaults(heading: string, names: string[]): void {
  if (names.length === 0) return;
  console.error([heading, ...names.map(stripControlCharacters)].join("\n  "));
  process.exitCode = 1;
}

async function backUp(path: string, options: DataOption & { replace?: boolean }): Promise<void> {
  const folder = embeddedFolder(options);
  const target = resolve(path);
  if (!options.replace && existsSync(target) && !statSync(target).isDirectory())
    throw new GoodsinError("file_exists", `${target} exists. Choose another name, or give --replace.`);

  const program = await pocketBaseProgram(console.error);
  const backup = await makeBackup({ program, folder, target, signal: stopSignal() });
  console.log(`Backed up the database and ${counted(backup.fileCount, "stored file")} to ${backup.path}`);
  reportFaults("The store has lost or changed these. `goodsin verify` names the originals:", backup.damaged);
}

function describe({ made, fileCount, damaged }: Unpacked): string {
  reportFaults("These are missing from the backup, or changed in it:", damaged);
  return `the backup of ${made.toUTCString()}, with ${counted(fileCount, "stored file")}`;
}

/** The replaced store may be the damaged one. Access then stays suspended. */
async function carryOver(store: Store, setAside: string): Promise<void> {
  await withGoodsin({ data: setAside }, async (replaced) => {
    if (!(await carryAccessOver(store, replaced.store))) return;
    const stillAccepted = await listSenders(replaced.store);
    for (const { id } of await listSenders(store))
      if (!stillAccepted.some((sender) => sender.id === id)) await removeSender(store, commandActor(), id);
    console.log("Passwords, roles and revocations are as they were in that store.");
  }).catch((error: unknown) => console.error(`That store could not be read: ${messageOf(error)}`));
}

async function restore(
  path: string,
  options: DataOption & RestoreOptions & { dryRun?: boolean },
): Promise<void> {
  const [source, signal] = [resolve(path), stopSignal()];
  if (options.dryRun)
    return console.log(`Can restore ${describe(await checkBackup(source, { ...options, signal }))}.`);

  const folder = embeddedFolder(options);
  const restored = await restoreBackup(source, folder, { ...options, signal });
  console.log(`Restored ${describe(restored)}, into ${folder.path}`);
  if (restored.setAside) console.log(`The store that was there is now in ${restored.setAside}`);
  // Opening the restored store checks it, and migrates one that an earlier goodsin made.
  await withGoodsin(options, async ({ store }) => {
    if (restored.setAside) await carryOver(store, restored.setAside);
    console.log(
      (await hasUnconfirmed(store))
        ? "The backup does not know who has left since, so nobody is let in until an administrator confirms it. Run `goodsin recover` with an administrator's e-mail address, and then open People."
        : "Everyone signs in again.",
    );
    console.log("A mailbox's password is in no backup: enter it again under Phones and e-mail.");
  });
}

export function register(program: Command): void {
  defineCommand(program, "backup", "copy the store, with its originals, while goodsin runs or not", [
    "backup goodsin.tar",
    "backup /mnt/backup/goodsin",
  ])
    .argument("<target>", "a file to write, or a folder to add to as the daily backup does")
    .option("--replace", "write over the file, once the new backup is whole")
    .action(backUp);

  defineCommand(program, "restore", "make a store from a backup", [
    "restore goodsin.tar --dry-run",
    "restore goodsin.tar --data new-folder",
  ])
    .argument("<backup>", "a backup's file, or a daily backup's folder")
    .option("--replace", "set aside the store that is in the data folder; nothing is deleted")
    .option("--salvage", "go on where the database is whole, and some stored files are not")
    .option("--dry-run", "check the whole backup, and write nothing")
    .action(restore);
}
