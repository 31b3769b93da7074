import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inject } from "vitest";
import { migrate } from "@/lib/store/migrate";
import { LEASES } from "@/lib/store/scope";
import { startPocketBase } from "@/lib/store/server/pocketbase-process";
import { Store } from "@/lib/store/store";

export const WORKER_PASSWORD = "a worker's test password";

const cleanUps = [];
export async function runCleanUps() {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
}

/** Runs when the test file ends, latest first. */
export const atEnd = (cleanUp) => cleanUps.push(cleanUp);

export async function scratchFolder() {
  const folder = await mkdtemp(join(tmpdir(), "goodsin-test-"));
  atEnd(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** A real PocketBase of its own, with no schema unless `from` names a folder to copy. */
export async function startServer(from?, program = inject("pocketBaseProgram")) {
  const folder = join(await scratchFolder(), "pb_data");
  if (from) await cp(from, folder, { recursive: true });
  const server = await startPocketBase(program, folder);
  atEnd(server.stop);
  return { ...server, folder };
}

/** A client of the store at `url`, as another process would have. */
export const connect = (url) =>
  new Store({ locate: async () => ({ url, workerPassword: WORKER_PASSWORD }), close: async () => {} });

/** A migrated store. `superuser` bypasses every rule: use it to look, or to do damage on purpose. */
export async function startStore({ leaseSeconds, program } = {}) {
  const server = await startServer(inject("migratedFolder"), program);
  if (leaseSeconds || inject("schemaIsPatched")) await migrate(server.superuser, { leaseSeconds });
  return {
    ...server,
    store: connect(server.url),
    /** Ages every lease past its limit, so that no test waits for one to run out. */
    expireLeases: () =>
      server.superuser.send("/api/sql", {
        method: "POST",
        body: { query: `UPDATE ${LEASES.name} SET renewed = '2000-01-01 00:00:00.000Z'` },
      }),
    /** What a command needs in its environment to use this store. */
    env: { POCKETBASE_URL: server.url, POCKETBASE_WORKER_PASSWORD: WORKER_PASSWORD },
  };
}
