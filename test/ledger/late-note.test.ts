import { expect, test } from "vitest";
import { accrualRows } from "@/lib/ledger/reports/accruals";
import { exceptionRows } from "@/lib/ledger/reports/invoices";
import { INVOICES_HEADER } from "../support/ledger";
import { BLOCKS } from "../support/paper";
import { MARLOW, startYard } from "../support/yard";

const yard = await startYard();

test("a hold releases itself when the worker posts the late note's PDF", async () => {
  const note = await yard.newNote();
  const line = [MARLOW, "I1", "2026-11-28", note.number, note.po, BLOCKS.code, "", 60, "1.50", "GBP"];
  await yard.load("invoices", `${INVOICES_HEADER}\n${line.join()}`);
  await yard.settle();
  expect(await exceptionRows(yard.store)).toMatchObject([{ reason: "not_received" }]);

  expect(await yard.take(note)).toMatchObject([{ stage: "posted" }]);
  expect([await exceptionRows(yard.store), await accrualRows(yard.store)]).toEqual([[], []]);
});
