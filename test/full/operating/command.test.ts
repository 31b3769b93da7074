import { existsSync } from "node:fs";
import { mkdir, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { packagePath } from "@/lib/folders";
import { dataFolder, isLocked } from "@/lib/store/server/data-folder";
import { SUPERUSER_EMAIL } from "@/lib/store/server/pocketbase-process";
import { runGoodsin } from "../../support/command";
import { notesPdf } from "../../support/paper";
import { atEnd, scratchFolder, startServer, WORKER_PASSWORD } from "../../support/store";

const folder = await scratchFolder();

describe("on a data folder of its own", () => {
  const data = join(folder, "data");
  const goodsin = (...args) => runGoodsin([...args, "--data", data]);
  const json = async (...args) => JSON.parse((await goodsin(...args, "--json")).stdout);
  const write = async (name, content) => (await writeFile(join(folder, name), content), join(folder, name));
  const storeHasStopped = () => !existsSync(data) || !isLocked(dataFolder(data).supervisorLock);
  atEnd(() => vi.waitUntil(storeHasStopped, { timeout: 60_000 }));

  test("orders and a folder of notes become receipts; a bad file is named and makes the status 1", async () => {
    const orders = `po_number,supplier,site,line,item_code,description,quantity,unit,unit_price,currency,order_date
PO-4417,Marlow Building Supplies Ltd,S1,1,BLK100,Dense concrete block 100mm,200,each,1.50,GBP,2026-11-02`;
    expect(await goodsin("import", "orders", await write("orders.csv", orders))).toMatchObject({ status: 0 });
    await mkdir(join(folder, "in"));
    await write("in/.DS_Store", "clutter");
    const empty = await write("in/empty.pdf", "");
    const note = await write("in/note.pdf", await notesPdf({ number: "DN-20481", po: "PO-4417" }));

    const { status, stdout } = await goodsin("ingest", join(folder, "in"), "--json");
    expect(status).toBe(1);
    expect(JSON.parse(stdout).files).toMatchObject([
      {
        file: empty,
        error: { code: "empty_file", message: expect.stringContaining("empty.pdf") },
        notes: [],
      },
      {
        file: note,
        error: null,
        notes: [
          {
            ...{
              status: "posted",
              reasons: [],
              pages: [1],
              number: "DN-20481",
              date: "2026-11-23",
              po: "PO-4417",
            },
            lines: [{ code: "BLK100", quantity: 60, unit: "each", orderLine: 1 }],
          },
        ],
      },
    ]);
    expect((await json("report", "receipts")).rows).toMatchObject([
      { number: "DN-20481", quantity: "60", amount: "90.00", currency: "GBP" },
    ]);
    expect(await readdir(join(folder, "in"))).toHaveLength(3);
  });

  test("two commands that send one note at once post it once, and print no escape from its name", async () => {
    const path = await write("red\u001b[31m.pdf", await notesPdf({ number: "DN-77310", po: "PO-4417" }));
    const printed = (await Promise.all([goodsin("ingest", path), goodsin("ingest", path)]))
      .map(({ stdout }) => stdout)
      .join();
    expect(printed.match(/Posted|Already received/g).sort()).toEqual(["Already received", "Posted"]);
    expect(printed).not.toContain("\u001b");
  });

  test("--no-wait only stores, and `work --once` does the rest", async () => {
    const path = await write("later.pdf", await notesPdf({ number: "DN-50962", po: "PO-4417" }));
    expect((await json("ingest", "--no-wait", path)).files).toMatchObject([{ settled: false, notes: [] }]);
    expect(await goodsin("work", "--once")).toMatchObject({ status: 0 });
    expect((await json("report", "receipts")).rows).toHaveLength(3);
  });

  test("`resolve` posts a waiting note as a clerk would, and names each answer that it cannot take", async () => {
    const lines = [{ description: "Solid grey 7N", quantity: 5, unit: "each" }];
    const pdf = await notesPdf(
      ...["DN-31877", "DN-64205", "DN-98530"].map((number) => ({ number, po: "PO-4417", lines })),
    );
    const [first, second, third] = (await json("ingest", await write("odd.pdf", pdf))).files[0].notes;
    const matched = (note, quantity) => ({ ...note, lines: [{ ...lines[0], quantity, orderLine: 1 }] });
    const answers = (...notes) => write("answers.json", JSON.stringify({ notes }));

    expect(await goodsin("resolve", await answers(matched(first, 4), matched(second, -1)))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("notes[1].lines[0].quantity: Give a number"),
    });
    const file = await answers(matched(first, 6), matched(second, 900), {
      ...matched(third, 5),
      id: "no/such",
    });
    const { status, stdout } = await goodsin("resolve", file, "--json");
    expect(status).toBe(1);
    expect(JSON.parse(stdout).notes).toMatchObject([
      {
        id: first.id,
        status: "posted",
        reasons: [],
        lessons: expect.arrayContaining([expect.stringContaining("Solid grey 7N")]),
      },
      { id: second.id, status: "needs_review", reasons: ["over_delivery"], error: null },
      { status: null, error: { code: "not_found" } },
    ]);
    // The lesson has posted the third, with 5.
    expect((await json("resolve", await answers(matched(first, 6), matched(third, 7)))).notes).toMatchObject([
      { status: "posted", error: null },
      { status: "posted", error: { code: "note_closed" } },
    ]);
  });

  test("a scan posts, and a phone photo whose quantity a pen changed waits", async () => {
    const sample = (...parts) => packagePath("samples", ...parts);
    for (const table of ["suppliers", "sites", "orders"])
      await goodsin("import", table, sample(`${table}.csv`));
    const { files } = await json(
      "ingest",
      sample("paper", "weighbridge-ticket.pdf"),
      sample("paper", "thackray-photo.jpg"),
    );
    expect(files.map(({ notes }) => notes.map(({ status, reasons }) => [status, ...reasons]))).toEqual([
      [["posted"]],
      [["needs_review", "handwritten_change", "unexplained_text"]],
    ]);
  });
});

describe("migrate", () => {
  test("a dry run needs no server and no credentials, and writes nothing", async () => {
    const data = join(folder, "untouched");
    const { status, stdout } = await runGoodsin(["migrate", "--dry-run", "--data", data], {
      POCKETBASE_BIN: "none",
    });
    expect(status).toBe(0);
    expect(stdout).toContain("create collection dn_pipeline_locks");
    expect(existsSync(data)).toBe(false);
  });

  test("only it changes a firm's own server, and afterwards no command needs the superuser", async () => {
    const { url, superuser, superuserPassword } = await startServer();
    const worker = { POCKETBASE_URL: url, POCKETBASE_WORKER_PASSWORD: WORKER_PASSWORD };
    const admin = {
      ...worker,
      POCKETBASE_SUPERUSER_EMAIL: SUPERUSER_EMAIL,
      POCKETBASE_SUPERUSER_PASSWORD: superuserPassword,
    };

    expect((await runGoodsin(["work", "--once"], admin)).stderr).toMatch(
      /dn_pipeline_schema_required.*goodsin migrate/,
    );
    expect((await runGoodsin(["migrate", "--dry-run"], admin)).stdout).toContain(
      "create collection dn_batches",
    );
    await expect(superuser.collections.getOne("dn_batches")).rejects.toMatchObject({ status: 404 });

    expect(await runGoodsin(["migrate"], admin)).toMatchObject({ status: 0 });
    expect((await runGoodsin(["migrate", "--dry-run"], admin)).stdout).toBe("Nothing is missing.\n");
    expect(await runGoodsin(["work", "--once"], worker)).toMatchObject({ status: 0 });
  });
});
