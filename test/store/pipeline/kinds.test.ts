import { expect, onTestFinished, test, vi } from "vitest";
import { deliveryNote } from "@/lib/dn-pipeline/kinds/delivery-note/kind";
import { KINDS } from "@/lib/dn-pipeline/kinds/registry";
import { startFirm } from "../../support/firm";

const firm = await startFirm();

test("a page is stored with its layout", async () => {
  const [note] = await firm.take(await firm.newNote());
  const [page] = await firm.rows("dn_pages", "candidate = {:id}", note);
  expect(note).toMatchObject({ kind: "delivery_note", stage: "posted" });
  expect(page.reading.layout.labels.flatMap(({ meanings }) => meanings)).toContain("noteNumber");
});

test("a further kind of document takes the pages with its title, and the runner posts or holds them", async () => {
  const promote = vi.fn(async () => ({ id: "entered", details: { entered: true } }));
  KINDS.unshift({
    name: "invoice",
    identifyPage: deliveryNote.identifyPage,
    extract: (input) => ({ ...input, contentionKey: null }),
    async check(_, { candidate, source }) {
      const isProven = source.pages[0].reading.words.some(({ text }) => text === "INV-1");
      const fields = {
        extracted: {},
        assessment: { results: {} },
        reasons: isProven ? [] : ["unknown_order"],
      };
      return { candidate, source, fields, searchWords: [], isProven };
    },
    promote,
  });
  onTestFinished(() => void KINDS.shift());

  const invoices = ["INV-1", "INV-2"].map((number) => ({ title: "INVOICE", number }));
  const batch = await firm.send(...invoices, await firm.newNote());
  await firm.settle();
  expect(await firm.rows("dn_batch_notes", "batch = {:batch}", { batch })).toMatchObject([
    { kind: "invoice", stage: "posted" },
    { kind: "invoice", stage: "needs_review", reasons: ["unknown_order"] },
    { kind: "delivery_note", stage: "posted" },
  ]);
  expect(promote).toHaveBeenCalledOnce();
});
