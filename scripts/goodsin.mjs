#!/usr/bin/env node
// Both libraries report usage unless told otherwise before they load.
process.env.ORT_DISABLE_TELEMETRY = "1";
process.env.NEXT_TELEMETRY_DISABLED = "1";

await import("../dist/goodsin.mjs");
