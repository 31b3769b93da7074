import { describe, expect, test } from "vitest";
import { worriesOf } from "../../../scripts/score/invoices";
import { page } from "../extract/paper";
import { HEAD, INVOICE, LINES, read, totals, TOTALS, totalsOf } from "./invoice-paper";

const linesOf = ({ lines }) =>
  lines.map(({ quantity, net, noteNumber }) =>
    [quantity?.value ?? "-", net.value, noteNumber?.value].join(" ").trim(),
  );
const withField = (field) => INVOICE.replace("PO-7001\n", `PO-7001\n${" ".repeat(49)}${field}\n`);
const PLAIN = ["120 600.00", "250 400.00"];

test.each([
  [
    "a monthly bill that opens with the account's history",
    `${HEAD}
Previous balance                                        1,200.00
Payment received, thank you                            -1,200.00
Balance brought forward                                     0.00

Description                                               Amount
Cabin broadband, November                                 600.00
Alarm monitoring, November                                400.00

${totals(["Charges before VAT", "1,000.00"], ["VAT 20%", "200.00"], ["Amount due", "1,200.00"])}

You need not do anything. We will take £1,200.00 from your account on or after 17/11/2026.
Calls outside your plan cost £0.45 a minute. Could you save? Our fibre plans start at £32.00.`,
    ["- 600.00", "- 400.00"],
  ],
  [
    "a merchant's with the account's ageing and a slip to send back",
    `${INVOICE}

Current        30 days        60 days        90 days +        Total owing
2,310.00        845.10           0.00            62.40           3,217.50

Credit limit £10,000.00      Settlement discount of £30.00 if paid by 10/11/2026

Remittance advice
Please detach and return with your payment
Account  BRA004         Invoice  SI-4410         Amount due  1,200.00       Amount enclosed`,
    PLAIN,
  ],
  [
    "a valuation whose amounts are headed by their period",
    `${HEAD}
Ref   Description of works        Measure        Rate    This month     VAT
1     Screed to ground floor        80 m2        7.50        600.00     20%
2     Latex to landings             50 m2        8.00        400.00     20%

${TOTALS}
Any sum that is withheld must be notified five days before the final date for payment.`,
    ["80 600.00", "50 400.00"],
  ],
  [
    "a subcontractor's with labour, materials and a deduction",
    `${HEAD}
Description                        Qty       Price        Amount
Labour, kerb laying                 24       25.00        600.00
Materials                                                 400.00

${TOTALS}${totals(["Less CIS at 20% on labour", "-120.00"], ["Balance to pay", "1,080.00"])}
UTR 12345 67890. Public liability cover £5,000,000.00. All work guaranteed for 12 months.`,
    ["24 600.00", "- 400.00"],
  ],
  [
    "a skip firm's with weights and a tariff",
    `${HEAD}
Date       Ticket    Service               Tonnes    Qty     Price      Net
02/11/26   W55102    8 yd exchange, mixed    2.14      2    300.00   600.00
03/11/26   W55140    12 yd exchange, wood    1.62      1    400.00   400.00

${TOTALS}
Wasted journeys £65.00. Mattresses £20.00 each. Overweight skips incur £140.00 per tonne.
Carrier's licence CBDU123456. Landfill tax is £126.15 and is in our prices.`,
    ["2 600.00 W55102", "1 400.00 W55140"],
  ],
  [
    "a web shop's with nothing paid yet",
    `${HEAD}
Item                        Quantity    Unit price    Tax    Amount GBP
Cement 25kg                   120.00          5.00    20%        600.00
Dense block 100mm             250.00          1.60    20%        400.00

${totals(["Subtotal", "1,000.00"], ["Total VAT 20%", "200.00"], ["Invoice total", "1,200.00"], ["Total net payments", "0.00"], ["Amount due", "1,200.00"])}
You saved £84.20 on list prices today. You have earned 120 points, worth £6.00.
Refer a friend and you both get £25.00 off your next order.`,
    PLAIN,
  ],
  [
    "a fuel firm's with duty and a price in pence",
    `${HEAD}
Ticket     Product              Litres        ppl         Value
880412     Gas oil                1250      80.00      1,000.00

${TOTALS}
Price includes duty of £139.25. Rebated fuel must not be used as road fuel.
Payment will be taken by direct debit. No payment is required.
Cancelled orders are subject to a charge of £50.00.`,
    ["1250 1000.00 880412"],
  ],
  [
    "a professional's fee note",
    `${HEAD}
Description                                                  Fee
Stage 3 drainage design                                   600.00
Site visits in October                                    400.00

${TOTALS}

Agreed fee £8,000.00        Invoiced to date £3,500.00        Fee remaining £4,500.00

We reserve the right to suspend work where accounts are not settled in 30 days.
Our hourly rates were revised in April and are on our website.`,
    ["- 600.00", "- 400.00"],
  ],
  [
    "a factored one with a notice of assignment",
    `${INVOICE}

The debt on this invoice has been assigned to Wharfe Finance Ltd, who alone can give
a valid discharge. It must be paid to them at sort code 20-45-77, account 41234567.
Claims or disputes should be told to them at once. Retention of title applies: goods
remain ours until all sums have been paid. Cheques under £20.00 are not accepted.`,
    PLAIN,
  ],
  [
    "a German one with its terms",
    `${HEAD}
Pos   Bezeichnung            Menge    Einzelpreis    Gesamtpreis
1     Zement 25 kg             120           5,00         600,00
2     Kalksandstein            250           1,60         400,00

${totals(["Nettobetrag", "1.000,00"], ["MwSt 20%", "200,00"], ["Rechnungsbetrag", "1.200,00 €"])}
Bei Zahlung bis 10.11.2026 gewähren wir 2% Skonto, das sind 24,00 €.
Ab 500,00 € liefern wir frei Haus. Mahngebühr 5,00 €. Stammkapital 25.000,00 €`,
    PLAIN,
  ],
])("%s is read with no doubt", (_, text, lines) => {
  const invoice = read(text);
  expect([linesOf(invoice), totalsOf(invoice), worriesOf(invoice)]).toEqual([
    lines,
    "1000.00 200.00 1200.00",
    [],
  ]);
});

describe("a reference in the header", () => {
  test.each(["Dlv docket", "DESP NOTE", "Ship slip no"])("is the ticket under %s", (label) => {
    expect(linesOf(read(withField(`${label.padEnd(15)}: 660218`)))).toEqual(
      PLAIN.map((line) => `${line} 660218`),
    );
  });

  test("is kept for the supplier's notes to tell, under an unknown label", () => {
    const { otherReferences } = read(withField("Gate pass      660218"));
    expect(otherReferences.map(({ value, support }) => [value, support])).toEqual([["660218", []]]);
    expect(read(withField("Tickets        660218, 660219")).otherReferences).toEqual([]);
  });

  test("is no charge where the sums are wrong", () => {
    const wrong = withField("Delivery note  660218").replace("600.00", "690.00");
    expect(read(wrong).lines.map(({ net }) => net.value)).toEqual(["690.00", "400.00"]);
  });

  test("is no IBAN with those beside it", () => {
    const references =
      "Our order     Quote       Pick        Week\nSO42117       7013355     7013402     11\n";
    expect(read(`${HEAD}${references}${LINES}${TOTALS}`).bank).toBeNull();
  });

  test("is the invoice's number as a billing document", () => {
    const invoice = read(INVOICE.replace("Invoice no     SI-4410", "Billing document   90017733"));
    expect([invoice.number.value, worriesOf(invoice)]).toEqual(["90017733", []]);
  });
});

describe("a table", () => {
  test("gives each line the description under its catalogue number", () => {
    const { lines } = read(`${HEAD}
Qty   Part and description           Price        Amount
Advice note 660218 of 02/11/2026
120   7.20431                         5.00        600.00
      Cable clip 10mm
250   KB20776                         1.60        400.00
      Blank plate white

${TOTALS}`);
    expect(lines.map(({ code, description }) => [code, description])).toEqual([
      ["7.20431", "Cable clip 10mm"],
      ["KB20776", "Blank plate white"],
    ]);
  });

  test("has its prices and VAT where two headings read as one phrase", () => {
    const { lines } = read(`${HEAD}
Description       Qty     Trade Discount     Amount    VAT %
                          price
Cement 25kg       120     10.00   50.00%     600.00    20.00
Dense block       250      2.00   20.00%     400.00    20.00

${TOTALS}`);
    expect(lines.map((line) => [line.unitPrice.value, line.discountPercent, line.vatRate])).toEqual([
      ["10", "50", "20"],
      ["2", "20", "20"],
    ]);
  });

  test("has one set of headings where their two rows are set wide apart", () => {
    const reading = page(`${HEAD}
Description              Qty        Unit      Tax         Net
                    Invoiced       Price     Code
Cement 25kg              120        5.00        1      600.00
Dense block              250        1.60        1      400.00

${TOTALS}`);
    const second = reading.words.find(({ text }) => text === "Invoiced").box.y;
    for (const { box } of reading.words) if (box.y >= second) box.y += 5;
    expect(read(reading).lines.map(({ description }) => description)).toEqual(["Cement 25kg", "Dense block"]);
  });

  test("with only amounts takes a count that opens the wording, and doubts one within it", () => {
    const billing = (first) =>
      read(
        `${HEAD}Details${"Amount".padStart(57)}\n${first.padEnd(58)}600.00\n${"250 no. Dense block".padEnd(58)}400.00\n\n${TOTALS}`,
      );
    expect([linesOf(billing("120 x Cement 25kg")), worriesOf(billing("120 x Cement 25kg"))]).toEqual([
      PLAIN,
      [],
    ]);
    expect(linesOf(billing("4 x 2 timber, sawn"))[0]).toBe("- 600.00");
    expect(worriesOf(billing("Sharp sand, 19.84 tonnes"))).toEqual([
      expect.stringContaining("may be its quantity"),
    ]);
  });

  test("has its wording under a heading that could be the amounts'", () => {
    const { lines } = read(INVOICE.replace("Description", "Charge     "));
    expect(lines.map(({ description }) => description)).toEqual(["Cement 25kg", "Dense block 100mm"]);
  });

  test("reads money as the totals do", () => {
    const invoice = read(`${HEAD}
Description              Qty          Price            Amount
Cement 25kg              200        SEK5.00       1.000.00SEK
Pallet returned            1       SEK20.00        (20.00SEK)
`);
    expect(linesOf(invoice)).toEqual(["200 1000.00", "-1 -20.00"]);
  });
});
