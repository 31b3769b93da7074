// Bundles the command and the processes that it starts into dist/.
import { build } from "esbuild";
import { COMMAND_BUNDLE } from "./bundling.mjs";

await build({
  ...COMMAND_BUNDLE,
  entryPoints: {
    goodsin: "scripts/command/main.ts",
    keeper: "scripts/keeper.ts",
    reader: "src/lib/dn-pipeline/read/reader-process.ts",
  },
  outdir: "dist",
  outExtension: { ".js": ".mjs" },
});
