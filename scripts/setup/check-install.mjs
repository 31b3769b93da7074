// `npm run check-install -- [tarball] [git]`: installs the last commit as a user would, and puts it to work.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";

const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));
const INSTALLED = join("node_modules", "goodsin");

/** Without what npm passes to its scripts, or a developer has set, since a user has neither. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_|INIT_CWD|ONNX|ORT_|NEXT_|POCKETBASE_URL)/.test(name),
  ),
);
const optionsIn = (cwd) => ({ cwd, env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
const npm = (cwd, ...args) =>
  execFileSync(process.execPath, [process.env.npm_execpath, "--loglevel=error", ...args], optionsIn(cwd));

/** Each gives what to pass to `npm install`. */
const WAYS = {
  tarball(scratch) {
    const clone = join(scratch, "clone");
    execFileSync("git", ["clone", "--quiet", CHECKOUT, clone]);
    npm(clone, "pack", "--pack-destination", scratch);
    // Whatever the build remembers of its own folder must not be needed.
    rmSync(clone, { recursive: true });
    const tarball = join(scratch, readdirSync(scratch)[0]);
    console.log(`  packed into ${(statSync(tarball).size / 2 ** 20).toFixed()} MB`);
    return tarball;
  },
  git() {
    const commit = execFileSync("git", ["rev-parse", "HEAD"], optionsIn(CHECKOUT)).trim();
    return `git+${pathToFileURL(CHECKOUT)}#${commit}`;
  },
};

function checkLicences(folder) {
  const textOf = (name) => readFileSync(join(folder, INSTALLED, "licences", name), "utf8");
  assert.match(textOf("onnxruntime.txt"), /MIT License/);
  assert.match(textOf("tesseract.txt"), /Apache License/);
  assert.match(textOf("npm-packages.txt"), /^@mantine\/core /m);
}

/** Returns the number of a note that was posted. */
function readAndPost(folder) {
  const goodsin = (...args) => npm(folder, "exec", "--no", "--", "goodsin", ...args);
  const sample = (...parts) => join(INSTALLED, "samples", ...parts);
  for (const kind of ["suppliers", "orders"])
    goodsin("import", kind, sample(`${kind}.csv`), "--data", "data");

  const notesOf = (...parts) =>
    JSON.parse(goodsin("ingest", sample(...parts), "--json", "--data", "data")).files.flatMap(
      (file) => file.notes,
    );
  const [scanned] = notesOf("paper", "thackray-scan.pdf");
  assert.match(scanned.supplier, /Thackray/);
  assert.ok(scanned.number && scanned.lines.length > 0, "The scan's number and lines were not read.");
  console.log(`  read the scan as ${scanned.number}, with ${scanned.lines.length} lines: ${scanned.status}`);
  const posted = notesOf("digital").filter(({ status }) => status === "posted");
  assert.ok(posted.length > 0, "No digital note was posted.");
  console.log(`  posted ${posted.length} digital notes`);
  return posted[0].number;
}

async function visit(link, postedNumber) {
  const { origin, pathname } = new URL(link);
  const administrator = { name: "Admin", email: "admin@example.com", password: crypto.randomUUID() };
  const setUp = await fetch(`${origin}/api/setup`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ ...administrator, token: pathname.split("/").pop() }),
  });
  assert.equal(setUp.status, 200, await setUp.text());
  const cookie = setUp.headers.getSetCookie()[0].split(";")[0];
  const answer = async (path, init) => {
    const response = await fetch(origin + path, { ...init, headers: { cookie }, redirect: "manual" });
    assert.equal(response.status, 200, `${path} answered ${response.status}.`);
    return response;
  };
  const get = async (path) => (await answer(path)).text();

  const pages = await Promise.all(["/receipts", "/", "/review", "/channels", "/month-end"].map(get));
  assert.ok(pages[0].includes(postedNumber), "The page of deliveries lacks the posted note.");
  const assets = new Set(pages.join().match(/\/_next\/static\/[^"\\]+\.(js|css)/g));
  assert.ok(assets.size > 0, "The pages name no scripts.");
  for (const path of [...assets, "/phone-offline.js", "/phone.webmanifest"]) await get(path);
  console.log(`  served ${pages.length} pages and their ${assets.size} scripts and styles`);

  // The app opens a workbook in a process of its own, whose script it must find.
  const workbook = await answer("/api/ledger/reports?name=receipts&format=xlsx");
  const preview = "/api/ledger/imports?kind=suppliers&name=receipts.xlsx&preview=true";
  assert.match(
    await (await answer(preview, { method: "POST", body: await workbook.blob() })).text(),
    /ledgerDate/,
  );
  console.log("  saved a workbook, and read it back");
}

async function serve(folder, postedNumber) {
  const command = [join(INSTALLED, "scripts", "goodsin.mjs"), "serve", "--port", "0", "--data", "data"];
  const server = spawn(process.execPath, command, optionsIn(folder));
  try {
    for await (const line of createInterface(server.stdout))
      if (line.includes("/setup/")) return await visit(line.trim(), postedNumber);
    assert.fail("goodsin serve printed no link.");
  } finally {
    if (server.kill()) await once(server, "exit");
  }
}

const asked = process.argv.slice(2);
for (const way of asked.length > 0 ? asked : Object.keys(WAYS)) {
  assert.ok(Object.hasOwn(WAYS, way), `The ways are: ${Object.keys(WAYS).join(", ")}.`);
  const scratch = mkdtempSync(join(tmpdir(), "goodsin-install-"));
  console.log(`${way}, in ${scratch}, which is kept if the check fails`);
  const source = WAYS[way](scratch);

  const folder = join(scratch, "firm");
  mkdirSync(folder);
  // Without one, npm would install into any parent folder that has one.
  writeFileSync(join(folder, "package.json"), "{}");
  console.log(`  ${npm(folder, "install", "--allow-git=root", source).trim().split("\n")[0]}`);
  checkLicences(folder);
  await serve(folder, readAndPost(folder));
  rmSync(scratch, { recursive: true, maxRetries: 10, retryDelay: 500 });
}
