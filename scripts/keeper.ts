// The detached process that runs one data folder's store. Commands start it; people never need to.
import { once } from "node:events";
import { isGoodsinError, messageOf } from "@/lib/errors";
import { dataFolder } from "@/lib/store/server/data-folder";
import type { KeeperNews } from "@/lib/store/server/embedded";
import { keepStore } from "@/lib/store/server/keeper";

const [program = "", folder = ""] = process.argv.slice(2);

// The callback keeps a command that has already gone from crashing its keeper.
const tell = (news: KeeperNews): unknown => process.send?.(news, () => undefined);

try {
  await keepStore(program, dataFolder(folder), () => tell({ ready: true }));
  process.exit(0);
} catch (error) {
  console.error(error);
  tell({
    ready: false,
    code: isGoodsinError(error) ? error.code : "store_start_failed",
    message: messageOf(error),
  });
  if (process.connected) await once(process, "disconnect");
  process.exit(1);
}
