// `npm test`: installs what the tests need, builds, and runs them.
import { build, install, run } from "./checkout.mjs";

/** Each program that the tests run, with the Debian packages that bring it. */
const PROGRAMS = {
  chromium: ["chromium"],
};

install();
const { default: which } = await import("which");
const isOnPath = (program) => which.sync(program, { nothrow: true }) !== null;

// Debian keeps servers out of an ordinary user's path.
if (process.platform === "linux") process.env.PATH += ":/usr/sbin";
const missing = Object.keys(PROGRAMS).filter((program) => !isOnPath(program));
const packages = missing.flatMap((program) => PROGRAMS[program]);
if (missing.length && process.getuid?.() === 0 && isOnPath("apt-get")) {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update", "-qq"], { env });
  run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], { env });
} else if (missing.length) {
  console.error(`The tests need these on the path: ${missing.join(", ")}.`);
  console.error(`On Debian: sudo apt-get install ${packages.join(" ")}`);
  process.exit(1);
}

build();
run(process.execPath, ["node_modules/vitest/vitest.mjs", "run", ...process.argv.slice(2)]);
