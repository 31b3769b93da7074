/** The words of a query to a supplier about an invoice's held lines. */
import { formatDay, formatMessage, formatMoney, formatQuantity } from "@/lib/format";
import type { QueriedLine, SupplierQuery } from "@/lib/ledger";
import { isZero } from "@/lib/ledger/pure";
import { oneLine } from "@/lib/text";

/** A sentence in three parts, so that a page can stress its amount. */
type Request = [before: string, amount: string, after: string];

export interface QueryWording {
  title: string;
  opening: string;
  requests: Request[];
}

export function queryWording({ invoice, lines }: SupplierQuery): QueryWording {
  const { number, date, currency, total, held, heldInOurFavour } = invoice;
  const noun = total.startsWith("-") ? "credit note" : "invoice";
  const isUnderBilled =
    noun === "invoice" && lines.some((line) => line.isDifference && line.amount.startsWith("-"));
  const requests: Request[] = [];
  if (!isZero(held))
    requests.push([
      "We cannot pass",
      formatMoney(held, currency),
      "for payment, for the reasons below. Please send a credit note, or a signed proof of delivery for any note that we have not received.",
    ]);
  if (!isZero(heldInOurFavour))
    requests.push([
      isUnderBilled ? "It bills" : "It credits",
      formatMoney(heldInOurFavour, currency),
      isUnderBilled
        ? "less than our records of its delivery notes come to. Please confirm that its total is right, or send a corrected invoice."
        : "that we cannot match to our records. Please tell us what that is for.",
    ]);
  return {
    title: `Query on your ${noun} ${number}`,
    opening: `Your ${noun} of ${formatDay(date)} is for ${formatMoney(total.replace("-", ""), currency)} without VAT.`,
    requests,
  };
}

/** The tickets and the goods that a line bills. */
export function describeBilled(line: QueriedLine, currency: string): string {
  const { tickets, quantity, unit, unitPrice, isDifference, awaitsNotes } = line;
  const named =
    tickets.length > 0 && `${tickets.length > 1 ? "Delivery notes" : "Delivery note"} ${tickets.join(", ")}`;
  const goods =
    !isDifference &&
    !awaitsNotes &&
    `${formatQuantity(quantity, unit)} at ${formatMoney(unitPrice, currency)}`;
  return [named, goods].filter(Boolean).join(": ");
}

/** The query as plain text. */
export function draftInvoiceQuery(
  query: SupplierQuery,
  supplierName: string,
  firmName: string | undefined,
): { subject: string; body: string } {
  const { title, opening, requests } = queryWording(query);
  const { currency } = query.invoice;
  const money = (amount: string): string => formatMoney(amount, currency);
  const paragraphs = [
    [`Dear ${supplierName},`],
    [opening],
    ...requests.map((request) => [request.join(" ")]),
    ...query.lines.map((line) => [
      line.description || line.code,
      describeBilled(line, currency),
      line.hold && formatMessage(line.hold.message),
      [
        `${money(line.amount)} billed`,
        !isZero(line.agreed) && `${money(line.agreed)} agreed`,
        !isZero(line.credited) && `${money(line.credited)} credited`,
        `a difference of ${money(line.difference)}.`,
      ]
        .filter(Boolean)
        .join(", "),
    ]),
    [`The difference in all is ${money(query.difference)} without VAT.`],
    ["Thank you.", firmName],
  ];
  const body = paragraphs.map((lines) => lines.flatMap((line) => (line ? oneLine(line) : [])).join("\n"));
  return { subject: title, body: body.join("\n\n") };
}
