// Puts the command, the processes that it starts and Tesseract's network into dist/, and the phone's two workers
// into public/.
import { execFileSync } from "node:child_process";
import { build } from "esbuild";
import { COMMAND_BUNDLE } from "./bundling.mjs";

await build({
  ...COMMAND_BUNDLE,
  entryPoints: {
    goodsin: "scripts/command/main.ts",
    supervisor: "scripts/supervisor.ts",
    reader: "src/lib/dn-pipeline/read/reader-process.ts",
    workbook: "src/lib/ledger/imports/workbook-process.ts",
  },
  outdir: "dist",
  outExtension: { ".js": ".mjs" },
});

const converter = await build({
  ...COMMAND_BUNDLE,
  entryPoints: ["src/lib/dn-pipeline/read/ocr/networks/write-tesseract-model.ts"],
  write: false,
});
execFileSync(process.execPath, ["--input-type=module"], {
  cwd: COMMAND_BUNDLE.absWorkingDir,
  input: converter.outputFiles[0].text,
});

await build({
  absWorkingDir: COMMAND_BUNDLE.absWorkingDir,
  entryPoints: {
    "phone-offline": "src/app/phone/workers/offline.ts",
    "phone-judge": "src/app/phone/workers/photo-quality.ts",
  },
  outdir: "public",
  bundle: true,
  minify: true,
  target: "safari15",
  logLevel: "warning",
});
