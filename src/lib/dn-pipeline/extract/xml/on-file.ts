// Finds the parties and the orders that an XML document names, in the firm's own records.
import type { MasterData, Supplier } from "@/lib/ledger";
import { fold } from "../../layout/text/fold";
import type { Doubt, OrderField, SupplierField } from "../../model/fields";
import type { ReferenceData } from "../../model/reference-data";
import type { XmlDocument, XmlParty } from "../../model/xml-document";
import { names, otherCustomerMessage } from "../header/addressee";
import { indexLessons, indexMasterData, nameKey, vatKey } from "../header/master-data-index";
import { ordersNumbered } from "../header/order";
import { xmlField, type Print } from "./print";

const vatKeyOf = (vatNumber: string): string => vatKey(fold(vatNumber));

/** By its VAT number or its name. The members of a VAT group share a number, so there the name decides. */
export function sellerField(
  seller: XmlParty,
  referenceData: ReferenceData,
  print: Print,
): SupplierField | null {
  const index = indexMasterData(referenceData.masterData);
  const taught = indexLessons(referenceData).supplierIdsByName;
  const byName = seller.names
    .map(nameKey)
    .flatMap((key) => [
      ...(index.byName.get(key) ?? []),
      ...(taught.get(key) ?? []).flatMap((id) => index.suppliers.get(id) ?? []),
    ]);
  const byVatNumber = (seller.vatNumber && index.byVatNumber.get(vatKeyOf(seller.vatNumber))) || [];
  const byBoth = byVatNumber.filter((supplier) => byName.includes(supplier));
  const [found, ...others] = [...new Set(byBoth.length > 0 ? byBoth : [...byVatNumber, ...byName])].map(
    ({ id, name }) => ({ id, name }),
  );
  const text = seller.names[0] ?? seller.vatNumber;
  if (!text) return null;
  const field: SupplierField = xmlField(found ?? { id: null, name: text }, text, print.findReference(text));
  return found ? { ...field, support: [...field.support, "on_file"], alternatives: others } : field;
}

/** A seller with a supplier's name and another VAT number may be another firm. */
function otherVatNumber(seller: XmlParty, supplier: Supplier | undefined, print: Print): Doubt[] {
  if (
    !seller.vatNumber ||
    !supplier?.vatNumber ||
    vatKeyOf(seller.vatNumber) === vatKeyOf(supplier.vatNumber)
  )
    return [];
  const message = `Its VAT number is ${seller.vatNumber}, and ${supplier.name} is on file with ${supplier.vatNumber}.`;
  return [doubtAbout(seller.vatNumber, print, { reason: "low_confidence", message })];
}

/** `ownNames` are those that the buyer may have. Without the firm's names nothing can be said. */
function otherBuyer(buyer: XmlParty, { firmNames }: MasterData, ownNames: string[], print: Print): Doubt[] {
  const [name] = buyer.names;
  if (!name || firmNames.length === 0) return [];
  if (buyer.names.some((each) => ownNames.some((own) => names(each, own)))) return [];
  return [
    doubtAbout(name, print, { reason: "other_customer", message: otherCustomerMessage(name, firmNames) }),
  ];
}

export function partyDoubts(
  { type, seller, buyer }: XmlDocument,
  supplierId: string | null,
  masterData: MasterData,
  print: Print,
): Doubt[] {
  // Goods may be sent to a site by its name, and an invoice may not.
  const siteNames = type === "despatch_advice" ? masterData.sites.map(({ name }) => name) : [];
  return [
    ...otherVatNumber(seller, indexMasterData(masterData).suppliers.get(supplierId ?? ""), print),
    ...otherBuyer(buyer, masterData, [...masterData.firmNames, ...siteNames], print),
  ];
}

/** A doubt that is lit where the text is printed. */
export function doubtAbout(text: string, print: Print, doubt: Doubt): Doubt {
  const sighting = print.findReference(text);
  const { page, box } = xmlField(text, text, sighting);
  return sighting ? { ...doubt, page, box } : doubt;
}

export function orderField(
  number: string,
  supplierId: string | null,
  masterData: MasterData,
  print: Print,
): OrderField {
  const [found, ...others] = ordersNumbered(number, indexMasterData(masterData))
    .filter((order) => order.supplierId === supplierId)
    .map(({ id, number }) => ({ id, number }));
  const field: OrderField = xmlField(found ?? { id: null, number }, number, print.findReference(number));
  return found ? { ...field, support: [...field.support, "on_file"], alternatives: others } : field;
}
