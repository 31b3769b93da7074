import { randomBytes } from "node:crypto";
import { beforeAll, expect, test } from "vitest";
import { SCHEMA_ID } from "../../migrations/rules";
import { loadMasterData } from "@/lib/ledger/master-data/load";
import { PASSWORD, startOwnApp, startSharedApp } from "../support/app";
import { BLOCKS, notesPdf } from "../support/paper";
import { startFirm } from "../support/firm";

const CRON_SECRET = "a secret for the tick";

let firm, app;
beforeAll(async () => {
  firm = await startFirm();
  app = await startSharedApp({ server: firm, env: { CRON_SECRET } });
});

function upload(who, files) {
  const body = new FormData();
  for (const [name, bytes] of Object.entries(files))
    body.append("files", new Blob([bytes], { type: "image/png" }), name);
  return app.request(who, "/api/dn-batches", { method: "POST", body });
}

const tick = (secret = CRON_SECRET, method = "POST") =>
  app.request(null, "/api/dn-batches/tick", { method, headers: { authorization: `Bearer ${secret}` } });
const json = async (...call) => (await app.request(...call)).json();

async function taken(who, files) {
  const { id } = await (await upload(who, files)).json();
  await tick();
  return json(who, `/api/dn-batches/${id}`);
}

test("an upload is only stored, and the tick posts it for whoever has the secret", async () => {
  const response = await upload("clerk", {
    "note.pdf": await notesPdf(await firm.newNote()),
    "empty.pdf": "",
  });
  expect(response.status).toBe(202);
  const address = response.headers.get("location");
  const refusal = { status: "refused", error: { code: "empty_file" } };
  const stored = { status: "working", files: [{ status: "pending" }, refusal], candidates: [] };
  expect(await response.json()).toMatchObject(stored);

  expect((await tick(`${CRON_SECRET}x`)).status).toBe(401);
  expect(await json("clerk", address)).toMatchObject(stored);
  expect(await (await tick(CRON_SECRET, "GET")).json()).toMatchObject({ settled: 1, left: { batches: 0 } });
  expect(await json("clerk", address)).toMatchObject({ status: "ready", candidates: [{ status: "posted" }] });
});

test("a tick that runs out of time says what is left, and the next finishes it", async () => {
  await upload("clerk", { "note.pdf": await notesPdf(await firm.newNote()) });
  const headers = { authorization: `Bearer ${CRON_SECRET}` };
  expect(await json(null, "/api/dn-batches/tick?seconds=0.001", { headers })).toMatchObject({
    left: { batches: 1 },
  });
  expect(await (await tick()).json()).toMatchObject({ settled: 1, left: { batches: 0 } });
});

test("with no CRON_SECRET the tick refuses everyone", async () => {
  const bare = await startOwnApp({ server: firm, args: ["--no-worker"], env: { CRON_SECRET: "" } });
  for (const authorization of ["", "Bearer", "Bearer ", "Bearer null", "Bearer undefined"])
    expect((await bare.request(null, "/api/dn-batches/tick", { headers: { authorization } })).status).toBe(
      401,
    );
  await bare.stop();
});

test("a large upload is not cut short, and comes back as it was sent", async () => {
  const bytes = randomBytes(12 << 20);
  const [file] = (await taken("clerk", { "large.bin": bytes })).files;
  const original = await app.request("clerk", `/api/files/${file.id}/original`);
  expect(Buffer.from(await original.arrayBuffer()).equals(bytes)).toBe(true);
});

test("a clerk's grouping makes one note of two pages", async () => {
  const notes = [await firm.newNote({ date: null }), await firm.newNote({ date: null })];
  const { id, files, candidates } = await taken("clerk", { "two.pdf": await notesPdf(...notes) });
  expect(candidates).toHaveLength(2);
  const pageIds = files[0].pages.map((page) => page.id);
  const regrouped = await json("clerk", `/api/dn-batches/${id}/assembly`, {
    json: { groups: [{ pageIds }] },
  });
  expect(regrouped.candidates).toMatchObject([{ id: regrouped.candidateIds[0], pageIds }]);
});

test.each([
  ["/api/dn-batches", "no form", 400, "bad_upload"],
  ["/api/dn-batches/nosuchrecord000/assembly", "{", 400, "bad_json"],
  ["/api/dn-batches/nosuchrecord000/assembly", '{"groups":[{}]}', 400, "invalid_input"],
  ["/api/dn-batches/nosuchrecord000/assembly", "{}", 404, "not_found"],
  ["/api/session", " ".repeat(3 << 20), 413, "too_large"],
])("bad input %# to %s gets its cause", async (path, body, status, code) => {
  const response = await app.request("clerk", path, { method: "POST", body });
  expect([response.status, await response.json()]).toMatchObject([
    status,
    { error: { code, retryable: false } },
  ]);
});

test("health fails while the schema is behind", async () => {
  const stamps = firm.superuser.collection("dn_schema");
  await stamps.update(SCHEMA_ID, { "version-": 1 });
  const behind = await app.request(null, "/api/health");
  await stamps.update(SCHEMA_ID, { "version+": 1 });
  expect([behind.status, (await behind.json()).error.code]).toEqual([503, "dn_pipeline_schema_required"]);
  expect((await app.request(null, "/api/health")).status).toBe(200);
});

test("a file downloads under its true type, and never as a page that could run", async () => {
  const { files, candidates } = await taken("clerk", {
    "Lieferschein März.png": await notesPdf(await firm.newNote()),
    "page.html": "<html><script>document.title = 'ran'</script></html>",
  });
  const { headers } = await app.request("clerk", `/api/notes/${candidates[0].id}/document`);
  expect(headers.get("content-type")).toBe("application/pdf");
  expect(headers.get("content-disposition")).toMatch(/^attachment;.*M(ä|%C3%A4)rz\.pdf/);

  const page = await app.request("clerk", `/api/files/${files[1].id}/original`);
  expect(Object.fromEntries(page.headers)).toMatchObject({
    "content-type": "application/octet-stream",
    "content-disposition": expect.stringMatching(/^attachment/),
    "content-security-policy": expect.stringContaining("sandbox"),
    "x-content-type-options": "nosniff",
  });
});

test("site staff get their own site's paper unless it shows prices, and never a whole file of another's", async () => {
  const { sites } = await loadMasterData(firm.store);
  const foreman = await app.addUser("site", { siteIds: [sites[0].id] });
  const outsider = await app.addUser("site", { siteIds: ["anothersite0000"] });
  const lines = [{ ...BLOCKS, quantity: 60 }];
  const priced = await notesPdf({ ...(await firm.newNote()), lines, page: "1 of 1 - value £90.00" });
  const batch = await taken("clerk", {
    "plain.pdf": await notesPdf(await firm.newNote()),
    "priced.pdf": priced,
  });
  expect(batch.candidates).toMatchObject([{ status: "posted" }, { status: "posted" }]);

  const statuses = (who, { id, files, candidates }, at) => {
    const paper = [`notes/${candidates[at].id}/document`, `pages/${files[at].pages[0].id}/picture`];
    const paths = [...paper, `files/${files[at].id}/original`, `dn-batches/${id}`, `dn-batches/${id}/part`];
    return Promise.all(paths.map(async (path) => (await app.request(who, `/api/${path}`)).status));
  };
  expect(await statuses("clerk", batch, 1)).toEqual([200, 200, 200, 200, 200]);
  expect(await statuses(foreman, batch, 0)).toEqual([200, 200, 404, 404, 404]);
  expect(await statuses(foreman, batch, 1)).toEqual([404, 404, 404, 404, 404]);
  expect(await statuses(outsider, batch, 0)).toEqual([404, 404, 404, 404, 404]);

  const own = await taken(outsider, { "own.pdf": await notesPdf(await firm.newNote({ date: null })) });
  expect(await statuses(outsider, own, 0)).toEqual([200, 200, 200, 200, 200]);
  expect(own.candidates).toMatchObject([{ reasons: ["missing_date"], messages: [] }]);
});

test("the cookie is kept from scripts and other sites, and behind HTTPS from plain HTTP", async () => {
  const { email } = await app.userOf("clerk");
  const signIn = async (headers) =>
    (await app.request(null, "/api/session", { json: { email, password: PASSWORD }, headers })).headers.get(
      "set-cookie",
    );
  expect(await signIn({ origin: app.url })).toMatch(/^goodsin=.*; HttpOnly; SameSite=strict/i);

  const proxied = {
    "x-forwarded-proto": "https",
    "x-forwarded-host": "notes.example",
    origin: "https://notes.example",
  };
  const cookie = await signIn(proxied);
  expect(cookie).toMatch(/^__Host-goodsin=.*; Secure; HttpOnly/);
  const headers = { ...proxied, cookie: cookie.split(";")[0] };
  expect((await app.request(null, "/api/waiting", { headers })).status).toBe(200);
});

test("a page runs only the scripts that carry its own nonce", async () => {
  const [page, again] = [await app.request("clerk", "/"), await app.request("clerk", "/")];
  const nonceOf = ({ headers }) =>
    /script-src 'nonce-(.+?)' 'strict-dynamic'/.exec(headers.get("content-security-policy"))[1];
  expect(nonceOf(page)).not.toBe(nonceOf(again));
  const scripts = (await page.text()).match(/<script[^>]*>/g);
  expect(scripts.filter((tag) => !tag.includes(`nonce="${nonceOf(page)}"`))).toEqual([]);
});

test.each([
  "//elsewhere.example",
  "/\\elsewhere.example",
  "/.//elsewhere.example",
  "https://elsewhere.example",
  "javascript:1",
])("signing in does not lead on to %s", async (next) => {
  const { headers } = await app.request("clerk", `/sign-in?${new URLSearchParams({ next })}`);
  expect(headers.get("location")).toBe("/");
});
