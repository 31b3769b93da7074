// `npm start`: installs and builds what is missing, then serves.
import { build, install } from "./checkout.mjs";

install();
build();
process.argv.splice(2, 0, "serve");
await import("../goodsin.mjs");
