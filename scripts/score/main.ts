import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { Command, Option } from "commander";
import { counted } from "@/lib/counted";
import { isGoodsinError } from "@/lib/errors";
import { compare, loadBaseline, updateBaseline } from "./baseline";
import { detailsOf } from "./details";
import { figuresOf, rounded, type Figures } from "./figures";
import { invoiceDetails, invoiceFigures, judgeInvoices } from "./invoices";
import { judgeStatements, statementDetails, statementFigures } from "./statements";
import { judge } from "./judge";
import { recordSet } from "./record";
import { INVOICES_RECORDING, loadRecording, pathOfSet, projectSets, saveRecording } from "./recording";
import { replay } from "./replay";
import { gains, sweep } from "./sweep";
import { replayTaught } from "./teach";

const program = new Command("npm run score --");

/** npm runs a script in the project's root, wherever it was called from. */
const fromCaller = (path: string): string => resolve(process.env.INIT_CWD ?? ".", path);

function findRecording(name: string): string {
  if (projectSets().includes(name)) return pathOfSet(name);
  if (name.endsWith(".gz") && existsSync(fromCaller(name))) return fromCaller(name);
  return program.error(`${name} is neither a recording's file nor a set (${projectSets().join(", ")}).`);
}

function printTable(scores: Map<string, Figures>): void {
  const rows = [...scores].map(([name, figures]) => [
    name,
    { ...rounded(figures, 3), wrongPosts: figures.wrongPosts.length, lost: figures.lost.length },
  ]);
  console.table(Object.fromEntries(rows));
}

function printChanges(set: string, figures: Figures): void {
  const before = loadBaseline()[set];
  if (!before) return console.log(`${set} has no baseline yet.`);
  const { worse, better } = compare(before, figures);
  for (const change of better) console.log(`${set}, better: ${change}`);
  for (const change of worse) console.log(`${set}, WORSE: ${change}`);
  if (worse.length + better.length === 0) console.log(`${set} is as in the baseline.`);
  if (worse.length > 0) process.exitCode = 1;
}

interface ScoreOptions {
  details?: boolean;
  taught?: boolean;
  updateBaseline?: boolean;
}

async function scoreTaught(names: string[], { details }: ScoreOptions): Promise<void> {
  const rows: Record<string, object> = {};
  for (const name of names.length ? names : projectSets()) {
    const recording = loadRecording(findRecording(name));
    const { outcomes, laterFiles } = await replayTaught(recording);
    const judgement = judge(recording.files, outcomes);
    if (details) console.log([`== ${name}`, ...detailsOf(judgement), ""].join("\n"));
    const touchlessOf = (isLater: boolean): number | null => {
      const notes = judgement.notes.filter(({ file }) => laterFiles.has(file) === isLater);
      return rounded(figuresOf({ notes, strayPosts: [] }), 3).touchless;
    };
    const { notes, wrongPosts, lost } = figuresOf(judgement);
    rows[name] = {
      notes,
      first: touchlessOf(false),
      taught: touchlessOf(true),
      wrongPosts: wrongPosts.length,
      lost: lost.length,
    };
  }
  console.table(rows);
}

function score(names: string[], options: ScoreOptions): void {
  const scores = new Map<string, Figures>();
  for (const name of names.length ? names : projectSets()) {
    const recording = loadRecording(findRecording(name));
    const judgement = judge(recording.files, replay(recording));
    if (options.details) console.log([`== ${name}`, ...detailsOf(judgement), ""].join("\n"));
    scores.set(name, figuresOf(judgement));
  }
  printTable(scores);
  for (const [name, figures] of scores) {
    if (!projectSets().includes(name)) continue;
    if (options.updateBaseline) updateBaseline(name, figures);
    else printChanges(name, figures);
  }
}

function scoreStatements(names: string[]): void {
  const rows = names.map((name) => {
    const judged = judgeStatements(loadRecording(findRecording(name)));
    if (program.opts<ScoreOptions>().details)
      console.log([`== ${name}`, ...statementDetails(judged), ""].join("\n"));
    return [name, statementFigures(judged)];
  });
  console.table(Object.fromEntries(rows));
}

function scoreInvoices(names: string[]): void {
  const rows: Record<string, object> = {};
  for (const path of names.length ? names.map(findRecording) : [INVOICES_RECORDING]) {
    const name = basename(path, ".json.gz");
    const judged = judgeInvoices(loadRecording(path));
    if (program.opts<ScoreOptions>().details)
      console.log([`== ${name}`, ...invoiceDetails(judged), ""].join("\n"));
    const figures = invoiceFigures(judged);
    rows[name] = { ...figures, wrong: figures.wrong.length };
    if (figures.wrong.length > 0) process.exitCode = 1;
  }
  console.table(rows);
}

function sweepWeights(names: string[]): void {
  const moves = sweep(
    (names.length ? names : projectSets()).map((name) => loadRecording(findRecording(name))),
  );
  const telling = moves.filter(({ posts, wrongPosts, misreadings }) => posts || wrongPosts || misreadings);
  console.table(telling.map((move) => ({ ...move, gains: gains(move) })));
  console.log(
    `Of ${moves.length} moves, ${telling.length} change the score and ${moves.filter(gains).length} gain.`,
  );
}

async function record(folder: string, output?: string): Promise<void> {
  const path = output ? fromCaller(output) : pathOfSet(basename(fromCaller(folder)));
  // Before the reading, which takes minutes.
  if (!path.endsWith(".json.gz") || !existsSync(resolve(path, "..")))
    program.error(`${path} must end in .json.gz, and be in a folder that exists.`);
  const recording = await recordSet(fromCaller(folder));
  saveRecording(path, recording);
  for (const { error } of recording.files.flatMap((file) => [file, ...file.pages]))
    if (error) console.log(error);
  console.log(`Recorded ${counted(recording.files.length, "file")} in ${path}.`);
}

program
  .description("score assembly, extraction and checks over recorded page readings")
  .argument("[sets...]", "names of the project's sets, or paths of recordings (default: every set)")
  .option("--details", "list each fault and each needless hold")
  .option("--update-baseline", "make these figures the ones that the tests hold")
  .addOption(
    new Option("--taught", "answer the notes that wait, and score each layout's later notes").conflicts(
      "updateBaseline",
    ),
  )
  .action((names: string[], options: ScoreOptions) => (options.taught ? scoreTaught : score)(names, options));
program
  .command("record <folder> [output]")
  .description("read a set's files with the real reader (default output: among the project's sets)")
  .action(record);
program
  .command("invoices [recordings...]")
  .description("score the assembly and the reading of invoices and credit notes (default: the project's set)")
  .action(scoreInvoices);
program
  .command("statements <recordings...>")
  .description("score the assembly, the reading and the ticking of statements")
  .action(scoreStatements);
program
  .command("sweep [sets...]")
  .description("move each of the chooser's weights by a quarter, and show what that gains or loses")
  .action(sweepWeights);
await program.parseAsync().catch((error: unknown) => {
  if (!isGoodsinError(error)) throw error;
  program.error(error.message);
});
