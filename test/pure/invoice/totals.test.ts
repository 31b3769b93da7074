import { describe, expect, test } from "vitest";
import { scan } from "../extract/paper";
import { HEAD, INVOICE, LINES, read, totals, totalsOf, worriesOf } from "./invoice-paper";

const NET = ["Subtotal", "1,000.00"];
const VAT = ["VAT 20%", "200.00"];
const GROSS = ["Total", "1,200.00"];
const withFoot = (foot) => read(HEAD + LINES + foot);
const bandsOf = ({ vatBands }) => vatBands.map(({ rate, net, tax }) => `${net} at ${rate} is ${tax}`);
const chargesOf = ({ lines }) => lines.filter((line) => line.isAmongTotals).map(({ net }) => net.value);

describe("the totals are 1,000.00 and 200.00 of VAT", () => {
  test.each([
    [
      "under their headings",
      "\n\nGoods total        VAT total        Invoice total\n   1,000.00           200.00             1,200.00",
    ],
    ["in one line", "\n\nNet £1,000.00 VAT £200.00 Gross £1,200.00"],
    [
      "with captions that no language lists",
      totals(["Ware", "1,000.00"], ["Moms 20%", "200.00"], ["Att betala", "1,200.00"]),
    ],
    [
      "with a comma for the decimal mark",
      totals(["Total HT", "1 000,00"], ["TVA 20 %", "200,00"], ["Net à payer", "1 200,00"]),
    ],
    [
      "with the VAT's base in its row",
      totals(
        ["Nettobetrag", "1.000,00"],
        ["zzgl. 20 % MwSt. auf 1.000,00", "200,00"],
        ["Gesamtbetrag", "1.200,00"],
      ),
    ],
    ["with no pence", totals(["Net", "1000"], ["VAT 20%", "200"], ["Total", "1200"])],
    ["with the gross first", totals(["Total to pay", "1,200.00"], ["includes VAT at 20%", "200.00"])],
    [
      "beside a VAT summary",
      "Code  Rate     Goods      VAT           Total net       1,000.00\nS     20.00    1,000.00   200.00        Total VAT         200.00\n                                        Invoice total   1,200.00",
    ],
    [
      "with an empty charge",
      totals(
        ["Total Net Amount", "1,000.00"],
        ["Carriage Net", "0.00"],
        ["Total VAT Amount", "200.00"],
        ["Invoice Total", "1,200.00"],
      ),
    ],
    [
      "with a deposit paid",
      totals(NET, VAT, GROSS, ["Less deposit paid", "300.00"], ["Balance due", "900.00"]),
    ],
    [
      "with a deposit and no gross",
      totals(NET, VAT, ["Paid on account", "-300.00"], ["Amount due", "900.00"]),
    ],
    ["with retention after VAT", totals(NET, VAT, ["Less retention 5%", "50.00"], ["Total", "1,150.00"])],
    [
      "with a CIS deduction",
      totals(
        ["Labour", "700.00"],
        ["Materials", "300.00"],
        NET,
        VAT,
        GROSS,
        ["CIS deduction 20%", "(140.00)"],
        ["Amount payable", "1,060.00"],
      ).replace(/^/, "\n\n\n"),
    ],
    [
      "with an older debt",
      totals(
        NET,
        VAT,
        ["This invoice", "1,200.00"],
        ["Previous balance", "450.00"],
        ["Total due", "1,650.00"],
      ),
    ],
    [
      "with a settlement discount",
      `${totals(NET, VAT, GROSS)}\nA discount of £30.00 may be deducted if paid within 7 days, leaving £1,170.00.`,
    ],
  ])("%s", (_, foot) => {
    const invoice = withFoot(foot);
    expect([totalsOf(invoice), chargesOf(invoice), worriesOf(invoice)]).toEqual([
      "1000.00 200.00 1200.00",
      [],
      [],
    ]);
  });
});

describe("a charge or a discount among the totals is a line", () => {
  test.each([
    [
      [NET, ["Carriage", "50.00"], ["VAT 20%", "210.00"], ["Total", "1,260.00"]],
      "1050.00 210.00 1260.00",
      ["50.00"],
    ],
    [
      [
        ["Goods", "1,000.00"],
        ["Discount 10%", "100.00"],
        ["Fuel levy", "20.00"],
        ["Net total", "920.00"],
        ["VAT 20%", "184.00"],
        ["Total", "1,104.00"],
      ],
      "920.00 184.00 1104.00",
      ["-100.00", "20.00"],
    ],
    [
      [NET, ["Small order", "15.00"], ["VAT 20%", "203.00"], ["Total", "1,218.00"]],
      "1015.00 203.00 1218.00",
      ["15.00"],
    ],
    [
      [NET, ["Less retention 5%", "50.00"], ["VAT 20%", "190.00"], ["Total", "1,140.00"]],
      "950.00 190.00 1140.00",
      ["-50.00"],
    ],
    [[NET, VAT, ["Postage", "8.00"], ["Total", "1,208.00"]], "1008.00 200.00 1208.00", ["8.00"]],
  ])("%j", (rows, sums, charges) => {
    const invoice = withFoot(totals(...rows));
    expect([totalsOf(invoice), chargesOf(invoice), worriesOf(invoice)]).toEqual([sums, charges, []]);
  });
});

describe("sums that are wrong stay as printed", () => {
  test.each([
    [[NET, VAT, ["Total", "1,250.00"]], "1000.00 200.00 1250.00"],
    [[NET, ["VAT 20%", "220.00"], GROSS], "1000.00 220.00 1200.00"],
    [[["Subtotal", "1,100.00"], VAT, GROSS], "1100.00 200.00 1200.00"],
    [
      [
        ["Subtotal", "1,100.00"],
        ["VAT 20%", "220.00"],
        ["Total", "1,320.00"],
      ],
      "1100.00 220.00 1320.00",
    ],
  ])("%j", (rows, sums) => expect(totalsOf(withFoot(totals(...rows)))).toBe(sums));

  test("too much VAT is not explained away as a larger net, nor too little as goods with no VAT", () => {
    expect(bandsOf(withFoot(totals(NET, ["VAT 20%", "220.00"], ["Total", "1,220.00"])))).toEqual([
      "1000.00 at 20 is 220.00",
    ]);
    expect(bandsOf(withFoot(totals(NET, ["VAT 20%", "190.00"], ["Total", "1,190.00"])))).toEqual([
      "1000.00 at 20 is 190.00",
    ]);
  });

  test("a total that disagrees with the amount due is lit", () => {
    expect(worriesOf(withFoot(totals(NET, VAT, GROSS, ["Amount due", "1,290.00"])))).toEqual([
      "unexplained_text",
    ]);
  });
});

describe("VAT by rate", () => {
  const BANDS = ["600.00 at 20 is 120.00", "400.00 at 5 is 20.00"];
  test.each([
    [
      "in rows of the totals",
      totals(NET, ["Total VAT 20%", "120.00"], ["Total VAT 5%", "20.00"], ["Total GBP", "1,140.00"]),
    ],
    [
      "in a summary",
      `${totals(NET, ["VAT", "140.00"], ["Total", "1,140.00"])}\n\nRate %      Net        VAT       Gross\n20.00       600.00     120.00    720.00\n5.00        400.00     20.00     420.00`,
    ],
  ])("%s", (_, foot) => {
    const invoice = withFoot(foot);
    expect([totalsOf(invoice), bandsOf(invoice), worriesOf(invoice)]).toEqual([
      "1000.00 140.00 1140.00",
      BANDS,
      [],
    ]);
  });

  test("a code under the heading for rates is no rate", () => {
    const invoice = withFoot(`${totals(NET, ["VAT", "200.00"], GROSS)}\n\nRate      VAT\n1         200.00`);
    expect([totalsOf(invoice), bandsOf(invoice)]).toEqual(["1000.00 200.00 1200.00", []]);
  });

  test("a supplier that is not registered charges none", () => {
    const invoice = withFoot(totals(NET, ["Total due", "1,000.00"]));
    expect([totalsOf(invoice), bandsOf(invoice), invoice.isReverseCharge]).toEqual([
      "1000.00 0.00 1000.00",
      ["1000.00 at 0 is 0.00"],
      false,
    ]);
  });

  test.each([
    `${totals(NET, ["VAT", "0.00"], ["Total", "1,000.00"])}\nReverse charge: customer to pay the VAT of £200.00 to HMRC.`,
    totals(NET, ["Domestic reverse charge VAT 20%", "200.00"], ["Total", "1,000.00"]),
    `${totals(NET, ["VAT 20%", "200.00"], ["Reverse charge", "-200.00"], ["Total", "1,000.00"])}`,
    `${totals(["Total", "1,000.00"])}\nVAT Act 1994 Section 55A applies. VAT rate 20%`,
  ])("under the reverse charge the VAT that is printed is no tax: %#", (foot) => {
    const invoice = withFoot(foot);
    expect([totalsOf(invoice), bandsOf(invoice), invoice.isReverseCharge, worriesOf(invoice)]).toEqual([
      "1000.00 0.00 1000.00",
      ["1000.00 at 20 is 0.00"],
      true,
      [],
    ]);
  });

  test("VAT that the total holds is charged, whatever the small print says of the reverse charge", () => {
    const invoice = read(`${INVOICE}\nTell us if the reverse charge applies to you.`);
    expect([totalsOf(invoice), invoice.isReverseCharge]).toEqual(["1000.00 200.00 1200.00", false]);
  });
});

test("on a scan, the reading that adds up is the right one", () => {
  const invoice = read(scan(INVOICE.replace("1,200.00", "1,260.00"), { "1,260.00": "1,200.00" }));
  expect([totalsOf(invoice), invoice.gross.support]).toEqual(["1000.00 200.00 1200.00", ["arithmetic"]]);
});
