// What an e-invoice's codes and totals say that a person must see.
import Big from "big.js";
import { isZero, money } from "@/lib/ledger/pure";
import type { Doubt } from "../../../../model/fields";
import { hasCreditCode, isNegative, type XmlInvoice } from "../../../../model/xml-document";

const SELF_BILLED_CODES = ["261", "389", "527"];
const CORRECTED_CODE = "384";
/** No country rounds what is to be paid by as much as this. */
const MAX_ROUNDING = 1;

export const hasReverseCharge = ({ vatBands }: XmlInvoice): boolean =>
  vatBands.some(({ category }) => category === "AE");

export const billsVat = ({ vatBands }: XmlInvoice): boolean =>
  vatBands.some(({ category, tax }) => category !== "AE" && !isZero(tax));

/** What is paid in advance may have had an invoice of its own, whose cost would then count twice. */
function paymentMessage({ gross, prepaid, payable }: XmlInvoice): string | null {
  if (gross === null) return null;
  if (prepaid && !isZero(prepaid))
    return `It says that ${money(prepaid)} of its ${money(gross)} is paid already. Check that this was not billed before.`;
  const differs = payable && !isZero(payable) && new Big(payable).minus(gross).abs().gte(MAX_ROUNDING);
  return differs ? `Its total is ${money(gross)}, and it asks for ${money(payable)}.` : null;
}

export function xmlDoubts(invoice: XmlInvoice): Doubt[] {
  const { typeCode, earlierInvoices } = invoice;
  const corrected = earlierInvoices[0] ? `invoice ${earlierInvoices[0]}` : "an earlier invoice";
  const messages = [
    invoice.isTest && "Its XML marks it as a test, on which nothing is owed.",
    SELF_BILLED_CODES.includes(typeCode) &&
      "It is marked as self-billed, so it may be in your books already.",
    typeCode === CORRECTED_CODE &&
      !isNegative(invoice) &&
      `It corrects ${corrected}. If it takes that one's place, withdraw that one first.`,
    hasCreditCode(invoice) &&
      isNegative(invoice) &&
      "It is a credit note with a negative total, and is read as a credit. Check that it is not meant as a charge.",
    hasReverseCharge(invoice) &&
      billsVat(invoice) &&
      "Only a part of it is under the reverse charge. That part is entered with no VAT, so account for its VAT by hand.",
    paymentMessage(invoice),
  ];
  return messages.flatMap((message) => (message ? { reason: "unexplained_text", message } : []));
}
