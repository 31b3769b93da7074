// The Cross Industry Invoice, which Factur-X, ZUGFeRD and one form of XRechnung use. Where a step of a path offers
// two names, the second is ZUGFeRD 1.0's.
import type { Day, Decimal, HirePeriod } from "@/lib/ledger";
import type { XmlAdjustment, XmlInvoice, XmlInvoiceLine, XmlParty } from "../../model/xml-document";
import type { XmlNode } from "./parse-xml";
import * as xml from "./values";

type Parent = XmlNode | undefined;

const REFERENCE = "IssuerAssignedID|ID";
const RATE = "RateApplicablePercent|ApplicablePercent";
const ORDER = `BuyerOrderReferencedDocument/${REFERENCE}`;
const ACCOUNT = "ReceivableSpecifiedTradeAccountingAccount/ID";
/** A line that sums the lines under it, or only describes one, is no part of the total. */
const UNCOUNTED_LINES = ["GROUP", "INFORMATION"];
/** From UNTDID 1153: the number of a delivery note, or of a despatch advice. */
const NOTE_REFERENCE_CODES = ["DQ", "AAK"];

const dayIn = (parent: Parent, path: string): Day | null =>
  xml.day(parent, `${path}/DateTimeString|DateString`);

function partyOf(party: Parent): XmlParty {
  const address = xml.first(party, "PostalTradeAddress");
  const vat = xml
    .all(party, "SpecifiedTaxRegistration")
    .find((registration) => xml.first(registration, "ID")?.attributes.get("schemeID")?.startsWith("VA"));
  return {
    names: xml.texts(party, "Name", "SpecifiedLegalOrganization/TradingBusinessName"),
    vatNumber: xml.text(vat, "ID"),
    address: [
      ...xml.texts(address, "LineOne", "LineTwo", "LineThree"),
      xml.texts(address, "CityName", "PostcodeCode", "CountryID").join(" "),
    ].filter(Boolean),
  };
}

function periodOf(settlement: Parent): HirePeriod | null {
  const period = xml.first(settlement, "BillingSpecifiedPeriod");
  return xml.periodOf(dayIn(period, "StartDateTime"), dayIn(period, "EndDateTime"));
}

/** A category that is outside the scope of VAT has no rate. */
function rateOf(tax: Parent): Decimal | null {
  return xml.decimal(tax, RATE) ?? (xml.text(tax, "CategoryCode") === "O" ? "0" : null);
}

function adjustmentsOf(settlement: Parent, currency: string | null): XmlAdjustment[] {
  return xml.all(settlement, "SpecifiedTradeAllowanceCharge|SpecifiedLogisticsServiceCharge").map((node) => ({
    reason: xml.text(node, "Reason|Description"),
    amount: xml.signed(
      xml.required(
        xml.amount(node, "ActualAmount|AppliedAmount", currency),
        "the amount of an allowance or a charge",
      ),
      node.name === "SpecifiedLogisticsServiceCharge" || xml.isTrue(node, "ChargeIndicator/Indicator"),
    ),
    percent: xml.decimal(node, "CalculationPercent"),
    vatRate: rateOf(xml.first(node, "CategoryTradeTax|AppliedTradeTax")),
  }));
}

/** The delivery notes that a header or a line names. A despatch advice counts only where it names none. */
function noteNumbersOf(delivery: Parent, ...referrers: Parent[]): string[] {
  const coded = referrers
    .flatMap((parent) => xml.all(parent, "AdditionalReferencedDocument"))
    .filter((node) => NOTE_REFERENCE_CODES.includes(xml.text(node, "ReferenceTypeCode") ?? ""));
  return (
    [
      xml.references(delivery, `DeliveryNoteReferencedDocument/${REFERENCE}`),
      coded.flatMap((node) => xml.references(node, REFERENCE)),
      xml.references(delivery, `DespatchAdviceReferencedDocument/${REFERENCE}`),
    ].find((numbers) => numbers.length > 0) ?? []
  );
}

function lineOf(line: XmlNode, at: number, currency: string | null): XmlInvoiceLine[] {
  const agreement = xml.first(line, "SpecifiedLineTradeAgreement|SpecifiedSupplyChainTradeAgreement");
  const delivery = xml.first(line, "SpecifiedLineTradeDelivery|SpecifiedSupplyChainTradeDelivery");
  const settlement = xml.first(line, "SpecifiedLineTradeSettlement|SpecifiedSupplyChainTradeSettlement");
  const product = xml.first(line, "SpecifiedTradeProduct");
  const price = xml.first(agreement, "NetPriceProductTradePrice");
  const billed = xml.quantityOf(xml.first(delivery, "BilledQuantity"));
  const net = xml.amount(
    settlement,
    "SpecifiedTradeSettlementLineMonetarySummation|SpecifiedTradeSettlementMonetarySummation/LineTotalAmount",
    currency,
  );
  const status = xml.text(line, "AssociatedDocumentLineDocument/LineStatusReasonCode") ?? "";
  const isOnlyText = net === null && billed.quantity === null;
  if (isOnlyText || UNCOUNTED_LINES.includes(status)) return [];
  const [name = "", description = null] = xml.texts(product, "Name", "Description");
  return [
    {
      code: xml.text(product, "SellerAssignedID", "BuyerAssignedID"),
      name,
      description,
      ...billed,
      unitPrice: xml.amount(price, "ChargeAmount", currency),
      pricePer: xml.pricePer(price, "BasisQuantity"),
      adjustments: adjustmentsOf(settlement, currency),
      net: xml.required(net, `the amount of line ${at + 1}`),
      vatRate: rateOf(xml.first(settlement, "ApplicableTradeTax")),
      orderNumber: xml.reference(agreement, ORDER),
      noteNumber: noteNumbersOf(delivery, agreement, settlement)[0] ?? null,
      jobReference: xml.text(settlement, ACCOUNT),
      period: periodOf(settlement),
      notes: xml.notes(line, "AssociatedDocumentLineDocument/IncludedNote/Content"),
    },
  ];
}

export function readCiiInvoice(root: XmlNode): XmlInvoice {
  const header = xml.first(root, "ExchangedDocument|HeaderExchangedDocument");
  const trade = xml.first(root, "SupplyChainTradeTransaction|SpecifiedSupplyChainTradeTransaction");
  const agreement = xml.first(trade, "ApplicableHeaderTradeAgreement|ApplicableSupplyChainTradeAgreement");
  const delivery = xml.first(trade, "ApplicableHeaderTradeDelivery|ApplicableSupplyChainTradeDelivery");
  const settlement = xml.first(trade, "ApplicableHeaderTradeSettlement|ApplicableSupplyChainTradeSettlement");
  const totals = xml.first(
    settlement,
    "SpecifiedTradeSettlementHeaderMonetarySummation|SpecifiedTradeSettlementMonetarySummation",
  );
  const currency = xml.text(settlement, "InvoiceCurrencyCode")?.toUpperCase() ?? null;
  const total = (name: string): Decimal | null => xml.amount(totals, name, currency);
  const receiver = partyOf(xml.first(delivery, "ShipToTradeParty"));
  // Terms with a discount for early payment have an earlier date of their own.
  const dueDates = xml
    .all(settlement, "SpecifiedTradePaymentTerms")
    .flatMap((terms) => dayIn(terms, "DueDateDateTime") ?? []);
  return {
    type: "invoice",
    typeCode: xml.text(header, "TypeCode") ?? "380",
    isTest: xml.isTrue(
      root,
      "ExchangedDocumentContext|SpecifiedExchangedDocumentContext/TestIndicator/Indicator",
    ),
    number: xml.text(header, "ID"),
    date: dayIn(header, "IssueDateTime"),
    taxPoint: dayIn(settlement, "ApplicableTradeTax/TaxPointDate"),
    dueDate: dueDates.sort().at(-1) ?? null,
    currency,
    seller: partyOf(xml.first(agreement, "SellerTradeParty")),
    buyer: partyOf(xml.first(agreement, "BuyerTradeParty")),
    orderNumber: xml.reference(agreement, ORDER),
    buyerReference: xml.reference(agreement, "BuyerReference"),
    noteNumbers: noteNumbersOf(delivery, agreement),
    earlierInvoices: xml.references(settlement, `InvoiceReferencedDocument/${REFERENCE}`),
    jobReference: xml.reference(agreement, "SpecifiedProcuringProject/ID") ?? xml.text(settlement, ACCOUNT),
    period: periodOf(settlement),
    deliveryDate: dayIn(delivery, "ActualDeliverySupplyChainEvent/OccurrenceDateTime"),
    deliveryAddress: [...receiver.names, ...receiver.address],
    notes: [
      ...xml.notes(header, "IncludedNote/Content"),
      ...xml.notes(
        settlement,
        "SpecifiedTradePaymentTerms/Description",
        "ApplicableTradeTax/ExemptionReason",
      ),
    ],
    accounts: xml.all(settlement, "SpecifiedTradeSettlementPaymentMeans").flatMap((means) => {
      const account = xml.first(means, "PayeePartyCreditorFinancialAccount");
      const number = xml.text(account, "IBANID", "ProprietaryID");
      const branch = xml.text(means, "PayeeSpecifiedCreditorFinancialInstitution/BICID|UKSortCodeID");
      return number ? { number, branch } : [];
    }),
    lines: xml
      .all(trade, "IncludedSupplyChainTradeLineItem")
      .flatMap((line, at) => lineOf(line, at, currency)),
    adjustments: adjustmentsOf(settlement, currency),
    vatBands: xml.all(settlement, "ApplicableTradeTax").map((tax) => ({
      category: xml.text(tax, "CategoryCode"),
      rate: xml.decimal(tax, RATE) ?? "0",
      net: xml.amount(tax, "BasisAmount", currency) ?? "0",
      tax: xml.amount(tax, "CalculatedAmount", currency) ?? "0",
    })),
    net: total("TaxBasisTotalAmount"),
    ...xml.taxTotals(xml.all(totals, "TaxTotalAmount"), currency),
    gross: total("GrandTotalAmount"),
    prepaid: total("TotalPrepaidAmount"),
    rounding: total("RoundingAmount"),
    payable: total("DuePayableAmount"),
  };
}
