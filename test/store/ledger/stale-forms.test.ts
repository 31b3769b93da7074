/** Each form here was opened before another person's save. `seen` is what it showed. */
import { expect, test } from "vitest";
import { saveSettings, saveSite, saveSupplier } from "@/lib/ledger/master-data/edit";
import { loadMasterData } from "@/lib/ledger/master-data/load";
import { saveRates } from "@/lib/ledger/month-end/rates";
import { amendOrder } from "@/lib/ledger/orders/amend-order";
import { inviteUser, listUsers, updateUser } from "@/lib/people/users";
import { CLERK } from "../../support/ledger";
import { startStore } from "../../support/store";
import { newSupplier } from "./books";

const { store } = await startStore();
const supplier = await newSupplier(store);
const orderId = (await supplier.order()).id;
const amend = (amendment) => amendOrder(store, CLERK, { orderId, ...amendment });
const CONFLICT = { code: "edit_conflict" };
const person = await inviteUser(store, CLERK, {
  name: "Ann",
  email: "ann@example.com",
  role: "clerk",
  siteIds: [],
});

test.each([
  {
    form: "Settings",
    load: async () => (await loadMasterData(store)).settings,
    save: (values) => saveSettings(store, CLERK, values),
    edits: [{ priceCap: "5" }, { costAccount: "5000" }, { priceCap: "7" }],
  },
  {
    form: "a supplier",
    load: async () => (await loadMasterData(store)).suppliers[0],
    save: (values) => saveSupplier(store, CLERK, values),
    edits: [{ aliases: ["One"] }, { account: "5010" }, { aliases: ["Two"] }],
  },
  {
    form: "a site",
    load: async () => (await loadMasterData(store)).sites[0],
    save: (values) => saveSite(store, CLERK, values),
    edits: [{ name: "Wharf" }, { department: "4" }, { name: "Quay" }],
  },
  {
    form: "an order",
    load: supplier.order,
    save: (values) => amend({ ...values, part: "heading" }),
    edits: [{ date: "2025-10-01" }, { siteId: null }, { date: "2025-10-02" }],
  },
  {
    form: "an order line",
    load: async () => (await supplier.order()).lines[0],
    save: (values) => amend({ ...values, part: "line" }),
    edits: [{ ordered: "600" }, { account: "5020" }, { ordered: "700" }],
  },
  {
    form: "a person",
    load: async () => (await listUsers(store))[0],
    save: ({ seen, name, email, role, siteIds }) =>
      updateUser(store, CLERK, person.id, { name, email, role, siteIds }, seen),
    edits: [{ role: "site", siteIds: ["s1"] }, { name: "Anne" }, { role: "administrator" }],
  },
])("a form that was opened earlier does not undo a newer save: $form", async ({ load, save, edits }) => {
  const [newer, ofAnotherField, ofTheSameField] = edits;
  const seen = await load();
  await save({ ...seen, ...newer, seen });
  await save({ ...seen, ...ofAnotherField, seen });
  await expect(save({ ...seen, ...ofTheSameField, seen })).rejects.toMatchObject(CONFLICT);
  // A request that is sent twice is no conflict with itself.
  await save({ ...seen, ...newer, seen });
  expect(await load()).toMatchObject({ ...newer, ...ofAnotherField });
});

test("a rate is not overwritten, nor a line removed, by someone who has not seen its change", async () => {
  const rate = (EUR) => saveRates(store, CLERK, { month: "2025-11", rates: { EUR }, seen: { EUR: "" } });
  await rate("0.87");
  await expect(rate("0.86")).rejects.toMatchObject(CONFLICT);

  const seen = (await supplier.order()).lines[2];
  await amend({ ...seen, part: "line", ordered: "9", seen });
  await expect(amend({ part: "removal", line: 3, seen })).rejects.toMatchObject(CONFLICT);
});

test("a price that would change nothing is refused, and a dated one can be moved and removed", async () => {
  const prices = async () => (await supplier.order()).lines[1].prices;
  const set = (priceFrom) => amend({ part: "price", line: 2, unitPrice: "7", priceFrom });
  const edit = (seen, ...days) =>
    amend({
      part: "prices",
      line: 2,
      firstPrice: "6.35",
      laterPrices: days.map((from) => ({ from, unitPrice: "7" })),
      seen: { prices: seen },
    });
  const first = { from: null, unitPrice: "6.35" };
  await set("2025-11-01");
  await expect(set("2025-12-01")).rejects.toThrow("is already 7.00 on that day");

  const seen = await prices();
  await expect(edit(seen, "2025-12-01", "2025-12-01")).rejects.toThrow(
    "Another price already applies from this day",
  );
  await edit(seen, "2025-12-01");
  await supplier.post("N1", [[2, "10"]], { date: "2025-11-15" });
  expect([await prices(), await supplier.accrued()]).toEqual([
    [first, { from: "2025-12-01", unitPrice: "7.00" }],
    ["N1 63.50"],
  ]);
  await expect(edit(seen)).rejects.toMatchObject(CONFLICT);
  await edit(await prices());
  expect(await prices()).toEqual([first]);
});
