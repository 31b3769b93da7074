import { expect, test } from "vitest";
import { newId } from "@/lib/store/collection";
import { newClient } from "@/lib/store/connection";
import { startStore } from "../../support/store";
import { COLLECTIONS } from "./collections";

const { url, superuser, store } = await startStore();
const models = await superuser.collections.getFullList();
const own = models.filter(({ name, system }) => !system && name !== "users");

/** The id of a record in every collection, so that each relation and each view has something to find. */
const ID = "everyrecord0000";
const WAITING = { stage: "needs_review", kind: "needs_review" };

function recordOf({ fields }, id) {
  const needed = fields.filter(({ required, system }) => required && !system);
  const values = needed.map(({ name, type }) => [name, WAITING[name] ?? (type === "number" ? 1 : ID)]);
  return { ...Object.fromEntries(values), id };
}

const filled = new Set();
async function fill(model) {
  if (filled.has(model) || model.type !== "base") return;
  filled.add(model);
  for (const { collectionId, required } of model.fields)
    if (collectionId && required) await fill(own.find(({ id }) => id === collectionId));
  await superuser.collection(model.name).create(recordOf(model, ID));
}
for (const model of own) await fill(model);
await superuser.collection("dn_review_events").update(ID, { candidate: ID });
await superuser.collection("dn_batch_notes").update(ID, { stage: "needs_review" });
await superuser.collection("delivery_notes").update(ID, { lineCount: 1 });
await superuser.collection("dn_changes").update(ID, { kind: "correction", subject: ID });
await superuser.collection("dn_invoice_revisions").update(ID, { isReady: true, isPayable: true });
for (const name of ["dn_account_revisions", "dn_order_revisions"])
  await superuser.collection(name).update(ID, { otherSiteIds: ID });
const MOVE_ID = "movedtoanother0";
for (const [name, fields] of Object.entries({
  dn_changes: { kind: "move" },
  dn_account_revisions: { subject: MOVE_ID, changeId: MOVE_ID, candidateId: ID, siteId: MOVE_ID },
})) {
  const model = own.find((each) => each.name === name);
  await superuser.collection(name).create({ ...recordOf(model, MOVE_ID), ...fields });
}

const otherLease = await superuser.collection("dn_pipeline_locks").create({ scope: "anotherbatch000" });
const worker = (await store.connection.client()).authStore.token;
const password = { password: "a firm's own user", passwordConfirm: "a firm's own user" };
const { id: userId } = await superuser.collection("users").create({ email: "u@example.com", ...password });
const STRANGERS = {
  "a stranger": "",
  "a user of the firm's own server": (await superuser.collection("users").impersonate(userId, 0)).authStore
    .token,
};

async function call(authorization, { method, url: path, body, headers: more }) {
  const headers = { ...more, authorization, "content-type": "application/json" };
  const response = await fetch(url + path, { method, headers, body: body && JSON.stringify(body) });
  return { status: response.status, ...(await response.json().catch(() => ({}))) };
}

/** A write that a rule let through may still fail for its values, or for what refers to it. */
const passedRule = ({ status, data = {}, message = "" }) =>
  status < 300 || Object.keys(data).length > 0 || message.includes("relation reference");

const alone = (token, headers?) => async (request) => passedRule(await call(token, { ...request, headers }));

/** The second request cannot succeed, so nothing is kept. */
const inTransaction = (token, headers?) => async (request) => {
  const doomed = { method: "DELETE", url: "/api/collections/dn_schema/records/nosuchrecord000" };
  const body = { requests: [{ ...request, headers }, doomed] };
  const { requests } = (await call(token, { method: "POST", url: "/api/batch", body })).data;
  return !requests[0] || passedRule(requests[0].response);
};

async function writesLetThrough(send) {
  const passed = [];
  for (const model of models) {
    const records = `/api/collections/${model.name}/records`;
    const [{ id = ID } = {}] = (await superuser.collection(model.name).getList(1, 1, { skipTotal: true }))
      .items;
    // Anyone may delete a lease that has expired, as this one could have on a busy machine.
    if (model.name === "dn_pipeline_locks") await superuser.collection(model.name).update(id, {});
    const requests = {
      create: { method: "POST", url: records, body: recordOf(model, newId()) },
      update: { method: "PATCH", url: `${records}/${id}`, body: {} },
      delete: { method: "DELETE", url: `${records}/${id}` },
    };
    for (const [action, request] of Object.entries(requests))
      if (await send(request)) passed.push(`${action} ${model.name}`);
  }
  return passed.sort();
}

const writesNeeding = (...needs) =>
  Object.entries(COLLECTIONS)
    .flatMap(([name, writes]) =>
      Object.entries(writes).flatMap(([action, need]) => (needs.includes(need) ? `${action} ${name}` : [])),
    )
    .sort();

async function readableBy(token) {
  const readable = [];
  for (const { name } of models) {
    const records = `/api/collections/${name}/records`;
    const { items = [] } = await call(token, { method: "GET", url: records });
    const { id } = await call(token, { method: "GET", url: `${records}/${ID}` });
    if (items.length > 0 || id) readable.push(name);
  }
  return readable.sort();
}

test("no collection exists that this test does not know, and goodsin reads only its own", async () => {
  expect(own.map(({ name }) => name).sort()).toEqual(Object.keys(COLLECTIONS).sort());
  expect(await readableBy(worker)).toEqual(Object.keys(COLLECTIONS).sort());
});

test.each(Object.entries(STRANGERS))(
  "%s reads and writes nothing, even naming a live lease",
  async (_, token) => {
    expect(await readableBy(token)).toEqual([]);
    expect(await writesLetThrough(alone(token))).toEqual([]);
    expect(await writesLetThrough(inTransaction(token, { "X-Lease": ID, "X-Takeover": "person" }))).toEqual(
      [],
    );
  },
);

test("a stored file is not given for its address alone", async () => {
  const files = own
    .filter(({ type }) => type === "base")
    .flatMap(({ name, fields }) =>
      fields.filter(({ type }) => type === "file").map((field) => [name, field.name]),
    );
  expect(files).toContainEqual(["dn_originals", "content"]);
  for (const [name, field] of files) {
    const record = await superuser.collection(name).update(ID, { [field]: new File(["paper"], "note.bin") });
    const statusWith = async (token) => {
      const client = newClient(url);
      client.authStore.save(token);
      const query = token ? { token: await client.files.getToken() } : {};
      return (await fetch(client.files.getURL(record, record[field], query))).status;
    };
    expect(await Promise.all([worker, ...Object.values(STRANGERS)].map(statusWith))).toEqual([200, 404, 404]);
  }
});

test.each(["collections", "settings", "backups", "logs", "crons"])(
  "only a superuser reaches the store's %s",
  async (part) => {
    const statusWith = async (token) => (await call(token, { method: "GET", url: `/api/${part}` })).status;
    expect([await statusWith(""), await statusWith(worker)]).toEqual([401, 403]);
  },
);

test("with no lease, a transaction writes no business record", async () => {
  const passed = await writesLetThrough(inTransaction(worker, { "X-Lease": "nosuchrecord000" }));
  expect(passed).toEqual(writesNeeding("always", "transaction"));
});

test("one batch's lease writes nothing of another batch, of the books or of people", async () => {
  const passed = await writesLetThrough(inTransaction(worker, { "X-Lease": otherLease.id }));
  expect(passed).toEqual(writesNeeding("always", "transaction", "lease"));
});

test("outside a transaction, a lease can be renewed and writes no business record", async () => {
  const passed = await writesLetThrough(alone(worker, { "X-Lease": ID }));
  expect(passed).toEqual([...writesNeeding("always"), "update dn_pipeline_locks"].sort());
});
