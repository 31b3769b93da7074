import { describe, expect, test } from "vitest";
import { dueByTerms } from "@/lib/dn-pipeline/kinds/invoice/extract/header/invoice-dates";
import { scan } from "../extract/paper";
import { HEAD, INVOICE, LINES, read, totals, TOTALS, totalsOf, worriesOf } from "./invoice-paper";

const headed = (title, fields) =>
  `^Oakes ^& ^Finch ^Ltd                    ${title}\n\nBramhope Builders Ltd\n9 Mill Lane, Leeds LS1 4AB\n\n${fields}\n${LINES}${TOTALS}`;

describe("the number and the date", () => {
  test.each([
    [
      "labels over their values",
      "^Invoice",
      "Account     Order no     Invoice no     Tax point      Due date\nBRA001      PO-7001      4410           03/11/2026     31/12/2026",
    ],
    [
      "in the title",
      "^Invoice ^4410",
      "Invoice Date:        Due Date:        Source:\n03/11/2026           03/12/2026       S00071",
    ],
    [
      "in a sentence",
      "",
      "^Rechnung ^Nr. ^4410 ^vom ^03.11.2026\nLieferschein Nr. 8871 vom 28.10.2026\nKunden-Nr. 20031",
    ],
    [
      "bare labels",
      "^TAX ^INVOICE",
      "Number   4410\nDate   3 Nov 2026\nAccount no   77120\nDelivery date   28/10/2026",
    ],
    ["announced", "^Invoice", "Our invoice 4410 of 3 November 2026"],
    ["a hash", "^INVOICE", "INVOICE #  4410\nDATE  03/11/2026\nDUE DATE  03/12/2026\nTERMS  Net 30"],
    [
      "an order's date beside it",
      "^Invoice",
      "Order no  PO-7001     Date  20/10/2026\nDocument no  4410     Date  03/11/2026",
    ],
    ["an earlier tax point", "^Invoice", "Inv No  4410\nTax point  31/10/2026\nInvoice date  03/11/2026"],
    [
      "a period of hire",
      "^Hire ^Invoice",
      "Contract no  H-2204\nInvoice no  4410\nPeriod  01/10/2026 to 31/10/2026\nDate  03/11/2026",
    ],
    [
      "in French",
      "^Facture",
      "N° de facture : 4410\nDate de facture : 03/11/2026\nDate d'échéance : 03/12/2026",
    ],
    [
      "in Dutch",
      "^Factuur",
      "Debiteurnummer  20031\nFactuurnummer  4410\nFactuurdatum  03-11-2026\nVervaldatum  03-12-2026",
    ],
  ])("%s", (_, title, fields) => {
    const invoice = read(headed(title, fields));
    expect([invoice.type, invoice.number?.value, invoice.date?.value]).toEqual([
      "invoice",
      "4410",
      "2026-11-03",
    ]);
    expect(worriesOf(invoice)).toEqual([]);
  });

  test.each([
    "Credit note no  CN-31\nInvoice no  SI-4410\nDate  09/11/2026\nInvoice date  03/11/2026",
    "Number  CN-31\nDate  09/11/2026\nAgainst invoice SI-4410 dated 03/11/2026",
    "Invoice no  CN-31\nInvoice date  09/11/2026\nOriginal invoice no  SI-4410",
  ])("of a credit note are not those of the invoice that it credits: %j", (fields) => {
    const credit = read(headed("^Credit ^Note", fields));
    expect([credit.type, credit.number.value, credit.date.value, credit.creditedInvoice.value]).toEqual([
      "credit_note",
      "CN-31",
      "2026-11-09",
      "SI-4410",
    ]);
    expect(worriesOf(credit)).toEqual([]);
  });

  test("on a scan, a label that is exact is no misreading of another", () => {
    const invoice = read(scan(headed("^FACTURA ^FV-4410", "Invoice to  1 Mill Lane\nFecha  03/11/2026")));
    expect([invoice.number.value, invoice.date.value, worriesOf(invoice)]).toEqual([
      "FV-4410",
      "2026-11-03",
      [],
    ]);
  });

  test("are missing, and not an account's or a delivery's", () => {
    const invoice = read(
      headed(
        "^Invoice",
        "Account no  77120\nTicket no  48213\nDelivery date  28/10/2026\nDue date  03/12/2026",
      ),
    );
    expect([invoice.number, invoice.date]).toEqual([null, null]);
  });
});

describe("the type", () => {
  test("an invoice whose totals are negative is a credit note, with positive figures", () => {
    const lines = LINES.replace(" 600.00", "-600.00").replace(" 400.00", "-400.00");
    const credit = read(
      HEAD + lines + totals(["Subtotal", "-1,000.00"], ["VAT 20%", "-200.00"], ["Total", "1,200.00CR"]),
    );
    expect([credit.type, credit.number.value, totalsOf(credit)]).toEqual([
      "credit_note",
      "SI-4410",
      "1000.00 200.00 1200.00",
    ]);
  });

  test("a pro forma is one by its title, and not by the terms of sale", () => {
    expect(read(INVOICE.replace("^Invoice", "^Pro-Forma ^Invoice")).isProForma).toBe(true);
    expect(
      read(`${INVOICE}\nAccounts that are overdue will be supplied on a pro forma basis only.`).isProForma,
    ).toBe(false);
  });
});

describe("the due date", () => {
  test.each([
    ["30 days net", "2026-12-03"],
    ["Net 14", "2026-11-17"],
    ["30 days end of month", "2026-12-30"],
    ["End of month following", "2026-12-31"],
    ["20th of the following month", "2026-12-20"],
    ["14 Tage 2% Skonto, 30 Tage netto", "2026-12-03"],
    ["30 jours fin de mois", "2026-12-31"],
    ["Due on receipt", "2026-11-03"],
    ["As agreed", null],
  ])("%s", (terms, day) => expect(dueByTerms(terms, "2026-11-03")).toBe(day));

  test("as printed prevails over the terms, and the time for claims is no term of payment", () => {
    const dueOf = (foot) => read(`${INVOICE}\n${foot}`).dueDate?.value;
    expect(dueOf("Terms: 30 days\nPayment due 31/12/2026")).toBe("2026-12-31");
    expect(dueOf("Payment terms: 14 days. Claims must be made within 60 days.")).toBe("2026-11-17");
    expect(dueOf("Queries on payment must be raised within 7 days.")).toBeUndefined();
  });
});

test.each([
  [TOTALS, undefined],
  [TOTALS.replace(" 1,200.00", "£1,200.00"), "GBP"],
  [`${TOTALS.replace("    Total", "Total EUR")}\nVAT in sterling £172.00`, "EUR"],
  [`${TOTALS}\nCurrency: USD`, "USD"],
])("the currency is that of the total: %#", (foot, currency) => {
  const invoice = read(HEAD + LINES + foot);
  expect([invoice.currency?.value, totalsOf(invoice), worriesOf(invoice)]).toEqual([
    currency,
    "1000.00 200.00 1200.00",
    [],
  ]);
});

describe("bank details", () => {
  const IBAN = "IBAN GB82 WEST 1234 5698 7654 32";
  const ACCOUNT = { sortCode: "123456", accountNumber: "98765432" };

  test.each([
    "Sort code 12-34-56   Account no 98765432",
    "Account number: 98765432\nSort Code: 12 34 56",
    "Sort code       Account\n12-34-56        98765432",
    "Pay to 12-34-56 98765432",
    "Please pay to Dales Bank, Sort code 12-34-56, Account No\n98765432",
  ])("are the sort code and the account beside it: %j", (foot) => {
    const text = `${INVOICE.replace("9 Mill Lane     ", "Account 55501234")}\n${foot}`;
    expect(read(text).bank.value).toEqual({ iban: null, ...ACCOUNT });
  });

  test("on a scan an IBAN counts only where its check digits hold, and then mends a misread account", () => {
    const whole = { iban: "GB82WEST12345698765432", ...ACCOUNT };
    expect(read(`${INVOICE}\n${IBAN} BIC WESTGB2L`).bank.value).toEqual(whole);
    expect(read(scan(`${INVOICE}\n${IBAN.replace("7654", "7664")}`)).bank).toBeNull();
    expect(read(scan(`${INVOICE}\n${IBAN.replace("7654", "7664")}`, { 7664: "7654" })).bank.value).toEqual(
      whole,
    );
    expect(read(scan(`${INVOICE}\nSort code 12-34-56 Account 98765482\n${IBAN}`)).bank.value).toEqual(whole);
  });

  test("an IBAN in a PDF's own text is taken as it is printed", () => {
    expect(read(`${INVOICE}\n${IBAN.replace("7654", "7664")}`).bank.value.iban).toBe(
      "GB82WEST12345698766432",
    );
  });

  test("an account that is not the IBAN's is kept", () => {
    expect(read(`${INVOICE}\nSort code 12-34-56 Account 98765482\n${IBAN}`).bank.value.accountNumber).toBe(
      "98765482",
    );
  });

  test("that the readers dispute have both readings, and no evidence", () => {
    const { bank } = read(scan(`${INVOICE}\nSort code 12-34-56 Account 98765482`, { 98765482: "98765432" }));
    expect([bank.support, bank.alternatives]).toEqual([[], [{ iban: null, ...ACCOUNT }]]);
  });
});
