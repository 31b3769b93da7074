// `npm run benchmark -- NAME [arguments]` bundles scripts/benchmarks/NAME.ts and runs it.
import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { build as bundle } from "esbuild";
import { COMMAND_BUNDLE } from "../bundling.mjs";
import { build, run } from "../setup/checkout.mjs";

const [name, ...rest] = process.argv.slice(2);
const source = `scripts/benchmarks/${name}.ts`;
if (!existsSync(source)) {
  console.error("Name a benchmark: see docs/figures.md.");
  process.exit(2);
}
build();
const outfile = `dist/benchmark-${name}.mjs`;
await bundle({ ...COMMAND_BUNDLE, entryPoints: [source], outfile });
console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}`);
run(process.execPath, [outfile, ...rest]);
