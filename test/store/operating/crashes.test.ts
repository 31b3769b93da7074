import { readFile } from "node:fs/promises";
import { describe, expect, test } from "vitest";
import { rereadCandidate, retryFile } from "@/lib/dn-pipeline/review/retry";
import { diskFull } from "@/lib/disk";
import { GoodsinError } from "@/lib/errors";
import { packagePath } from "@/lib/folders";
import { storeBusy, storeUnreachable } from "@/lib/store/store-errors";
import { notesPdf } from "../../support/paper";
import { connect } from "../../support/store";
import { CLERK, startFirm } from "../../support/firm";

const firm = await startFirm();
const send = async (name, ...notes) => firm.sendFiles({ [name]: await notesPdf(...notes) });
const stagesOf = async (batchId) => (await firm.candidatesOf(batchId)).map(({ stage }) => stage);
const never = new Promise(() => undefined);

/**
 * Runs one new worker after another until all is settled, and counts their deaths. `fate` sees each call on the
 * reader. As after `kill -9`, a dead worker sends nothing more and releases nothing.
 */
async function runWorkers(fate) {
  for (let deaths = 0; ; deaths++) {
    const [store, death] = [connect(firm.url), new AbortController()];
    const mortal = (call) => async (request) => {
      const outcome = fate({ call, name: (request.file ?? request).name, index: request.index, deaths });
      if (outcome === "hang") return never;
      const result = await firm.reader[call](request);
      if (outcome !== "die") return result;
      store.connection.client = () => Promise.reject(storeUnreachable());
      death.abort();
      return never;
    };
    const worker = firm.newWorker(store, { open: mortal("open"), readPage: mortal("readPage") });
    await worker.settle({ signal: death.signal });
    if (!death.signal.aborted) return deaths;
    await firm.expireLeases();
  }
}

describe("a worker that dies", () => {
  test("on one file each time sets that aside, with a retry, and not the file that was in hand beside it", async () => {
    const [note, other] = [await firm.newNote(), await firm.newNote()];
    const [culprit, innocent] = [await send("culprit.pdf", note), await send("innocent.pdf", other)];
    await runWorkers(({ name, deaths }) => (name === "culprit.pdf" ? "die" : deaths < 2 && "hang"));

    expect(await stagesOf(innocent)).toEqual(["posted"]);
    const { status, files } = await firm.batch(culprit);
    expect({ status, files }).toMatchObject({
      status: "ready",
      files: [{ error: { code: "worker_crashed" } }],
    });
    await retryFile(firm.store, CLERK, files[0].id);
    await firm.settle();
    expect(await stagesOf(culprit)).toEqual(["posted"]);
  });

  test("on one page each time fails that page alone, although another was being read with it", async () => {
    const batchId = await send("stack.pdf", await firm.newNote(), await firm.newNote());
    await runWorkers(
      ({ call, index, deaths }) => call === "readPage" && (index === 1 ? "die" : deaths < 2 && "hang"),
    );

    const pages = await firm.rows("dn_pages", "batch = {:batchId}", { batchId });
    expect(pages).toMatchObject([
      { stage: "read" },
      { stage: "failed", error: expect.stringContaining("set aside") },
    ]);
    await rereadCandidate(firm.store, CLERK, pages[1].candidate);
    await firm.settle();
    expect((await stagesOf(batchId)).filter((stage) => stage !== "superseded")).toEqual(["posted", "posted"]);
  });

  test("five times over an innocent file does not set it aside", async () => {
    const batchId = await send("unlucky.pdf", await firm.newNote());
    expect(await runWorkers(({ deaths }) => deaths < 5 && "die")).toBe(5);
    expect(await stagesOf(batchId)).toEqual(["posted"]);
  });
});

test("a reader that is killed a few times reads the file after all, and one that always crashes refuses it", async () => {
  const unlucky = await send("unlucky.pdf", await firm.newNote());
  const culprit = await send("culprit.pdf", await firm.newNote());
  let kills = 3;
  const open = async (file) => {
    if (file.name === "culprit.pdf" || kills-- > 0) throw new GoodsinError("reader_crashed", "It crashed.");
    return firm.reader.open(file);
  };
  await firm.newWorker(firm.store, { open }).settle();
  expect(await stagesOf(unlucky)).toEqual(["posted"]);
  expect((await firm.batch(culprit)).files).toMatchObject([{ error: { code: "reader_crashed" } }]);
});

test("a note whose wording is cut short at an emoji is read", async () => {
  const batchId = await firm.sendFiles({
    "emoji.pdf": await readFile(packagePath("test", "samples", "emoji.pdf")),
  });
  await firm.settle();
  const [{ stage, assessment }] = await firm.candidatesOf(batchId);
  expect([stage, assessment.lines[0].description]).toEqual(["needs_review", expect.stringContaining("to🚚")]);
  expect(JSON.stringify(assessment)).not.toContain("\uFFFD");
});

test("work that fails each time is set aside with its cause, unless the disk is to blame", async () => {
  const [culprit, innocent] = [
    await send("culprit.pdf", null),
    await send("innocent.pdf", await firm.newNote()),
  ];
  await firm.settle({ batchIds: [] });
  const open = async ({ name }) => Promise.reject(name === "culprit.pdf" ? storeBusy() : diskFull("/data"));
  const { runner } = firm.newWorker(firm.store, { open });
  // Each run tries what is due once, and waits for nothing.
  for (let runs = 0; runs < 31; runs++) await runner.run({ until: "idle" });

  expect(await firm.batch(culprit)).toMatchObject({
    status: "ready",
    files: [{ error: { code: "work_failed", message: expect.stringContaining("could not save this") } }],
  });
  await firm.settle();
  expect(await stagesOf(innocent)).toEqual(["posted"]);
});
