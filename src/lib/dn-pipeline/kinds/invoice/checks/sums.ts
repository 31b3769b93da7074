/** An invoice's own arithmetic. It catches a supplier's mistake and a misreading alike. */
import Big from "big.js";
import { groupBy, isVatOn, isZero, money, PENNY, sumBy, vatOn } from "@/lib/ledger/pure";
import { finding, found, withheld } from "../../../check/define-check";
import type { Finding } from "../../../model/assessment";
import type { InvoiceRow } from "../assessment";
import { isUsualRate, rateKey, statedTotals, sumOfLines } from "../totals";
import { discountedPrice, productOf } from "../values";
import { byHowMuch, defineInvoiceCheck, FIGURE_TRIGGERS, nounOf, rowName } from "./context";

const wrongSum = (message: string, place: Pick<Finding, "line" | "total">, about?: unknown[]): Finding =>
  finding("wrong_sums", { cure: "explain", message, ...place, about });

/** Whether the quantity and the price give the amount. A supplier may round the discounted price first. */
export function isOwnProduct(row: InvoiceRow): boolean {
  const price = discountedPrice(row);
  if (!price || row.net === null) return false;
  const prices = row.discountPercent
    ? [price, ...[2, 3, 4].map((decimals) => price.round(decimals))]
    : [price];
  const amount = new Big(row.net).abs();
  return prices.some((each) =>
    amount
      .minus(new Big(productOf(row, each)!).abs())
      .abs()
      .lte(PENNY),
  );
}

export const lineProducts = defineInvoiceCheck({
  triggers: FIGURE_TRIGGERS,
  run: ({ lines }) =>
    found(
      ...lines.map((row, at) => {
        if (row.net === null) {
          const message = `${rowName(row, at)} has no amount. Type it, or its quantity and price.`;
          return finding("missing_amount", { cure: "mend", message, line: at });
        }
        // Where hire shows only its days, each supplier counts them in its own way.
        if (row.unitPrice === null || (row.period && !row.duration) || isOwnProduct(row)) return null;
        const [product, amount] = [productOf(row)!, row.net].map((figure) => money(new Big(figure).abs()));
        const per = new Big(row.pricePer).eq(1) ? "" : ` per ${row.pricePer}`;
        const times = row.duration ? ` times ${row.duration}` : "";
        const discount = row.discountPercent ? `${row.discountPercent}%` : row.discountAmount;
        const less = discount ? `, less ${discount},` : "";
        const sum = `${row.quantity ?? 1} at ${row.unitPrice}${per}${times}${less} is ${product}`;
        const message = `${rowName(row, at)}: ${sum}. Its amount is ${amount}, which is ${byHowMuch(amount!, product!)}.`;
        return wrongSum(message, { line: at }, [row.key]);
      }),
    ),
});

export const hasTotals = defineInvoiceCheck({
  triggers: [...FIGURE_TRIGGERS, "number"],
  run: ({ extracted, typed, header, totals, lines }) => {
    const stated = statedTotals(extracted, typed);
    const missing = (total: Finding["total"], cure: Finding["cure"], message: string): Finding =>
      finding("missing_amount", { cure, message, total });
    if (totals.gross === null)
      return found(missing("gross", "mend", "The total with VAT was not found. Type it."));
    if (totals.net === null)
      return found(missing("net", "mend", "The total without VAT was not found. Type it."));
    const showsNoVat =
      stated.net === null &&
      stated.tax === null &&
      stated.vatBands.length === 0 &&
      !totals.isReverseCharge &&
      lines.every(({ vatRate }) => vatRate === null);
    return found(
      stated.gross === null &&
        !totals.isReverseCharge &&
        missing(
          "gross",
          "look",
          `The total with VAT was not found. It works out at ${totals.gross}. Compare it with the page.`,
        ),
      showsNoVat &&
        missing("tax", "look", `No VAT was found. It works out at ${totals.tax}. Compare it with the page.`),
      new Big(totals.net).lt(0) &&
        finding("ambiguous", {
          cure: "accept",
          total: "net",
          message: `This ${nounOf(header)} comes to ${totals.net}. A credit note's figures are positive here. Change its type and its signs, or accept it as it is.`,
        }),
    );
  },
});

export const linesToNet = defineInvoiceCheck({
  triggers: FIGURE_TRIGGERS,
  run: ({ lines, totals: { net } }) => {
    if (net === null) return withheld("a total");
    const sum = money(sumOfLines(lines));
    const message = `The lines come to ${sum}. The total without VAT is ${net}, which is ${byHowMuch(net, sum)}.`;
    return found(lines.length > 0 && sum !== net && wrongSum(message, { total: "net" }));
  },
});

export const netAndVatToGross = defineInvoiceCheck({
  triggers: FIGURE_TRIGGERS,
  run: ({ totals: { net, tax, gross, isReverseCharge } }) => {
    if (net === null || tax === null || gross === null) return withheld("the totals");
    if (isReverseCharge && !isZero(tax)) {
      const message = `It is under the reverse charge, and yet bills VAT of ${tax}. Make the VAT 0, or take the reverse charge off.`;
      return found(finding("wrong_sums", { cure: "mend", message, total: "tax" }));
    }
    const sum = money(new Big(net).plus(tax));
    const message = `${net} and VAT of ${tax} come to ${sum}. The total is ${gross}, which is ${byHowMuch(gross, sum)}. If it is entered, ${sum} is owed.`;
    return found(sum !== gross && wrongSum(message, { total: "gross" }));
  },
});

export const vatByRate = defineInvoiceCheck({
  triggers: FIGURE_TRIGGERS,
  run: ({ extracted, typed, lines, totals: { net, tax, vatBands, isReverseCharge } }) => {
    if (net === null || tax === null) return withheld("the totals");
    const byRate = groupBy(lines, ({ vatRate }) => (vatRate === null ? "" : rateKey(vatRate)));
    const unrated = byRate.get("")?.length ?? 0;
    const isRateStated = statedTotals(extracted, typed).vatBands.length > 0 || unrated === 0;
    const messages: string[] = [];

    for (const [part, total, name] of [
      ["net", net, "total without VAT"],
      ["tax", tax, "VAT"],
    ] as const) {
      const sum = money(sumBy(vatBands, (band) => band[part]));
      if (sum !== total && !(isReverseCharge && part === "tax"))
        messages.push(
          `By rate the ${name} comes to ${sum}. It is given as ${total}, which is ${byHowMuch(total, sum)}.`,
        );
    }
    for (const band of isReverseCharge ? [] : vatBands) {
      const expected = money(vatOn(band.net, band.rate));
      const lineCount = (byRate.get(rateKey(band.rate))?.length ?? 0) + unrated;
      if (!isRateStated && !(isUsualRate(band.rate) && isVatOn(band.net, band.rate, band.tax, lineCount)))
        messages.push(
          `VAT of ${band.tax} on ${band.net} is not at any usual rate. Type the VAT for each rate.`,
        );
      else if (!isVatOn(band.net, band.rate, band.tax, lineCount))
        messages.push(
          `VAT at ${band.rate}% on ${band.net} is ${expected}. It is given as ${band.tax}, which is ${byHowMuch(band.tax, expected)}.`,
        );
    }
    // Where the lines miss the net, `linesToNet` has said so already.
    const isWhole = unrated === 0 && sumOfLines(lines).eq(net) && messages.length === 0;
    for (const [rate, own] of byRate) {
      const banded = vatBands.filter((band) => rate !== "" && rateKey(band.rate) === rate);
      const [sum, stated] = [money(sumOfLines(own)), money(sumBy(banded, (band) => band.net))];
      if (rate !== "" && !isReverseCharge && (isWhole || banded.length === 0) && sum !== stated)
        messages.push(
          `The lines at ${rate}% come to ${sum}. VAT at that rate is on ${stated}, which is ${byHowMuch(stated, sum)}.`,
        );
    }
    return found(...messages.map((message) => wrongSum(message, { total: "vatBands" })));
  },
});
