#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";

// By default V8 optimises hundreds of functions that a document hardly uses, on a core that the readers need.
// These flags are Node 20's.
if (process.versions.node.startsWith("20."))
  setFlagsFromString("--interrupt-budget=1000000 --max-bytecode-size-for-early-opt=0");

// Both libraries report usage unless told otherwise before they load.
process.env.ORT_DISABLE_TELEMETRY = "1";
process.env.NEXT_TELEMETRY_DISABLED = "1";

await import("../dist/goodsin.mjs");
