// Writes e-invoices and despatch advices. Unless told otherwise each bills 40 bags of cement and 144 blocks.
const UBL = "urn:oasis:names:specification:ubl:schema:xsd:";
const CEFACT = "urn:un:unece:uncefact:data:standard:";

export const IBAN = "GB82WEST12345698765432";
export const CEMENT_LINE = {
  code: "CEM25",
  name: "Portland cement 25kg",
  quantity: "40",
  unit: "XBG",
  price: "6.50",
  net: "260.00",
};
export const BLOCKS_LINE = {
  code: "BLK100",
  name: "Dense concrete block 100mm",
  quantity: "144",
  unit: "H87",
  price: "1.25",
  net: "180.00",
};
const USUAL = {
  ...{ number: "SI-2041", date: "2026-11-03", dueDate: "2026-12-03", typeCode: "380", currency: "GBP" },
  ...{ seller: "Oakes &amp; Finch Ltd", vatNumber: "GB123456782", buyer: "Bramhope Builders Ltd" },
  ...{ order: "PO-7001", note: "48213", account: IBAN, lines: [CEMENT_LINE, BLOCKS_LINE] },
  ...{ net: "440.00", tax: "88.00", gross: "528.00", category: "S", rate: "20" },
  // More elements, for the header and the totals.
  ...{ more: "", moreTotals: "" },
};

/** Elements inside one another, or nothing where there is no value. The last may have attributes. */
function nested(prefixOf: (isLast: boolean) => string) {
  return (path, value, attributes = "") =>
    value === undefined || value === null
      ? ""
      : path.split("/").reduceRight((inner, name, at, names) => {
          const isLast = at === names.length - 1;
          const tag = `${prefixOf(isLast && !/^<\w/.test(value))}:${name}`;
          return `<${tag}${isLast && attributes ? ` ${attributes}` : ""}>${inner}</${tag}>`;
        }, value);
}

export const ubl = nested((isValue) => (isValue ? "b" : "a"));
export const ram = nested(() => "ram");

const ublRoot = (name, ...parts) =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<${name} xmlns="${UBL}${name}-2" xmlns:a="${UBL}CommonAggregateComponents-2" xmlns:b="${UBL}CommonBasicComponents-2">${parts.join("\n")}</${name}>`;

const ublParty = (name, vatNumber?) =>
  ubl("PartyTaxScheme/CompanyID", vatNumber) + ubl("PartyLegalEntity/RegistrationName", name);

const ublItem = ({ name, description, code }, more = "") =>
  ubl(
    "Item",
    ubl("Description", description) + ubl("Name", name) + ubl("SellersItemIdentification/ID", code) + more,
  );

export const ublAdjustment = (isCharge, amount, reason?, percent?) =>
  ubl(
    "AllowanceCharge",
    ubl("ChargeIndicator", isCharge) +
      ubl("AllowanceChargeReason", reason) +
      ubl("MultiplierFactorNumeric", percent) +
      ubl("Amount", amount),
  );

export const embedded = (bytes, name) =>
  ubl(
    "AdditionalDocumentReference/Attachment/EmbeddedDocumentBinaryObject",
    Buffer.from(bytes).toString("base64"),
    `mimeCode="application/pdf" filename="${name}"`,
  );

export function ublInvoice(given = {}, root = "Invoice") {
  const it = { ...USUAL, ...given };
  const inCurrency = `currencyID="${it.currency}"`;
  const category = ubl("ID", it.category) + ubl("Percent", it.rate);
  const subtotal = ubl("TaxableAmount", it.net) + ubl("TaxAmount", it.tax) + ubl("TaxCategory", category);
  const lineOf = (line) =>
    [
      ubl(
        root === "Invoice" ? "InvoicedQuantity" : "CreditedQuantity",
        line.quantity,
        `unitCode="${line.unit}"`,
      ),
      ubl("LineExtensionAmount", line.net, inCurrency),
      ubl("OrderLineReference/OrderReference/ID", line.order),
      ubl("DespatchLineReference/DocumentReference/ID", line.note),
      line.more,
      ublItem(line, ubl("ClassifiedTaxCategory", category)),
      ubl("Price", ubl("PriceAmount", line.price) + ubl("BaseQuantity", line.per)),
    ].join("");
  return ublRoot(
    root,
    ubl("ID", it.number),
    ubl("IssueDate", it.date),
    ubl("DueDate", it.dueDate),
    ubl(`${root}TypeCode`, it.typeCode),
    ubl("DocumentCurrencyCode", it.currency),
    ubl("OrderReference/ID", it.order),
    ubl("DespatchDocumentReference/ID", it.note),
    ubl("AccountingSupplierParty/Party", ublParty(it.seller, it.vatNumber)),
    ubl("AccountingCustomerParty/Party", ublParty(it.buyer)),
    ubl("PaymentMeans/PayeeFinancialAccount/ID", it.account),
    it.more,
    ubl("TaxTotal", ubl("TaxAmount", it.tax, inCurrency) + ubl("TaxSubtotal", subtotal)),
    ubl(
      "LegalMonetaryTotal",
      ubl("TaxExclusiveAmount", it.net, inCurrency) +
        ubl("TaxInclusiveAmount", it.gross, inCurrency) +
        it.moreTotals,
    ),
    it.lines.map((line) => ubl(`${root}Line`, lineOf(line))).join("\n"),
  );
}

export function despatchAdvice(given = {}) {
  const it = { ...USUAL, number: USUAL.note, ...given };
  const lineOf = (line) =>
    ubl("DeliveredQuantity", line.quantity, `unitCode="${line.unit}"`) +
    ubl("OrderLineReference/OrderReference/ID", line.order) +
    ublItem(line, line.more);
  return ublRoot(
    "DespatchAdvice",
    ubl("ID", it.number),
    ubl("IssueDate", it.date),
    ubl("OrderReference/ID", it.order),
    ubl("DespatchSupplierParty/Party", ublParty(it.seller, it.vatNumber)),
    ubl("DeliveryCustomerParty/Party", ublParty(it.buyer)),
    it.more,
    ...it.lines.map((line) => ubl("DespatchLine", lineOf(line))),
  );
}

export const inEnvelope = (xml) =>
  `<StandardBusinessDocument xmlns="http://www.unece.org/cefact/namespaces/StandardBusinessDocumentHeader"><StandardBusinessDocumentHeader/>${xml.replace(/^<\?.*/, "")}</StandardBusinessDocument>`;

export function ciiInvoice(given = {}) {
  const it = { ...USUAL, ...given };
  const day = (value) =>
    value && `<udt:DateTimeString format="102">${value.replaceAll("-", "")}</udt:DateTimeString>`;
  const category = ram("CategoryCode", it.category) + ram("RateApplicablePercent", it.rate);
  const lineOf = (line) =>
    [
      line.more,
      ram("SpecifiedTradeProduct", ram("SellerAssignedID", line.code) + ram("Name", line.name)),
      ram(
        "SpecifiedLineTradeAgreement",
        ram("BuyerOrderReferencedDocument/IssuerAssignedID", line.order) +
          ram("NetPriceProductTradePrice", ram("ChargeAmount", line.price) + ram("BasisQuantity", line.per)),
      ),
      ram(
        "SpecifiedLineTradeDelivery",
        ram("BilledQuantity", line.quantity, `unitCode="${line.unit}"`) +
          ram("DeliveryNoteReferencedDocument/IssuerAssignedID", line.note),
      ),
      ram(
        "SpecifiedLineTradeSettlement",
        ram("ApplicableTradeTax", category) +
          ram("SpecifiedTradeSettlementLineMonetarySummation/LineTotalAmount", line.net),
      ),
    ].join("");
  const trade = [
    ...it.lines.map((line) => ram("IncludedSupplyChainTradeLineItem", lineOf(line))),
    ram(
      "ApplicableHeaderTradeAgreement",
      ram(
        "SellerTradeParty",
        ram("Name", it.seller) + ram("SpecifiedTaxRegistration/ID", it.vatNumber, 'schemeID="VA"'),
      ) +
        ram("BuyerTradeParty/Name", it.buyer) +
        ram("BuyerOrderReferencedDocument/IssuerAssignedID", it.order),
    ),
    ram("ApplicableHeaderTradeDelivery/DespatchAdviceReferencedDocument/IssuerAssignedID", it.note),
    ram(
      "ApplicableHeaderTradeSettlement",
      [
        ram("InvoiceCurrencyCode", it.currency),
        ram("SpecifiedTradeSettlementPaymentMeans/PayeePartyCreditorFinancialAccount/IBANID", it.account),
        it.category &&
          ram("ApplicableTradeTax", ram("CalculatedAmount", it.tax) + ram("BasisAmount", it.net) + category),
        it.more,
        ram("SpecifiedTradePaymentTerms/DueDateDateTime", day(it.dueDate)),
        ram(
          "SpecifiedTradeSettlementHeaderMonetarySummation",
          it.moreTotals +
            ram("TaxBasisTotalAmount", it.net) +
            ram("TaxTotalAmount", it.tax, `currencyID="${it.currency}"`) +
            ram("GrandTotalAmount", it.gross),
        ),
      ].join(""),
    ),
  ];
  return `<rsm:CrossIndustryInvoice xmlns:rsm="${CEFACT}CrossIndustryInvoice:100" xmlns:ram="${CEFACT}ReusableAggregateBusinessInformationEntity:100" xmlns:udt="${CEFACT}UnqualifiedDataType:100">
<rsm:ExchangedDocument>${ram("ID", it.number)}${ram("TypeCode", it.typeCode)}${ram("IssueDateTime", day(it.date))}</rsm:ExchangedDocument>
<rsm:SupplyChainTradeTransaction>${trade.join("\n")}</rsm:SupplyChainTradeTransaction></rsm:CrossIndustryInvoice>`;
}

export const zugferd1Invoice = (given = {}) =>
  ciiInvoice(given)
    .replace(`${CEFACT}CrossIndustryInvoice:100`, "urn:ferd:CrossIndustryDocument:invoice:1p0")
    .replaceAll("rsm:CrossIndustryInvoice", "rsm:CrossIndustryDocument")
    .replaceAll("rsm:ExchangedDocument", "rsm:HeaderExchangedDocument")
    .replaceAll("rsm:SupplyChain", "rsm:SpecifiedSupplyChain")
    .replace(/(Applicable|Specified)(Header|Line)Trade/g, "$1SupplyChainTrade")
    .replace(/(Header|Line)MonetarySummation/g, "MonetarySummation")
    .replaceAll("IssuerAssignedID", "ID")
    .replaceAll("RateApplicablePercent", "ApplicablePercent");

/** The usual invoice as its supplier prints it, in a typewriter's columns. `^` marks large type. */
export const PRINTED_INVOICE = `
^Oakes ^& ^Finch ^Ltd                              ^Invoice

Invoice to:                                  Invoice no     SI-2041
Bramhope Builders Ltd                        Invoice date   03/11/2026
                                             Your order     PO-7001
                                             Delivery note  48213

Code     Description                     Qty   Unit     Price    Amount
CEM25    Portland cement 25kg             40   bag       6.50    260.00
BLK100   Dense concrete block 100mm      144   each      1.25    180.00

                                             Net total           440.00
                                             VAT 20%              88.00
                                             Total GBP           528.00

Due date 03/12/2026
IBAN GB82 WEST 1234 5698 7654 32
`;
