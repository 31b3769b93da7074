// UBL 2, which Peppol and one form of XRechnung use.
import type { Decimal, HirePeriod } from "@/lib/ledger";
import type {
  XmlAdjustment,
  XmlDespatchAdvice,
  XmlInvoice,
  XmlInvoiceLine,
  XmlItem,
  XmlParty,
} from "../../model/xml-document";
import type { XmlNode } from "./parse-xml";
import * as xml from "./values";

function addressOf(address: XmlNode | undefined): string[] {
  const line = (...paths: string[]): string => xml.texts(address, ...paths).join(" ");
  return [
    line("BuildingName"),
    line("BuildingNumber", "StreetName"),
    line("AdditionalStreetName", "AddressLine/Line"),
    line("CityName", "PostalZone", "Country/IdentificationCode"),
  ].filter(Boolean);
}

function partyOf(party: XmlNode | undefined): XmlParty {
  const vat = xml
    .all(party, "PartyTaxScheme")
    .find((scheme) => /VAT/i.test(xml.text(scheme, "TaxScheme/ID") ?? "VAT"));
  return {
    names: xml.texts(party, "PartyLegalEntity/RegistrationName", "PartyName/Name"),
    vatNumber: xml.text(vat, "CompanyID"),
    address: addressOf(xml.first(party, "PostalAddress")),
  };
}

function deliveryAddressOf(delivery: XmlNode | undefined): string[] {
  return [
    ...xml.texts(delivery, "DeliveryParty/PartyName/Name", "DeliveryLocation/Name|Description"),
    ...addressOf(xml.first(delivery, "DeliveryLocation/Address", "DeliveryAddress")),
  ];
}

function periodOf(parent: XmlNode): HirePeriod | null {
  const period = xml.first(parent, "InvoicePeriod");
  return xml.periodOf(xml.day(period, "StartDate"), xml.day(period, "EndDate"));
}

function adjustmentsOf(parent: XmlNode, currency: string | null): XmlAdjustment[] {
  return xml.all(parent, "AllowanceCharge").map((node) => ({
    reason: xml.text(node, "AllowanceChargeReason"),
    amount: xml.signed(
      xml.required(xml.amount(node, "Amount", currency), "the amount of an allowance or a charge"),
      xml.isTrue(node, "ChargeIndicator"),
    ),
    percent: xml.decimal(node, "MultiplierFactorNumeric"),
    vatRate: rateOf(xml.first(node, "TaxCategory")),
  }));
}

/** A category that is outside the scope of VAT has no rate. */
function rateOf(category: XmlNode | undefined): Decimal | null {
  return xml.decimal(category, "Percent") ?? (xml.text(category, "ID") === "O" ? "0" : null);
}

function itemOf(line: XmlNode): XmlItem {
  const [name = "", ...descriptions] = xml.texts(line, "Item/Name", "Item/Description");
  return {
    code: xml.text(line, "Item/SellersItemIdentification/ID", "Item/BuyersItemIdentification/ID"),
    name,
    description: descriptions.join(" ") || null,
    ...xml.quantityOf(xml.first(line, "InvoicedQuantity|CreditedQuantity|DeliveredQuantity")),
    orderNumber: xml.reference(line, "OrderLineReference/OrderReference/ID"),
    notes: xml.notes(line, "Note"),
  };
}

function invoiceLineOf(line: XmlNode, at: number, currency: string | null): XmlInvoiceLine {
  return {
    ...itemOf(line),
    unitPrice: xml.amount(line, "Price/PriceAmount", currency),
    pricePer: xml.pricePer(line, "Price/BaseQuantity"),
    adjustments: adjustmentsOf(line, currency),
    net: xml.required(xml.amount(line, "LineExtensionAmount", currency), `the amount of line ${at + 1}`),
    vatRate: rateOf(xml.first(line, "TaxTotal/TaxSubtotal/TaxCategory", "Item/ClassifiedTaxCategory")),
    noteNumber: xml.reference(line, "DespatchLineReference/DocumentReference/ID"),
    jobReference: xml.text(line, "AccountingCost"),
    period: periodOf(line),
  };
}

/** An `Invoice` or a `CreditNote`. */
export function readUblInvoice(root: XmlNode): XmlInvoice {
  const totals = xml.first(root, "LegalMonetaryTotal");
  const currency =
    xml.text(root, "DocumentCurrencyCode")?.toUpperCase() ??
    xml.currencyOf(xml.first(totals, "PayableAmount")) ??
    null;
  const total = (name: string): Decimal | null => xml.amount(totals, name, currency);
  const delivery = xml.first(root, "Delivery");
  const subtotals = xml
    .all(root, "TaxTotal/TaxSubtotal")
    .filter((subtotal) => (xml.currencyOf(xml.first(subtotal, "TaxAmount")) ?? currency) === currency);
  return {
    type: "invoice",
    typeCode: root.name === "CreditNote" ? creditCodeOf(root) : (xml.text(root, "InvoiceTypeCode") ?? "380"),
    isTest: false,
    number: xml.text(root, "ID"),
    date: xml.day(root, "IssueDate"),
    taxPoint: xml.day(root, "TaxPointDate"),
    dueDate: xml.day(root, "DueDate", "PaymentMeans|PaymentTerms/PaymentDueDate"),
    currency,
    seller: partyOf(xml.first(root, "AccountingSupplierParty/Party")),
    buyer: partyOf(xml.first(root, "AccountingCustomerParty/Party")),
    orderNumber: xml.reference(root, "OrderReference/ID"),
    buyerReference: xml.reference(root, "BuyerReference"),
    noteNumbers: xml.references(root, "DespatchDocumentReference/ID"),
    earlierInvoices: xml.references(root, "BillingReference/InvoiceDocumentReference/ID"),
    jobReference: xml.reference(root, "ProjectReference/ID", "AccountingCost"),
    period: periodOf(root),
    deliveryDate: xml.day(delivery, "ActualDeliveryDate"),
    deliveryAddress: deliveryAddressOf(delivery),
    notes: xml.notes(
      root,
      "Note",
      "PaymentTerms/Note",
      "TaxTotal/TaxSubtotal/TaxCategory/TaxExemptionReason",
    ),
    accounts: xml.all(root, "PaymentMeans/PayeeFinancialAccount").flatMap((account) => {
      const number = xml.text(account, "ID");
      return number ? { number, branch: xml.text(account, "FinancialInstitutionBranch/ID") } : [];
    }),
    lines: xml.all(root, "InvoiceLine|CreditNoteLine").map((line, at) => invoiceLineOf(line, at, currency)),
    adjustments: adjustmentsOf(root, currency),
    vatBands: subtotals.map((subtotal) => ({
      category: xml.text(subtotal, "TaxCategory/ID"),
      rate: xml.decimal(subtotal, "TaxCategory/Percent", "Percent") ?? "0",
      net: xml.decimal(subtotal, "TaxableAmount") ?? "0",
      tax: xml.decimal(subtotal, "TaxAmount") ?? "0",
    })),
    net: total("TaxExclusiveAmount"),
    ...xml.taxTotals(xml.all(root, "TaxTotal/TaxAmount"), currency),
    gross: total("TaxInclusiveAmount"),
    prepaid: total("PrepaidAmount"),
    rounding: total("PayableRoundingAmount"),
    payable: total("PayableAmount"),
  };
}

/** A `CreditNote` is a credit whatever its code, of which only "self-billed" says more. */
const creditCodeOf = (root: XmlNode): string =>
  xml.text(root, "CreditNoteTypeCode") === "261" ? "261" : "381";

export function readUblDespatchAdvice(root: XmlNode): XmlDespatchAdvice {
  const delivery = xml.first(root, "Shipment/Delivery");
  const receiver = partyOf(xml.first(root, "DeliveryCustomerParty/Party"));
  const buyer = xml.first(root, "BuyerCustomerParty/Party");
  const deliveryAddress = deliveryAddressOf(delivery);
  return {
    type: "despatch_advice",
    number: xml.text(root, "ID"),
    date: xml.day(root, "IssueDate"),
    status: xml.text(root, "DocumentStatusCode"),
    seller: partyOf(xml.first(root, "SellerSupplierParty/Party", "DespatchSupplierParty/Party")),
    buyer: buyer ? partyOf(buyer) : receiver,
    orderNumber: xml.reference(root, "OrderReference/ID"),
    deliveryDate: xml.day(delivery, "ActualDeliveryDate", "Despatch/ActualDespatchDate"),
    deliveryAddress: deliveryAddress.length > 0 ? deliveryAddress : [...receiver.names, ...receiver.address],
    notes: xml.notes(root, "Note", "Shipment/Information"),
    lines: xml.all(root, "DespatchLine").map((line) => ({
      ...itemOf(line),
      outstanding: xml.decimal(line, "OutstandingQuantity", "BackorderQuantity"),
    })),
  };
}
