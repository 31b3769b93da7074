// `npm run train` bundles the trainer of the classifier of remarks, and runs it.
import { build } from "esbuild";
import { COMMAND_BUNDLE } from "../bundling.mjs";

await build({ ...COMMAND_BUNDLE, entryPoints: ["scripts/train/main.ts"], outfile: "dist/train.mjs" });
await import("../../dist/train.mjs");
