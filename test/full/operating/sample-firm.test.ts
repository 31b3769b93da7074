import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { openGoodsin } from "@/lib/goodsin";
import { previewExport, viewMonth } from "@/lib/ledger";
import { wantedTickets } from "@/lib/ledger/invoices/wanted-tickets";
import { loadHomeMoney, waitingNotes } from "@/lib/queries";
import { dataFolder, isLocked } from "@/lib/store/server/data-folder";
import { prepareSampleFolder, readSampleState } from "../../../scripts/command/sample-firm/folder";
import { openSampleFirm } from "../../../scripts/command/sample-firm/open";
import { setToday } from "../../support/calendar";
import { runGoodsin } from "../../support/command";
import { scratchFolder } from "../../support/store";

// On a month's last day, that month could be closed too.
setToday("2026-12-31");

test("the sample firm has last month whole after a start that was stopped, adds nothing twice, and moves on with the calendar", async () => {
  const parent = await scratchFolder();
  const folder = join(parent, "sample-firm");
  const goodsin = openGoodsin(await prepareSampleFolder(parent), () => undefined);
  const { store, runner } = goodsin;
  try {
    await store.ready();
    const stop = new AbortController();
    const run = runner.run.bind(runner);
    vi.spyOn(runner, "run").mockImplementationOnce((options) => run(options).finally(() => stop.abort()));
    expect(await openSampleFirm(goodsin, stop.signal)).toBeNull();
    for (let start = 0; start < 2; start++)
      expect(await openSampleFirm(goodsin, new AbortController().signal)).toMatch(/^\/demo\//);
    await runner.run({ until: "settled" });

    const month = await viewMonth(store, "2026-11", waitingNotes);
    expect(month.cannotClose).toBeNull();
    expect(month.movement).toMatchObject([{ received: "9471.55", invoiced: "-7021.30", closing: "2450.25" }]);
    expect(month.waiting.map(({ number }) => number).sort()).toEqual(["40342", "40389", "77295", "91188"]);
    expect(month.holds.map(({ number, reason }) => `${number} ${reason}`)).toEqual([
      "77168 price",
      "77190 not_received",
    ]);
    expect(await wantedTickets(store)).toMatchObject([{ number: "77190" }]);
    expect((await loadHomeMoney(store)).ready).toEqual([{ currency: "GBP", amount: "4453.20" }]);
    const numbers = (bills) => bills.map(({ invoice }) => invoice.number).sort();
    for (const program of ["sage", "xero"]) {
      const { ready, blocked } = await previewExport(store, program);
      expect(numbers(ready)).toEqual(["FC-6120", "PH-1458", "SI-88120"]);
      expect(numbers(blocked)).toEqual(["IQ-2207", "SI-88097"]);
    }
    expect(await runGoodsin(["verify", "--data", folder])).toMatchObject({ status: 0 });

    vi.setSystemTime("2027-01-01T12:00");
    await prepareSampleFolder(parent);
    expect(await readSampleState(folder), "a firm in use stays").toEqual({
      month: "2026-11",
      isFilled: true,
    });
  } finally {
    await goodsin.close();
  }

  await expect.poll(() => isLocked(dataFolder(folder).supervisorLock)).toBe(false);
  await prepareSampleFolder(parent);
  expect(await readSampleState(folder)).toEqual({ month: "2026-12", isFilled: false });
  const [, kept] = (await readdir(parent)).sort();
  expect(await readSampleState(join(parent, kept))).toEqual({ month: "2026-11", isFilled: true });
});
