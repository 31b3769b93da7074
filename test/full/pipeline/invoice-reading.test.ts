import { expect, test } from "vitest";
import { invoiceFigures, judgeInvoices } from "../../../scripts/score/invoices";
import { INVOICES_RECORDING, loadRecording } from "../../../scripts/score/recording";

// `npm run score -- invoices --details` shows the invoices behind a failure.
test("no figure of the recorded invoices drops, and none is misread with nothing to show it", () => {
  const figures = invoiceFigures(judgeInvoices(loadRecording(INVOICES_RECORDING)));

  expect(figures).toMatchObject({ invoices: 94, wrong: [] });
  expect(figures.header).toBeGreaterThanOrEqual(1);
  expect(figures.lines).toBeGreaterThanOrEqual(1);
  expect(figures.clean).toBeGreaterThanOrEqual(0.9886);
}, 300_000);
