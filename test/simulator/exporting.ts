/** Exports in a run. Their invoices are another supplier's and bill no note, so the model's books do not see them. */
import { exportFile, exportInvoices, takeBackExport } from "@/lib/ledger/exports/export-invoices";
import { listExports } from "@/lib/ledger/exports/export-table";
import { markInvoice } from "@/lib/ledger/exports/mark-invoices";
import { addInvoice } from "@/lib/ledger/invoices/add-invoice";
import { dismissHold } from "@/lib/ledger/invoices/holds";
import { invoiceId } from "@/lib/ledger/invoices/invoice";
import { SupplierIndex } from "@/lib/ledger/master-data/parties";
import { changeLedger } from "@/lib/ledger/storage/change";
import { readSageInvoices } from "../support/accounts-programs";
import { importCsv } from "../support/ledger";
import { unless } from "./clerk";
import { MONTH } from "./firm";

const SUPPLIER = "Ferrand Telecom Ltd";
const EXPORTED_NUMBER = "FT-4471";

/** Enters a disputed invoice of 50.00, which is to be exported in full. */
export async function prepareExport({ person }) {
  const keyer = person("keyer");
  const supplierId = new SupplierIndex([]).blank(SUPPLIER).id;
  const about = { invoiceId: invoiceId(supplierId, EXPORTED_NUMBER), line: 1, reason: "Not ours" };
  const document = {
    ...{
      supplierId,
      type: "invoice",
      number: EXPORTED_NUMBER,
      date: `${MONTH}-28`,
      currency: "GBP",
      source: "keyed",
    },
    candidateId: null,
    vat: { bands: [{ rate: "20", net: "50.00", tax: "10.00" }], isReverseCharge: false },
    lines: [{ noteNumber: null, orderNumber: null, code: null, description: "Line rental", net: "50.00" }],
  };
  await keyer((store) => importCsv(store, "suppliers", `name,account_ref,account\n${SUPPLIER},FER001,7550`));
  await keyer((store, actor) => changeLedger(store, actor, (change) => addInvoice(change, document))).catch(
    unless("invoice_exists"),
  );
  await keyer((store, actor) => dismissHold(store, actor, about)).catch(unless("not_held"));
  await keyer((store, actor) => markInvoice(store, actor, { ...about, mark: "in_full" }));
}

export const makeExport = (clerk) =>
  clerk((store, actor) => exportInvoices(store, actor, { program: "sage" }));

export const takeBackFirst = (clerk) =>
  clerk((store, actor) => takeBackExport(store, actor, { number: 1, reason: "Sage refused it" }));

/** Throws unless the files that stand, whoever was told of them, have the invoice once. */
export async function expectExportedOnce({ person }) {
  const rows = await person("auditor")(async (store) => {
    const files = await Promise.all(
      (await listExports(store)).map(({ number }) => exportFile(store, number)),
    );
    return files.filter(({ name }) => !name.includes("taken-back")).flatMap(readSageInvoices);
  });
  const found = rows
    .filter(({ number }) => number === EXPORTED_NUMBER)
    .map(({ net, tax }) => [net, tax])
    .join(" ");
  if (found !== "5000,1000") throw new Error(`The exports have ${EXPORTED_NUMBER} as "${found}".`);
}

/** Two clerks export at once. At times one takes that back, and both export again. */
export async function exportTwiceAtOnce(world, random) {
  world.diary.count("two clerks export at once");
  await prepareExport(world);
  const clerks = ["exporter 1", "exporter 2"].map(world.person);
  await Promise.all(clerks.map(makeExport));
  if (random.chance(0.5)) {
    await takeBackFirst(clerks[0]);
    await Promise.all(clerks.map(makeExport));
  }
  await expectExportedOnce(world);
}
