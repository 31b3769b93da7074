/** Where the sample firm is kept, and which month it shows. */
import { existsSync } from "node:fs";
import { mkdir, readFile, rename } from "node:fs/promises";
import { join } from "node:path";
import { lightFormat } from "date-fns/lightFormat";
import writeFileAtomic from "write-file-atomic";
import { nullIfAbsent } from "@/lib/disk";
import { defaultDataFolder } from "@/lib/folders";
import { today, type Month } from "@/lib/ledger/pure";
import { dataFolder, isLocked } from "@/lib/store";
import { readSettings, type Settings } from "@/lib/settings";
import { monthBefore } from "./calendar";

interface SampleState {
  month: Month;
  isFilled: boolean;
}

const statePath = (folder: string): string => join(folder, "sample.json");

export async function readSampleState(folder: string): Promise<SampleState | null> {
  const text = await readFile(statePath(folder), "utf8").catch(nullIfAbsent);
  return text === null ? null : (JSON.parse(text) as SampleState);
}

export const writeSampleState = (folder: string, state: SampleState): Promise<void> =>
  writeFileAtomic(statePath(folder), JSON.stringify(state));

/** An earlier month's sample is kept, since a visitor may have sent it files of their own. */
async function setAside(folder: string): Promise<void> {
  const { supervisorLock } = dataFolder(folder);
  if (!existsSync(supervisorLock) || isLocked(supervisorLock)) return;
  const kept = `${folder}-until-${lightFormat(new Date(), "yyyy-MM-dd-HHmmss")}`;
  await rename(folder, kept);
  console.log(`The sample firm starts afresh each month. The earlier one is now in ${kept}`);
}

/**
 * Readies the folder for last month's sample, and returns its settings: a store of its own, and nothing from the
 * environment, which describes the real firm.
 */
export async function prepareSampleFolder(parent = defaultDataFolder()): Promise<Settings> {
  const folder = join(parent, "sample-firm");
  const month = monthBefore(today());
  if ((await readSampleState(folder))?.month !== month) await setAside(folder);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  if (!(await readSampleState(folder))) await writeSampleState(folder, { month, isFilled: false });
  return { ...readSettings(folder, {}), demo: true };
}
