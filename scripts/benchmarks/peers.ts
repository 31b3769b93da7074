// goodsin beside programs that only read the same files. It needs ocrmypdf and poppler on the path.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { Argument, InvalidArgumentError, program } from "commander";
import { compareDigital } from "./digital";
import type { Stacks } from "./scanned-notes";
import { compareMemory, compareStacks } from "./stacks";

function ownStacks(files: string[], folder: string): Stacks {
  const paths = ["suppliers", "sites", "orders"].map(
    (table) => [table, join(folder, `${table}.csv`)] as const,
  );
  return { files, tables: Object.fromEntries(paths.filter(([, path]) => existsSync(path))) };
}

function wholeNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number above zero.");
  return Number(text);
}

interface Options {
  rounds: number;
  pages: number;
  notes: number;
  stacks?: string[];
  tables: string;
}

const PARTS = ["stacks", "digital", "memory"];

program
  .name("npm run benchmark -- peers")
  .addArgument(new Argument("[parts...]", "which to run").choices(PARTS).default(PARTS))
  .option(
    "--rounds <count>",
    "time the stacks and the digital notes this often, for the median",
    wholeNumber,
    1,
  )
  .option("--pages <count>", "how many scanned pages to generate, in stacks of ten", wholeNumber, 50)
  .option("--notes <count>", "how many digital notes to generate", wholeNumber, 3000)
  .option("--stacks <files...>", "scanned PDFs of your own, instead of generated ones")
  .option("--tables <folder>", "where their suppliers.csv, sites.csv and orders.csv are", ".")
  .action(async (parts: string[], { rounds, pages, notes, stacks, tables }: Options) => {
    if (parts.includes("stacks")) await compareStacks(stacks ? ownStacks(stacks, tables) : pages, rounds);
    if (parts.includes("digital")) await compareDigital(notes, rounds);
    if (parts.includes("memory")) await compareMemory();
  });
await program.parseAsync();
