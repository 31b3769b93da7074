import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import type { Command } from "commander";
import { listChannelHealth, loadMailbox, loadMailSecrets } from "@/lib/channels";
import { BATCHES, requireOcrRuntime } from "@/lib/dn-pipeline";
import { hasUnconfirmed } from "@/lib/people";
import { diskWarning, OWN_SERVER, provenBackupState, TRIGGERS, where } from "@/lib/store";
import { freeBytes } from "@/lib/disk";
import { isGoodsinError, messageOf } from "@/lib/errors";
import { packagePath } from "@/lib/folders";
import { openGoodsin, type Goodsin } from "@/lib/goodsin";
import { readSettings } from "@/lib/settings";
import { defineCommand, type DataOption } from "./context";
import { stripControlCharacters, printJson } from "./terminal";

/** A fault's text names its cure. A warning is of something that works, though less well. */
type Finding = { state: "ok" | "warning" | "fault" | "skipped"; text: string };

interface Check {
  name: string;
  /** The check that must have passed for this one to mean anything. */
  needs?: string;
  run(goodsin: Goodsin): Promise<Finding>;
}

const UNATTENDED_MINUTES = 30;

const ok = (text: string): Finding => ({ state: "ok", text });
const fault = (text: string): Finding => ({ state: "fault", text });

async function checkStore({ store, settings: { server, dataFolder } }: Goodsin): Promise<Finding> {
  const place = server ? `at ${new URL(server.url).origin}` : `in ${dataFolder}`;
  try {
    await store.connection.client();
  } catch (error) {
    if (server && isGoodsinError(error, "store_unreachable"))
      return fault(`PocketBase does not answer ${place}. Start it, or correct POCKETBASE_URL.`);
    // The store answered, and the schema check reports this error.
    if (!isGoodsinError(error, "dn_pipeline_schema_required")) throw error;
  }
  return ok(`PocketBase answers ${place}.`);
}

async function checkSchema({ store }: Goodsin): Promise<Finding> {
  await store.ready();
  return ok("It is current, and the store runs transactions and rolls them back.");
}

async function checkHook({ store }: Goodsin): Promise<Finding> {
  const batches = (await store.connection.client()).collection(BATCHES.name);
  if ("signedIn" in (await batches.getList(1, 1, { filter: where`id = ""` })))
    return ok("The store answers an empty list at once.");
  const hook = packagePath("pb_hooks", "empty-lists.pb.js");
  return fault(
    `The store delays empty lists, which slows goodsin severalfold. Copy ${hook} into its pb_hooks.`,
  );
}

/** Reads a real scan, which also fetches the models if this is their first use. */
async function checkModels({ reader }: Goodsin): Promise<Finding> {
  await requireOcrRuntime();
  const name = "weighbridge-ticket.pdf";
  const file = { name, path: packagePath("samples", "paper", name) };
  const failure = await reader.readPage({ file, document: 0, index: 0 }).then(() => null, messageOf);
  if (failure) return fault(`A sample scan could not be read. Install goodsin again. (${failure})`);
  const modelWarning = await reader.modelWarning();
  if (modelWarning) return fault(modelWarning);
  const speedWarning = reader.speedWarning();
  return speedWarning ? { state: "warning", text: speedWarning } : ok("They read a sample scan.");
}

async function checkDisk({ settings: { server, dataFolder } }: Goodsin): Promise<Finding> {
  const folders = [...(server || !existsSync(dataFolder) ? [] : [dataFolder]), tmpdir()];
  const warning = (await Promise.all(folders.map(diskWarning))).find(Boolean);
  if (warning) return fault(warning);
  const room = folders.map(
    async (path) => `${Math.floor((await freeBytes(path)) / 2 ** 30)} GB free for ${path}`,
  );
  return ok(`${(await Promise.all(room)).join(", and ")}.`);
}

async function checkBackups({ store }: Goodsin): Promise<Finding> {
  const { folder } = store.connection.source;
  if (!folder) return { state: "skipped", text: OWN_SERVER };
  const { isHealthy, summary } = await provenBackupState(folder);
  return (isHealthy ? ok : fault)(summary);
}

async function checkChannels({ store, settings }: Goodsin): Promise<Finding> {
  const [channels, mailbox] = await Promise.all([listChannelHealth(store), loadMailbox(store)]);
  const troubles = channels.flatMap(({ kind, name, trouble }) =>
    trouble ? `The ${kind} ${name}: ${trouble}` : [],
  );
  if (mailbox && !(await loadMailSecrets(settings.dataFolder, mailbox.settings)))
    troubles.unshift(
      "The mailbox's password is not in this data folder. Enter it again under Phones and e-mail.",
    );
  if (troubles.length) return fault([...new Set(troubles)].join(" "));
  const working = channels.map(({ kind, name }) => `The ${kind} ${name} works.`);
  return ok(working.join(" ") || "No folder or mailbox is set up.");
}

async function checkWork({ store }: Goodsin): Promise<Finding> {
  const stuck = await store.first(BATCHES, { filter: where`stage = "working" && error != ""` });
  if (stuck) return fault(`Work has stopped on ${stuck.title}: ${stuck.error} See Batches in the app.`);
  const waiting = await store.count(BATCHES, where`stage = "working"`);
  const lately = new Date(Date.now() - UNATTENDED_MINUTES * 60_000);
  if (await store.first(TRIGGERS, { filter: where`created < ${lately}` }))
    return fault(
      `Waiting notes and holds have not been checked since a change over ${UNATTENDED_MINUTES} minutes ago. Run \`goodsin work --once\`, which does that or says what stops it.`,
    );
  if (waiting === 0 || (await store.first(BATCHES, { filter: where`updated > ${lately}` })))
    return ok(`Batches in hand: ${waiting}.`);
  return fault(
    `Batches wait, and no worker has touched one for ${UNATTENDED_MINUTES} minutes. Run \`goodsin serve\` or \`goodsin work\`.`,
  );
}

async function checkAccess({ store }: Goodsin): Promise<Finding> {
  if (!(await hasUnconfirmed(store))) return ok("Nobody waits to be let in after a restore.");
  return fault(
    "People are shut out since a restore. Run `goodsin recover` with an administrator's e-mail address, and confirm them under People.",
  );
}

const CHECKS: Check[] = [
  { name: "store", run: checkStore },
  { name: "schema", needs: "store", run: checkSchema },
  { name: "hook", needs: "schema", run: checkHook },
  { name: "models", run: checkModels },
  { name: "disk", run: checkDisk },
  { name: "backups", run: checkBackups },
  { name: "access", needs: "schema", run: checkAccess },
  { name: "channels", needs: "schema", run: checkChannels },
  { name: "work", needs: "schema", run: checkWork },
];

async function doctor({ data, json }: DataOption & { json?: boolean }): Promise<void> {
  const goodsin = openGoodsin(readSettings(data), console.error);
  const findings: Record<string, Finding> = {};
  try {
    for (const { name, needs, run } of CHECKS) {
      const finding: Finding =
        needs && findings[needs]?.state !== "ok"
          ? { state: "skipped", text: `It needs the ${needs}.` }
          : await run(goodsin).catch((error: unknown) => fault(messageOf(error)));
      findings[name] = finding;
      if (!json)
        console.log(`${finding.state.padEnd(8)}${name.padEnd(10)}${stripControlCharacters(finding.text)}`);
      if (finding.state === "fault") process.exitCode = 1;
    }
  } finally {
    await goodsin.close();
  }
  if (json) printJson(findings);
}

export function register(program: Command): void {
  defineCommand(program, "doctor", "check the installation, and name the cure for each fault", ["doctor"])
    .option("--json", "print the findings as JSON")
    .action(doctor);
}
