import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { GoodsinError } from "../../errors";
import { packagePath } from "../../folders";
import type { StoreAddress, StoreSource } from "../connection";
import { dataFolder, isLocked, joinClients, type DataFolder } from "./data-folder";
import { pocketBaseProgram } from "./program";

/** What a keeper tells the command that started it. */
export type KeeperNews = { ready: true } | { ready: false; code: string; message: string };

/** The store in a data folder, shared with every other command that has the folder open. */
export function embeddedStore(path: string, tell: (news: string) => void): StoreSource {
  const folder = dataFolder(path);
  let joined: Promise<number> | undefined;
  return {
    folder,
    async locate() {
      await (joined ??= joinClients(folder));
      for (;;) {
        if (!isLocked(folder.keeperLock)) await startKeeper(folder, await pocketBaseProgram(tell));
        const address = await readFile(folder.address, "utf8").catch(() => null);
        if (address) return JSON.parse(address) as StoreAddress;
        await sleep(25);
      }
    },
    async close() {
      const lock = await joined;
      joined = undefined;
      if (lock !== undefined) closeSync(lock);
    },
  };
}

/** Resolves when the store is ready, or when this keeper has given way to another. */
async function startKeeper(folder: DataFolder, program: string): Promise<void> {
  const log = openSync(folder.log, "a", 0o600);
  const keeper = spawn(process.execPath, [packagePath("dist", "keeper.mjs"), program, folder.path], {
    detached: true,
    windowsHide: true,
    stdio: ["ignore", "ignore", log, "ipc"],
  });
  closeSync(log);

  const [news] = (await Promise.race([once(keeper, "message"), once(keeper, "exit")])) as [
    KeeperNews | number | null,
  ];
  if (keeper.connected) keeper.disconnect();
  keeper.unref();
  if (news === 0) return;
  if (news === null || typeof news === "number")
    throw new GoodsinError("store_start_failed", `The store did not start. See ${folder.log}.`, {
      status: 503,
    });
  if (!news.ready) throw new GoodsinError(news.code, news.message, { status: 503 });
}
