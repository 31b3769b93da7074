import { describe, expect, test } from "vitest";
import { z } from "zod";
import { originalIdOf, ORIGINALS } from "@/lib/dn-pipeline/intake/originals";
import { defineCollection, newId } from "@/lib/store/collection";
import { newClient } from "@/lib/store/connection";
import { containsText, where } from "@/lib/store/filter";
import { commitAtOnce, Lease } from "@/lib/store/lease";
import { checkHealth } from "@/lib/store/probe";
import { batchScope, LEASES, LEDGER, LEDGER_SCOPE } from "@/lib/store/scope";
import { sendTransaction, Transaction } from "@/lib/store/transaction";
import { writeAsPerson, writeLedger } from "@/lib/store/writing";
import { isTransaction, loseReply, startProxy, transactionWith, truncateReply } from "../../support/proxy";
import { connect, startStore } from "../../support/store";

const BATCHES = defineCollection("dn_batches", { title: z.string(), sequence: z.number() });
const EVENTS = defineCollection("dn_review_events", { batch: z.string(), kind: z.string() });

const lasting = await startStore();
/** The only leases in `npm test` that run out by the store's own clock. */
const brief = await startStore({ leaseSeconds: 3 });

async function newBatch(store, title = "") {
  const scope = batchScope(newId());
  const tx = new Transaction();
  tx.create(BATCHES, { id: scope.id, stage: "ready", channel: "upload", title });
  await commitAtOnce(store, scope, null, tx);
  return scope;
}

function eventIn(scope, kind, tx = new Transaction()) {
  tx.create(EVENTS, { id: newId(), batch: scope.id, kind });
  return tx;
}

const kindsIn = async (store, scope) =>
  (await store.all(EVENTS, where`batch = ${scope.id}`)).map((event) => event.kind).sort();

const acquireOnceExpired = async (store, scope) => {
  let lease;
  await expect.poll(async () => (lease = await Lease.acquire(store, scope).catch(() => null))).toBeTruthy();
  return lease;
};

describe("guarantee 1: work runs under a lease", () => {
  test("of twenty workers that race for a batch, one owns it and the rest may retry", async () => {
    const { store } = lasting;
    const scope = await newBatch(store);
    const races = await Promise.allSettled(Array.from({ length: 20 }, () => Lease.acquire(store, scope)));

    expect(races.filter((race) => race.status === "fulfilled")).toHaveLength(1);
    for (const { reason } of races.filter((race) => race.status === "rejected"))
      expect(reason).toMatchObject({ code: "batch_locked", retryable: true });
  });

  test("the store refuses a second lease on one batch", async () => {
    const { store } = lasting;
    const scope = await newBatch(store);
    await Lease.acquire(store, scope);
    const tx = new Transaction();
    tx.create(LEASES, { id: newId(), scope: scope.id });
    expect(await sendTransaction(store.connection, tx.writes, {})).toMatchObject({ raced: true });
  });

  test("every acquisition has a new id", async () => {
    const scope = await newBatch(lasting.store);
    const first = await Lease.acquire(lasting.store, scope);
    await first.release();
    expect((await Lease.acquire(lasting.store, scope)).id).not.toBe(first.id);
  });

  test("a lease outlives its time limit through the heartbeat", async () => {
    const { store, superuser } = brief;
    const scope = await newBatch(store);
    const lease = await Lease.acquire(store, scope);
    const ageMs = async () => {
      const { acquired, renewed } = await superuser.collection(LEASES.name).getOne(lease.id);
      return Date.parse(renewed) - Date.parse(acquired);
    };
    await expect.poll(ageMs).toBeGreaterThan(3500);

    await expect(Lease.acquire(store, scope)).rejects.toMatchObject({ code: "batch_locked" });
    await lease.commit(eventIn(scope, "still mine"));
    await lease.release();
  });

  test("a lease that is dated in the future, as after the clock is put back, is not waited out", async () => {
    const { store, superuser } = lasting;
    const scope = await newBatch(store);
    const { id } = await superuser.collection(LEASES.name).create({ scope: scope.id });
    const query = `UPDATE ${LEASES.name} SET renewed = strftime('%Y-%m-%d %H:%M:%fZ', 'now', '+1 hour') WHERE id = '${id}'`;
    await superuser.send("/api/sql", { method: "POST", body: { query } });
    await expect(Lease.acquire(store, scope)).resolves.toMatchObject({ wasTakenOver: true });
  });

  test("a failed renewal stops the work", async () => {
    const proxy = await startProxy(brief.url);
    const scope = await newBatch(brief.store);
    const lease = await Lease.acquire(connect(proxy.url), scope);
    proxy.intercept(isTransaction, loseReply);
    await expect.poll(() => lease.signal.aborted).toBe(true);

    await expect(lease.commit(eventIn(scope, "late"))).rejects.toMatchObject({ code: "lease_lost" });
    expect(await kindsIn(brief.store, scope)).toEqual([]);
  });
});

describe("guarantee 2: the fence", () => {
  test("a stalled owner's transaction fails whole, and it cannot release its successor", async () => {
    const { store } = brief;
    const proxy = await startProxy(brief.url);
    const scope = await newBatch(store);
    const stalled = await Lease.acquire(connect(proxy.url), scope);
    const held = proxy.hold(transactionWith("stale"));
    const outcome = stalled.commit(eventIn(scope, "stale")).catch((error) => error.code);
    const wake = await held;
    proxy.intercept(transactionWith("PATCH"), () => new Promise(() => undefined), Infinity);

    const successor = await acquireOnceExpired(store, scope);
    wake();
    expect(await outcome).toBe("lease_lost");
    await stalled.release();

    await successor.commit(eventIn(scope, "fresh"));
    expect(await kindsIn(store, scope)).toEqual(["fresh"]);
    await successor.release();
  });

  test("a transaction that arrives twice changes nothing, whoever sent it", async () => {
    const { store } = lasting;
    const proxy = await startProxy(lasting.url);
    const viaProxy = connect(proxy.url);
    const scope = await newBatch(store);
    const replays = [];
    await viaProxy.ready();
    proxy.intercept(isTransaction, (forward) => (replays.push(forward), forward()), Infinity);
    const retitle = (title, tx = new Transaction()) => (tx.update(BATCHES, scope.id, { title }), tx);

    const lease = await Lease.acquire(viaProxy, scope);
    await lease.commit(retitle("first"));
    await lease.commit(retitle("second"));
    expect((await replays[1]()).status).toBe(400);
    await lease.release();
    await writeAsPerson(viaProxy, scope, async (tx) => retitle("third", tx));
    await writeAsPerson(store, scope, async (tx) => retitle("last", tx));

    for (const replay of replays) expect((await replay()).status).toBe(400);
    expect(await store.find(BATCHES, scope.id)).toMatchObject({ title: "last" });
    expect(await store.count(LEASES, where`scope = ${scope.id}`)).toBe(0);
  });

  test("a business write renews its lease in the same transaction", async () => {
    const proxy = await startProxy(lasting.url);
    const scope = await newBatch(lasting.store);
    const lease = await Lease.acquire(connect(proxy.url), scope);
    await lease.commit(eventIn(scope, "business"));
    expect(proxy.seen.find(transactionWith("business")).body).toContain(`${LEASES.name}/records/${lease.id}`);
  });

  test("a write to the ledger that arrives twice counts once", async () => {
    const proxy = await startProxy(lasting.url);
    const postings = async () =>
      (await lasting.superuser.collection(LEDGER.name).getOne(LEDGER_SCOPE.id)).postings;
    const before = await postings();
    proxy.intercept(transactionWith("postings+"), (forward) => forward().finally(forward));
    await writeLedger(connect(proxy.url), async (tx) =>
      tx.update(LEDGER, LEDGER_SCOPE.id, { "postings+": 1 }),
    );
    expect(await postings()).toBe(before + 1);
  });

  test("writes to the ledger take turns", async () => {
    const { store } = lasting;
    const edition = async () => (await store.find(LEDGER, LEDGER_SCOPE.id)).edition;
    const before = await edition();
    const raise = () =>
      writeLedger(store, async (tx) =>
        tx.update(LEDGER, LEDGER_SCOPE.id, { edition: (await edition()) + 1 }),
      );
    await Promise.all([raise(), raise(), raise(), raise()]);
    expect(await edition()).toBe(before + 4);
  });

  test("a transaction too long to be quick is never sent", async () => {
    const scope = await newBatch(lasting.store);
    const tx = new Transaction();
    for (let count = 0; count < 1001; count++) eventIn(scope, "many", tx);
    await expect(
      writeAsPerson(lasting.store, scope, async (to) => to.writes.push(...tx.writes)),
    ).rejects.toThrow(/too long/);
  });
});

describe("guarantee 3: the store refuses every other door", () => {
  test("a business write is refused outside a transaction, with no lease, and with another batch's", async () => {
    const { store } = lasting;
    const [scope, other] = [await newBatch(store), await newBatch(store)];
    const [own, foreign] = [await Lease.acquire(store, scope), await Lease.acquire(store, other)];
    const client = await store.connection.client();

    await expect(
      client
        .collection(EVENTS.name)
        .create({ batch: scope.id, kind: "bare" }, { headers: { "X-Lease": own.id } }),
    ).rejects.toMatchObject({ status: 400 });
    expect(await sendTransaction(store.connection, eventIn(scope, "no lease").writes, {})).not.toBeNull();
    await expect(foreign.commit(eventIn(scope, "foreign"))).rejects.toMatchObject({ code: "write_refused" });
    await own.release();
    const headers = { "X-Lease": own.id };
    expect(
      await sendTransaction(store.connection, eventIn(scope, "released").writes, headers),
    ).not.toBeNull();

    expect(await kindsIn(store, scope)).toEqual([]);
  });

  test("a batch's lease can assert the ledger's edition and cannot change it", async () => {
    const { store } = lasting;
    const lease = await Lease.acquire(store, await newBatch(store));
    const { edition } = await store.find(LEDGER, LEDGER_SCOPE.id);
    const commit = (fields, expected) => {
      const tx = new Transaction();
      tx.update(LEDGER, LEDGER_SCOPE.id, fields, expected);
      return lease.commit(tx);
    };
    await commit({}, { edition });
    await expect(commit({}, { edition: edition + 1 })).rejects.toMatchObject({ code: "write_conflict" });
    await expect(commit({ edition: 99 })).rejects.toMatchObject({ code: "write_refused" });
    await expect(commit({ "edition+": 1 })).rejects.toMatchObject({ code: "write_refused" });
  });
});

describe("guarantee 5: unknown is not failed, and failed is not absent", () => {
  test.each([
    ["lost", loseReply],
    ["truncated", truncateReply],
    ["a gateway's error page", async (forward) => (await forward(), { status: 403, body: "<html>" })],
  ])("a reply that is %s means unknown, and stops the run", async (_, fault) => {
    const proxy = await startProxy(lasting.url);
    const scope = await newBatch(lasting.store);
    const lease = await Lease.acquire(connect(proxy.url), scope);
    proxy.intercept(transactionWith("once"), fault);

    await expect(lease.commit(eventIn(scope, "once"))).rejects.toMatchObject({ code: "outcome_unknown" });
    await expect(lease.commit(eventIn(scope, "twice"))).rejects.toMatchObject({ code: "outcome_unknown" });
    expect(await kindsIn(lasting.store, scope)).toEqual(["once"]);
  });

  test("a truncated list is an error, not an empty list", async () => {
    const proxy = await startProxy(lasting.url);
    const scope = await newBatch(lasting.store);
    proxy.intercept((request) => request.url.includes("dn_batches"), truncateReply, Infinity);
    await expect(connect(proxy.url).find(BATCHES, scope.id)).rejects.toMatchObject({
      code: "store_unreachable",
    });
  });

  test("only goodsin's own account is told that an empty list is really empty", async () => {
    const client = await lasting.store.connection.client();
    const query = { filter: 'id = "none"' };
    expect(await client.collection(BATCHES.name).getList(1, 1, query)).toMatchObject({ signedIn: true });
    expect(await newClient(lasting.url).collection(BATCHES.name).getList(1, 1, query)).not.toHaveProperty(
      "signedIn",
    );
  });

  test("an expired token does not make a record look absent", async () => {
    const store = connect(lasting.url);
    const scope = await newBatch(store);
    const client = await store.connection.client();
    client.authStore.save("expired", client.authStore.record);
    expect(await store.find(BATCHES, scope.id)).toMatchObject({ id: scope.id });
  });

  test("a write is sent again after its token expired, and after no other failure", async () => {
    const proxy = await startProxy(lasting.url);
    const store = connect(proxy.url);
    const isWrite = ({ method, url }) => method === "POST" && url.includes(ORIGINALS.name);
    async function outcomeOf(sha256) {
      proxy.seen.length = 0;
      const fields = { id: originalIdOf(sha256), sha256, content: new File(["x"], "original.bin") };
      const code = await store.unfenced.create(ORIGINALS, fields).catch((error) => error.code);
      return [
        code,
        proxy.seen.filter(isWrite).length,
        await store.count(ORIGINALS, where`sha256 = ${sha256}`),
      ];
    }
    const client = await store.connection.client();
    client.authStore.save("expired", client.authStore.record);
    expect(await outcomeOf("a".repeat(64))).toEqual([undefined, 2, 1]);
    expect(await outcomeOf("a".repeat(64))).toEqual(["write_refused", 1, 1]);
    proxy.intercept(isWrite, truncateReply);
    expect(await outcomeOf("b".repeat(64))).toEqual(["outcome_unknown", 1, 1]);
  });
});

describe("guarantee 21: a person does not wait", () => {
  test("a person takes over, writes and releases in one transaction, and the worker is refused", async () => {
    const { store } = lasting;
    const proxy = await startProxy(lasting.url);
    const person = connect(proxy.url);
    const scope = await newBatch(store);
    const worker = await Lease.acquire(store, scope);
    await person.ready();
    proxy.seen.length = 0;

    const writing = writeAsPerson(person, scope, async (tx) => void eventIn(scope, "person", tx));

    expect(await writing.catch(({ code }) => code)).toBeUndefined();
    expect(proxy.seen.filter(isTransaction)).toHaveLength(1);
    await expect(worker.commit(eventIn(scope, "worker"))).rejects.toMatchObject({ code: "lease_lost" });
    await (await Lease.acquire(store, scope)).commit(eventIn(scope, "worker again"));
    expect(await kindsIn(store, scope)).toEqual(["person", "worker again"]);
  });

  test("a worker cannot take a live lease", async () => {
    const scope = await newBatch(lasting.store);
    await Lease.acquire(lasting.store, scope);
    await expect(Lease.acquire(lasting.store, scope)).rejects.toMatchObject({ code: "batch_locked" });
  });

  test("a worker that always commits first cannot keep a person out", async () => {
    const { store } = lasting;
    const scope = await newBatch(store);
    const worker = await Lease.acquire(store, scope);
    await writeAsPerson(store, scope, async (tx) => {
      await worker.commit(new Transaction()).catch(() => undefined);
      eventIn(scope, "person", tx);
    });
    expect(await kindsIn(store, scope)).toEqual(["person"]);
  });
});

test.each(['a" || id != "', "a' || id != '", "ends in \\", "100%", "a_b", "{:0} $& \n"])(
  "%j stays text in a filter",
  async (title) => {
    const { store } = lasting;
    await newBatch(store, "100 percent axb");
    const { id } = await newBatch(store, title);
    for (const filter of [where`title = ${title}`, containsText("title", title)])
      expect(await store.all(BATCHES, filter)).toMatchObject([{ id }]);
  },
);

test("health fails while the store is stalled, and does not wait for it", async () => {
  const proxy = await startProxy(lasting.url);
  const caught = proxy.hold(() => true);
  await expect(checkHealth(connect(proxy.url), 1)).rejects.toMatchObject({ code: "store_unreachable" });
  (await caught)();
});

test("half an emoji, as a cut leaves it, is stored and found as the replacement character", async () => {
  const title = `${"🚚".slice(1)} \\ud83d 🚚 ${"🚚".slice(0, 1)}`;
  const { id } = await newBatch(lasting.store, title);
  expect(await lasting.store.all(BATCHES, where`title = ${title}`)).toMatchObject([
    { id, title: "\uFFFD \\ud83d 🚚 \uFFFD" },
  ]);
});
