// `npm run screenshots` builds what is stale, and makes the manual's pictures again.
import { build as bundle } from "esbuild";
import { COMMAND_BUNDLE } from "../bundling.mjs";
import { build, run } from "../setup/checkout.mjs";

build();
const outfile = "dist/screenshots.mjs";
await bundle({ ...COMMAND_BUNDLE, entryPoints: ["scripts/screenshots/main.ts"], outfile });
run(process.execPath, [outfile]);
