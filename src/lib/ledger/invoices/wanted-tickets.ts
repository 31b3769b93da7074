/** The tickets that invoices bill and that never came, with the site that should have each. */
import { where, type Store } from "@/lib/store";
import { loadMasterData } from "../master-data/load";
import { groupBy } from "../model/amounts";
import { noteIdentity } from "../model/identity";
import { currentParty } from "../model/merged";
import { identityOf } from "../receipts/note-history";
import { bodiesOf, NOTE_HISTORIES } from "../storage/tables";
import { loadCostSources } from "./cost-sources";
import { netOf, quotedNumbers, type Invoice, type InvoiceLine } from "./invoice";
import { INVOICES } from "./invoice-table";
import { quotedSite } from "./split-costs";

export interface WantedTicket {
  identity: string;
  supplier: string;
  number: string;
  siteId: string;
  /** The lines that bill it. They have prices. */
  lines: InvoiceLine[];
}

const isWanted = (line: InvoiceLine): boolean =>
  line.status === "held" && line.hold?.reason === "not_received" && netOf(line).gt(0);

const withWantedLines = (invoice: Invoice): Invoice => ({
  ...invoice,
  lines: invoice.lines.filter(isWanted),
});

/** One for each ticket and site, by supplier and number. A ticket with no known site is left out. */
export async function wantedTickets(store: Store): Promise<WantedTicket[]> {
  const masterData = await loadMasterData(store);
  const invoices = bodiesOf(await store.all(INVOICES, where`waiting = true`)).map(withWantedLines);
  const sources = await loadCostSources(store, masterData, invoices);
  const billed = invoices.flatMap((invoice) =>
    invoice.lines.flatMap((line) => {
      const site = currentParty(masterData.sites, quotedSite(invoice, line, sources));
      const supplier = currentParty(masterData.suppliers, invoice.supplierId);
      if (!site || !supplier) return [];
      return quotedNumbers(line).map((number) => {
        const identity = noteIdentity(supplier.id, number);
        return { identity, supplier: supplier.name, number, siteId: site.id, line };
      });
    }),
  );
  // A line is also held as not received where its ticket came, and lacks the item or was reversed.
  const identities = billed.map(({ identity }) => identity);
  const posted = new Set(
    bodiesOf(await store.allAmong(NOTE_HISTORIES, "identity", identities)).map(identityOf),
  );
  const missing = billed.filter(({ identity }) => !posted.has(identity));
  return [...groupBy(missing, ({ identity, siteId }) => `${siteId}/${identity}`).values()]
    .map((same) => {
      const { line, ...ticket } = same[0];
      return { ...ticket, lines: same.map((each) => each.line) };
    })
    .sort((a, b) => a.supplier.localeCompare(b.supplier) || a.number.localeCompare(b.number));
}
