import type { ReactNode } from "react";
import { formatDay, formatMoney } from "@/app/components/format";
import type { InvoiceSummary } from "@/lib/ledger";
import { dueDateOf, isZero } from "@/lib/ledger/pure";
import { DescriptionList } from "../../components/page-elements";
import { IN_OUR_FAVOUR, InvoiceStatus } from "../statuses";

/** `terms` are the supplier's payment terms. */
export function InvoiceFigures({
  invoice,
  terms,
}: {
  invoice: InvoiceSummary;
  terms: string | null;
}): ReactNode {
  const { type, date, ledgerDate, currency, vat, gross, exported } = invoice;
  const { total, credited, net, held, heldInOurFavour, toPay, variance } = invoice;
  const inMoney = (amount: string): string => formatMoney(amount, currency);
  const dueDate = type === "invoice" && dueDateOf(invoice, terms);
  const bands = (vat?.bands ?? []).map(({ rate, net: taxed, tax }): [string, string] => [
    `VAT at ${rate}%`,
    `${vat!.isReverseCharge ? "Reverse charge" : inMoney(tax)}${vat!.bands[1] ? ` on ${inMoney(taxed)}` : ""}`,
  ]);
  return (
    <DescriptionList
      items={[
        ["Status", <InvoiceStatus key="status" invoice={invoice} />],
        ["Date", formatDay(date)],
        ledgerDate !== date && ["Ledger date", formatDay(ledgerDate)],
        !!dueDate && ["Due", formatDay(dueDate)],
        ["Total without VAT", inMoney(total)],
        ...bands,
        gross ? ["Total with VAT", inMoney(gross)] : ["VAT", "Not entered"],
        !isZero(credited) && [
          type === "invoice" ? "Credited" : "Set against invoices",
          inMoney(credited.replace("-", "")),
        ],
        !isZero(credited) && ["Net of credits", inMoney(net)],
        !isZero(held) && ["On hold", inMoney(held)],
        !isZero(heldInOurFavour) && [IN_OUR_FAVOUR, inMoney(heldInOurFavour)],
        [
          "To pay",
          <>
            <span>{inMoney(toPay)}</span>
            {gross && " without VAT"}
          </>,
        ],
        !isZero(variance) && ["Variance", inMoney(variance)],
        !!exported && ["Export", exported.number],
      ]}
    />
  );
}
