/** What a site is told, on its phones and in its digest. It holds no price or amount. */
import { CANDIDATE_SUMMARIES, IS_NOTE } from "@/lib/dn-pipeline";
import {
  currentParty,
  idsOf,
  loadMasterData,
  noteIdentity,
  onHireAt,
  wantedTickets,
  type InvoiceLine,
  type ItemOnHire,
} from "@/lib/ledger";
import { allOf, where, type Store } from "@/lib/store";
import { formatQuantity } from "@/lib/format";
import { withoutPrices } from "./without-prices";

export interface SiteTicket {
  supplier: string;
  number: string;
  goods: string[];
  /** It has come, and is not yet posted. */
  isWithOffice: boolean;
}

export interface SiteLists {
  id: string;
  name: string;
  wanted: SiteTicket[];
  onHire: ItemOnHire[];
}

function goodsOf({ description, code, quantity, unit, unitPrice, amount }: InvoiceLine): string {
  // A lump sum may be billed as that many units at 1, so its quantity is its amount.
  const count = +quantity !== +amount && formatQuantity(quantity, unit && withoutPrices(unit));
  return [withoutPrices(description || code || "", [unitPrice, amount]), count].filter(Boolean).join(", ");
}

/** The lists of those of these sites that have anything on them. */
export async function loadSiteLists(store: Store, siteIds: string[]): Promise<SiteLists[]> {
  const masterData = await loadMasterData(store);
  const sites = [...new Set(siteIds.flatMap((id) => currentParty(masterData.sites, id) ?? []))];
  if (sites.length === 0) return [];
  const ids = sites.flatMap(idsOf);
  const [everyTicket, hires] = await Promise.all([wantedTickets(store), onHireAt(store, ids)]);
  const tickets = everyTicket.filter(({ siteId }) => ids.includes(siteId));
  const waiting = await store.allAmong(
    CANDIDATE_SUMMARIES,
    "identity",
    tickets.flatMap(({ identity, number }) => [identity, noteIdentity(null, number)]),
    allOf(IS_NOTE, where`stage = "needs_review" || stage = "pending"`),
  );
  const lists = sites.map((site) => {
    const isHere = (id: string | null): boolean => idsOf(site).includes(id ?? "");
    const wanted = tickets
      .filter(({ siteId }) => isHere(siteId))
      .map(({ identity, supplier, number, lines }) => ({
        supplier,
        number,
        goods: [...new Set(lines.map(goodsOf))],
        // A photo whose supplier could not be read is known by its number and its site.
        isWithOffice: waiting.some(
          (note) =>
            note.identity === identity || (note.identity === noteIdentity(null, number) && isHere(note.site)),
        ),
      }));
    const onHire = hires
      .filter(({ siteId }) => isHere(siteId))
      .map((item) => ({ ...item, description: withoutPrices(item.description) }));
    return { id: site.id, name: site.name, wanted, onHire };
  });
  return lists
    .filter(({ wanted, onHire }) => wanted.length + onHire.length > 0)
    .sort((a, b) => a.name.localeCompare(b.name));
}
