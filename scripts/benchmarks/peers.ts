// goodsin beside programs that only read the same files. It needs ocrmypdf and poppler on the path.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { Argument, program } from "commander";
import { compareDigital } from "./digital";
import type { Stacks } from "./scanned-notes";
import { compareMemory, compareStacks } from "./stacks";

function ownStacks(files: string[], folder: string): Stacks {
  const paths = ["suppliers", "sites", "orders"].map(
    (table) => [table, join(folder, `${table}.csv`)] as const,
  );
  return { files, tables: Object.fromEntries(paths.filter(([, path]) => existsSync(path))) };
}

const PARTS = ["stacks", "digital", "memory"];

program
  .name("npm run benchmark -- peers")
  .addArgument(new Argument("[parts...]", "which to run").choices(PARTS).default(PARTS))
  .option("--stacks <files...>", "scanned PDFs of your own, instead of generated ones")
  .option("--tables <folder>", "where their suppliers.csv, sites.csv and orders.csv are", ".")
  .action(async (parts: string[], { stacks, tables }: { stacks?: string[]; tables: string }) => {
    if (parts.includes("stacks")) await compareStacks(stacks && ownStacks(stacks, tables));
    if (parts.includes("digital")) await compareDigital();
    if (parts.includes("memory")) await compareMemory();
  });
await program.parseAsync();
