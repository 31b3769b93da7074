/** Wanted tickets and hire, from the ledger to a site's phone. */
import { beforeAll, expect, test } from "vitest";
import { loadSiteLists } from "@/lib/queries/sites/site-lists";
import { putOnHire } from "@/lib/ledger/hire/commands";
import { keyInvoice } from "@/lib/ledger/invoices/key-invoice";
import { withdrawInvoice } from "@/lib/ledger/invoices/enter-invoice";
import { dismissHold } from "@/lib/ledger/invoices/holds";
import { invoiceId } from "@/lib/ledger/invoices/invoice";
import { getInvoice } from "@/lib/ledger/invoices/load-invoices";
import { loadMasterData } from "@/lib/ledger/master-data/load";
import { onHireAt } from "@/lib/ledger/reports/hire";
import { createCode } from "@/lib/people/phones";
import { startSharedApp } from "../../support/app";
import { openPage, PHONE, visit } from "../../support/browser";
import { CLERK, MARLOW, startFirm } from "../../support/firm";
import { INVOICES_HEADER, orderNumbered, postNote } from "../../support/ledger";
import { expectAccessible, expectFitsScreen } from "../../support/page-checks";
import { BLOCKS, notesPdf } from "../../support/paper";
import { button, pick, scan, startMast } from "../../support/phone";

const DATE = "2026-11-03";
const reason = "A test";
let firm, store, wharf, mill, supplierId;
beforeAll(async () => {
  ({ store } = firm = await startFirm());
  await firm.load("sites", "code,name,address,latitude,longitude\nS2,Mill Lane,,,\n");
  const { sites, suppliers } = await loadMasterData(store);
  [wharf, mill] = ["S1", "S2"].map((code) => sites.find((site) => site.code === code).id);
  supplierId = suppliers.find(({ name }) => name === MARLOW).id;
});

/** Bills blocks on a ticket, and returns the invoice's id. */
async function bill({ number: ticket, po = "" }, quantity = 60, description = BLOCKS.description) {
  const number = firm.newNumber().replace("DN", "SI");
  const row = [MARLOW, number, DATE, ticket, po, BLOCKS.code, description, quantity, "1.50", "GBP"];
  await firm.load("invoices", `${INVOICES_HEADER}\n${row.join()}`);
  return invoiceId(supplierId, number);
}

const wantedAt = async (...siteIds) => (await loadSiteLists(store, siteIds)).flatMap(({ wanted }) => wanted);

test("a ticket is wanted once, from its order's site alone, until it is credited, dismissed or withdrawn", async () => {
  const note = await firm.newNote();
  const first = await bill(note, 60, `${BLOCKS.description} @ £1.50`);
  const second = await bill(note, 40);
  await bill({ number: firm.newNumber() });
  const [ticket, ...others] = await wantedAt(wharf);
  expect([{ ...ticket, goods: ticket.goods.toSorted() }, ...others]).toEqual([
    {
      ...{ supplier: MARLOW, number: note.number, isWithOffice: false },
      goods: [`${BLOCKS.description} @ …, 60`, `${BLOCKS.description}, 40`],
    },
  ]);
  expect([await wantedAt(mill), await wantedAt()]).toEqual([[], []]);

  await withdrawInvoice(store, CLERK, { invoiceId: first, reason });
  expect(await wantedAt(wharf)).toHaveLength(1);
  await dismissHold(store, CLERK, { invoiceId: second, line: 1, reason });
  expect(await wantedAt(wharf)).toEqual([]);

  const credited = await firm.newNote();
  await bill(credited);
  await bill(credited, -20);
  expect(await wantedAt(wharf)).toHaveLength(1);
  await bill(credited, -40);
  expect(await wantedAt(wharf)).toEqual([]);
});

test("a ticket that came without the billed goods is not wanted", async () => {
  const note = await firm.newNote();
  await postNote(store, { ...note, date: DATE, lines: [[2, "10"]] });
  const { lines } = await getInvoice(store, await bill(note));
  expect(lines[0].hold.reason).toBe("not_received");
  expect(await wantedAt(wharf)).toEqual([]);
});

test("with no order, a ticket is wanted from the job that its line prints", async () => {
  const number = firm.newNumber();
  const line = {
    noteNumber: number,
    description: "Sand",
    quantity: "2",
    unitPrice: "31",
    jobReference: "S2",
  };
  await keyInvoice(store, CLERK, {
    supplierId,
    number: "K1",
    date: DATE,
    currency: "GBP",
    total: "62",
    lines: [line],
  });
  expect(await wantedAt(mill)).toMatchObject([{ number }]);
});

test("a joined phone finds a wanted ticket and asks for an off-hire, and shows both with no signal", async () => {
  const app = await startSharedApp({ server: firm });
  const mast = await startMast(app.url);
  const [found, doubtful] = [await firm.newNote(), await firm.newNote()];
  const held = await bill(found);
  await bill(doubtful);
  await firm.take({ ...doubtful, lines: [{ ...BLOCKS, quantity: 900 }] });
  const po = await firm.newOrder({
    lines: [{ description: "6t dumper", unit: "week", quantity: 9, price: "215" }],
  });
  const { id: orderId } = await orderNumbered(store, po);
  const hire = { orderId, orderLine: 1, number: "OH1", from: "2026-11-16", items: "1", reason };
  const noteId = await putOnHire(store, CLERK, hire);

  const page = await openPage(mast.url, { viewport: PHONE, hasTouch: true });
  await scan(page, await createCode(store, CLERK, { name: "Wharf Road", site: wharf }), "Pat");
  const tab = (name) => page.getByRole("tab", { name, exact: true });
  const card = (hasText) => page.getByRole("listitem").filter({ hasText });
  await tab("Wanted (1)").tap();
  await card(doubtful.number).getByText("With the office").waitFor();
  await card(found.number).getByText(MARLOW).waitFor();
  await expectAccessible(page, "phone-wanted");
  const answer = await page.evaluate(async () => (await fetch("/api/phone/site")).text());
  expect(answer).toContain("6t dumper");
  expect(answer).not.toMatch(/\b(1\.50?|90(\.00)?|215(\.00)?)\b/);

  await pick(page, "Choose from photos", await notesPdf(found), "application/pdf");
  await button(page, "Send 1 page").tap();
  await page.getByText("The office has it.").waitFor();
  await firm.settle();
  await tab("Wanted (0)").waitFor();
  expect((await getInvoice(store, held)).lines[0].status).toBe("cleared");

  await tab("On hire (1)").tap();
  await button(page, "Ask for its off-hire").tap();
  await page.getByLabel("Last day that you need it").fill("2026-11-24");
  await expectFitsScreen(page, "phone-off-hire");
  await button(page, "Ask the office").tap();
  await page.getByText("Pat asked for it to go off hire on 24 Nov 2026.").waitFor();

  const call = async (siteId, method, day) => {
    const user = await app.addUser("site", { siteIds: [siteId] });
    return (await app.request(user, "/api/phone/off-hire", { method, json: { noteId, line: 1, day } }))
      .status;
  };
  expect(await call(wharf, "POST", "2026-11-24"), "asked again").toBe(200);
  for (const method of ["POST", "DELETE"]) {
    expect(await call(wharf, method, "2026-11-25"), "from a stale page").toBe(409);
    expect(await call(mill, method, "2026-11-24"), "from another site").toBe(404);
  }
  expect(await firm.rows("dn_changes", "summary ~ 'to off-hire'")).toHaveLength(1);
  expect(await (await app.request("clerk", "/")).text()).toContain("1 off-hire");

  await expect.poll(() => page.evaluate(async () => !!(await caches.match("/phone")))).toBe(true);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  mast.hasSignal = false;
  await visit(page, "/phone");
  await tab("On hire (1)").tap();
  await page.getByText("Asking for an off-hire needs one.").waitFor();
  expect(await button(page, "Take it back").isDisabled()).toBe(true);
  await expectFitsScreen(page, "phone-hire-offline");
  mast.hasSignal = true;
  await visit(page, "/phone");
  await tab("On hire (1)").tap();
  await button(page, "Take it back").tap();
  await button(page, "Ask for its off-hire").waitFor();
  expect(await onHireAt(store, [wharf])).toMatchObject([{ request: null }]);
});
