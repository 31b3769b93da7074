// Makes the package, for `npm pack` and for an install from a git URL. Only `prepare` runs for both.
import { install, npm } from "./checkout.mjs";
import { writeNotices } from "./write-notices.mjs";

const isPacking = process.env.npm_command === "pack";
// npm also runs it after installing a checkout's own dependencies, when nothing needs building yet.
const isDependency = process.env.npm_config_local_prefix !== process.cwd();

if (isPacking) install();
if (isPacking || isDependency) {
  npm("run", "build");
  writeNotices("licences/npm-packages.txt");
  // That script fetches CUDA libraries, and our .npmrc, which stops it, does not reach those who install us.
  npm("pkg", "delete", "scripts.postinstall", "--prefix", "node_modules/onnxruntime-node");
}
