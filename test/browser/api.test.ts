import { execFile } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { beforeAll, expect, test } from "vitest";
import { z } from "zod";
import { packagePath } from "@/lib/folders";
import { ROUTES } from "./access";
import { startSharedApp } from "../support/app";
import { notesPdf } from "../support/paper";
import { scratchFolder } from "../support/store";
import { startFirm } from "../support/firm";

let firm, app;
beforeAll(async () => {
  firm = await startFirm();
  app = await startSharedApp({ server: firm });
});

const make = async (path, json) =>
  (await app.request("administrator", `/api/channels/${path}`, { json })).json();
const newToken = (...scopes) => make("tokens", { name: "Accounts", scopes });
const call = ({ token }, path, { headers = {}, ...options } = {}) =>
  app.request(null, path, { ...options, headers: { authorization: `Bearer ${token}`, ...headers } });
const answerOf = async (response) => ({ code: response.status, ...(await response.json()) });

function formOf(files, fields = {}) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  for (const [field, bytes] of files) body.append(field, new File([bytes], "note.pdf"));
  return body;
}
const upload = (token, key, ...contents) =>
  call(token, "/api/dn-batches", {
    method: "POST",
    body: formOf(contents.map((bytes) => ["files", bytes])),
    headers: { "idempotency-key": key },
  });

async function joinedPhone() {
  const code = await make("codes", { name: "Wharf Road" });
  const joined = await app.request(null, "/api/phone/join", {
    json: { code: code.path.split("/").at(-1), name: "Pat" },
  });
  return { code, headers: { cookie: joined.headers.get("set-cookie").split(";")[0] } };
}

test("an upload that is sent again, even at the same moment, makes one batch", async () => {
  const [token, other] = [await newToken("send"), await newToken("send")];
  const answers = await Promise.all([1, 2, 3, 4].map(() => upload(token, "1", "a", "b").then(answerOf)));
  expect(answers.map(({ code, id }) => [code, id])).toEqual(Array(4).fill([202, answers[0].id]));
  expect(await firm.rows("dn_batches", "senderId = {:id}", token)).toMatchObject([
    { channel: "api", senderName: "Accounts" },
  ]);

  for (const contents of [["a", "c"], ["a"]])
    expect(await upload(token, "1", ...contents).then(answerOf)).toMatchObject({
      code: 422,
      error: { code: "key_reused" },
    });
  expect((await upload(other, "1", "c")).status, "another program's key is its own").toBe(202);
  expect((await call(other, `/api/dn-batches/${answers[0].id}`)).status).toBe(404);
  expect((await upload(token, "k".repeat(256), "a")).status).toBe(400);
});

test("a person's upload whose answer was lost is not taken twice either", async () => {
  const send = async () =>
    (
      await app.request("clerk", "/api/dn-batches", {
        method: "POST",
        body: formOf([["files", "a"]]),
        headers: { "idempotency-key": "1" },
      })
    ).json();
  expect((await send()).id).toBe((await send()).id);
});

test("a token is stored only as its hash, does only what its scopes allow, and is out once revoked", async () => {
  const [sender, reader] = [await newToken("send"), await newToken("read")];
  expect(JSON.stringify(await firm.rows("dn_api_tokens"))).not.toContain(sender.token.slice(-20));
  expect((await call(sender, "/api/feed")).status).toBe(403);
  expect((await upload(reader, "1", "a")).status).toBe(403);
  expect((await call(reader, "/api/feed")).status).toBe(200);

  await app.request("administrator", `/api/channels/tokens/${reader.id}`, { method: "DELETE" });
  expect(await call(reader, "/api/feed").then(answerOf)).toMatchObject({
    code: 401,
    error: { code: "bad_token" },
  });
});

test("the manual's curl commands work, and their answers are as the OpenAPI file says", async () => {
  const token = await newToken("send", "read");
  const cwd = await scratchFolder();
  const note = await firm.newNote();
  await writeFile(join(cwd, "note.pdf"), await notesPdf(note));
  const manual = await readFile(packagePath("docs", "running", "api.md"), "utf8");
  const commands = [...manual.matchAll(/```sh\n(.*?)```/gs)].map(([, command]) => command);
  const [sending, reading] = ["/api/dn-batches", "/api/feed"].map((path) =>
    commands.find((command) => command.includes(path)),
  );
  const env = { PATH: process.env.PATH, GOODSIN_URL: app.url, GOODSIN_TOKEN: token.token };
  const run = async (command) =>
    JSON.parse((await promisify(execFile)("sh", ["-c", command], { cwd, env })).stdout);

  const { id } = await run(sending);
  await firm.settle();
  const batch = await (await call(token, `/api/dn-batches/${id}`)).json();
  const feed = await run(reading);
  expect(feed.events).toMatchObject([
    {
      kind: "receipt",
      number: note.number,
      noteId: batch.candidates[0].receiptId,
      lines: [{ amount: "90.00" }],
    },
  ]);

  const { openapi, paths, components } = await (await call(token, "/api/openapi.json")).json();
  expect(openapi).toBe("3.1.0");
  for (const [path, methods] of Object.entries(paths))
    for (const method of Object.keys(methods))
      expect(ROUTES[path.replace("{id}", "[id]")]).toHaveProperty(method.toUpperCase());
  const refusal = await (await call(token, "/api/feed?limit=0")).json();
  for (const [name, answer] of Object.entries({ Batch: batch, FeedPage: feed, Error: refusal })) {
    const schema = z.fromJSONSchema(components.schemas[name]);
    expect([schema.safeParse(answer).error, schema.safeParse({}).success], name).toEqual([undefined, false]);
  }
});

test("the feed gives each receipt once as they are posted, and refuses a cursor that the ledger has lost", async () => {
  const token = await newToken("read");
  const read = (cursor) =>
    call(token, `/api/feed?limit=1${cursor ? `&cursor=${cursor}` : ""}`).then(answerOf);
  const notes = [await firm.newNote(), await firm.newNote(), await firm.newNote()];
  let isPosting = true;
  const posting = Promise.all(notes.map((note) => firm.send(note)))
    .then(() => firm.settle())
    .finally(() => (isPosting = false));

  const numbers = [];
  let page = {};
  for (
    let wasPosting = true;
    wasPosting || page.more;
    numbers.push(...page.events.map(({ number }) => number))
  ) {
    wasPosting = isPosting;
    page = await read(page.cursor);
  }
  await posting;
  expect(numbers.sort()).toEqual(
    (await firm.rows("dn_batch_notes", 'stage = "posted"')).map(({ number }) => number).sort(),
  );
  expect(numbers).toEqual(expect.arrayContaining(notes.map(({ number }) => number)));
  expect(await read(page.cursor.replace(/-.*/, "-fromanotherlife"))).toMatchObject({
    code: 410,
    error: { code: "cursor_lost" },
  });
});

test("a phone sees only what it sent, and its code's revoking puts it out at once", async () => {
  const [one, other] = [await joinedPhone(), await joinedPhone()];
  const send = ({ headers }, files) =>
    app.request(null, "/api/phone/notes", {
      method: "POST",
      headers,
      body: formOf(files, { key: "0".repeat(32) }),
    });
  const listOf = ({ headers }) => app.request(null, "/api/phone/notes", { headers });
  expect(await send(one, [["goods", "a"]]).then(answerOf)).toMatchObject({
    code: 400,
    error: { code: "no_pages" },
  });
  expect((await send(one, [["page", ""]])).status).toBe(202);
  expect(await (await listOf(one)).json()).toMatchObject([{ refusals: [expect.stringMatching(/empty/)] }]);
  expect(await (await listOf(other)).json()).toEqual([]);

  await app.request("administrator", `/api/channels/codes/${one.code.id}`, { method: "DELETE" });
  expect([(await listOf(one)).status, (await listOf(other)).status]).toEqual([401, 200]);
  const again = await app.request(null, "/api/phone/join", {
    json: { code: one.code.path.split("/").at(-1), name: "Pat" },
  });
  expect(again.status).toBe(401);
});
