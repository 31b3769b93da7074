import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { isGoodsinError } from "@/lib/errors";
import { packagePath } from "@/lib/folders";
import * as migrate from "../migrate";
import * as backup from "./backup";
import * as doctor from "./doctor";
import * as exporting from "./export";
import * as importing from "./import";
import * as ingest from "./ingest";
import * as monthEnd from "./month-end";
import * as report from "./report";
import * as recover from "./recover";
import * as resolve from "./resolve";
import * as serve from "./serve";
import * as verify from "./verify";
import * as work from "./work";

/** The commands, in the order of `goodsin --help`. */
const COMMANDS = [
  serve,
  ingest,
  resolve,
  importing,
  report,
  exporting,
  monthEnd,
  work,
  migrate,
  verify,
  backup,
  doctor,
  recover,
];

/** The exit status when a command cannot run. Status 1 is for what a command found: a refused file, a breach. */
const CANNOT_RUN = 2;

const { version, description } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
const program = new Command("goodsin")
  .description(description)
  .version(version)
  .showHelpAfterError()
  .exitOverride();
for (const { register } of COMMANDS) register(program);

// A pipe that `head` or the like has closed is not an error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  await program.parseAsync();
} catch (thrown) {
  // Node wraps an abort signal's reason in an AbortError.
  const error = thrown instanceof Error && thrown.name === "AbortError" ? thrown.cause : thrown;
  if (isGoodsinError(error)) console.error(`${error.code}: ${error.message}`);
  // A system error's message names the path and the cause, and a stack trace would only hide them.
  else if (error instanceof Error && "syscall" in error) console.error(`failed: ${error.message}`);
  else if (!(error instanceof CommanderError)) console.error(error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : CANNOT_RUN;
}
