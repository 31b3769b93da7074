/** Chooses the net, the VAT and the gross together, by their captions and their arithmetic. */
import Big from "big.js";
import { isVatOn, money, sumBy, type Decimal } from "@/lib/ledger/pure";
import { choose, featuresOf, type FeatureOf, type Proposal } from "../../../../extract/chooser";
import { toField } from "../../../../extract/field";
import { INVOICE_TOTALS_WEIGHTING } from "../../../../extract/weights";
import type { Field } from "../../../../model/fields";
import { isAbove, isSameColumn, isSameRow, type AmountRole, type PrintedAmount } from "./amounts";

/** One of the three totals: an amount as printed, or worked out from its `parts`. */
export interface Total {
  value: Big;
  /** The first is where it is shown. */
  parts: PrintedAmount[];
  how: "printed" | "secondReading" | "summed" | "implied";
}

interface TotalsProposal extends Proposal<FeatureOf<typeof INVOICE_TOTALS_WEIGHTING>> {
  net: Total;
  tax: Total;
  gross: Total;
}

export interface Totals extends Pick<TotalsProposal, "net" | "tax" | "gross"> {
  fields: Record<"net" | "tax" | "gross", Field<Decimal>>;
  /** Whether the gross is printed as a negative. */
  isNegative: boolean;
}

export interface TotalsSearch {
  amounts: PrintedAmount[];
  /** Every rate that the document prints. */
  rates: Decimal[];
  /** The amounts of the table's lines, where it has been read. */
  lineAmounts: Decimal[];
  namesReverseCharge: boolean;
}

/** Totals come last, and the search is cubic in their number. */
const [MAX_CAPTIONED, MAX_BARE, MAX_SUMMED] = [30, 20, 8];

const hasRole = (amount: PrintedAmount, ...roles: (AmountRole | null)[]): boolean =>
  roles.includes(amount.role);
const sumOf = (parts: PrintedAmount[]): Big => sumBy(parts, ({ size }) => size);

function asPrinted(amount: PrintedAmount): Total[] {
  const second = new Big(amount.second ?? amount.value).abs();
  return [
    { value: amount.size, parts: [amount], how: "printed" },
    ...(second.eq(amount.size) ? [] : [{ value: second, parts: [amount], how: "secondReading" as const }]),
  ];
}

/** The sum of each run of like amounts in a column or a row, as of the VAT at several rates. */
function summed(amounts: PrintedAmount[]): Total[] {
  const charged = amounts.filter(({ size }) => size.gt(0)).slice(-MAX_SUMMED);
  return [isSameColumn, isSameRow]
    .flatMap((isBeside) =>
      charged.map((first, at) => charged.slice(at).filter((other) => isBeside(first, other))),
    )
    .flatMap((run) => run.slice(1).map((_, end) => run.slice(0, end + 2)))
    .map((parts) => ({ value: sumOf(parts), parts, how: "summed" }));
}

/** What a charge or a deduction adds to the net. `isNegative` says that the document prints its own totals so. */
export function adjustmentOf({ role, size, value }: PrintedAmount, isNegative: boolean): Big {
  if (role !== null && role !== "charge") return size.neg();
  return isNegative ? new Big(value).neg() : new Big(value);
}

/** A subtotal with the charges and discounts that follow it, where their sum is not printed. */
function adjusted(start: PrintedAmount, amounts: PrintedAmount[]): Total[] {
  const after = amounts.filter(
    (other) =>
      isAbove(start, other) && other.size.gt(0) && (isSameColumn(start, other) || isSameRow(start, other)),
  );
  const upTo = (...ends: AmountRole[]): PrintedAmount[] => {
    const end = after.findIndex((other) => hasRole(other, ...ends));
    return end < 0 ? [] : after.slice(0, end);
  };
  const beforeTax = upTo("tax", "gross", "total", "due").filter((other) =>
    hasRole(other, "charge", "discount", "paid", "withheld", null),
  );
  const beforeGross = upTo("gross", "total", "due").filter(
    (other) => beforeTax.includes(other) || hasRole(other, "charge", "discount"),
  );
  const isNegative = new Big(start.value).lt(0);
  return [beforeTax, ...(beforeGross.length > beforeTax.length ? [beforeGross] : [])]
    .filter((parts) => parts.length)
    .map((parts) => ({
      value: start.size.plus(sumBy(parts, (part) => adjustmentOf(part, isNegative))),
      parts: [start, ...parts],
      how: "summed",
    }));
}

/** A balance with what was taken off it put back, where the gross itself is not printed. */
function beforeDeductions(balance: PrintedAmount, amounts: PrintedAmount[]): Total[] {
  const above = amounts.filter((other) => isAbove(other, balance) && isSameColumn(other, balance));
  const deductions = above
    .slice(above.findLastIndex((other) => hasRole(other, "tax", "net", "gross", "total")) + 1)
    .filter((other) => hasRole(other, "paid", "withheld") && other.size.gt(0));
  const parts = [balance, ...deductions];
  return deductions.length ? [{ value: sumOf(parts), parts, how: "summed" }] : [];
}

function proposalsOf({
  amounts: all,
  rates,
  lineAmounts,
  namesReverseCharge,
}: TotalsSearch): TotalsProposal[] {
  const kept = new Set([
    ...all.filter((amount) => !hasRole(amount, null, "aside", "rate")).slice(-MAX_CAPTIONED),
    ...all.filter((amount) => hasRole(amount, null)).slice(-MAX_BARE),
  ]);
  const amounts = all.filter((amount) => kept.has(amount));
  const withRole = (...roles: (AmountRole | null)[]): PrintedAmount[] =>
    amounts.filter((amount) => hasRole(amount, ...roles));
  const nets = [
    ...withRole("net", "total", "gross", null).flatMap(asPrinted),
    ...withRole("net", "total", "gross").flatMap((start) => adjusted(start, amounts)),
    ...summed(
      withRole("net").filter(
        ({ rate, isInColumn, words }) => rate !== null || isInColumn || words.has("base"),
      ),
    ),
  ];
  const taxes = [...withRole("tax", "total", null).flatMap(asPrinted), ...summed(withRole("tax"))];
  const grosses = [
    ...withRole("gross", "total", "due", "net", null).flatMap(asPrinted),
    ...withRole("gross", "total", "due").flatMap((balance) => beforeDeductions(balance, amounts)),
  ];
  const linesSum = lineAmounts.length ? sumBy(lineAmounts, (amount) => amount).abs() : null;
  const charges = sumBy(withRole("charge", "discount"), (part) =>
    adjustmentOf({ ...part, value: part.size.toFixed() }, false),
  );
  const agreesWithLines = ({ value }: Total): boolean =>
    linesSum !== null && (value.eq(linesSum) || value.eq(linesSum.plus(charges)));
  const isTaxPrinted = withRole("tax").some(({ size }) => size.gt(0));
  const roleOf = ({ parts, how }: Total): AmountRole | null => (how === "implied" ? null : parts[0]!.role);

  const propose = (net: Total, tax: Total, gross: Total): TotalsProposal => {
    const totals = [net, tax, gross];
    const balances = net.value.plus(tax.value).eq(gross.value);
    const isPrinted = net.how !== "implied";
    const features = featuresOf<TotalsProposal["features"][number]>({
      addsUp: balances && isPrinted && tax.how !== "implied" && (tax.value.gt(0) || roleOf(tax) === "tax"),
      netIsGross: balances && isPrinted && tax.how === "implied" && tax.value.eq(0),
      rateFits:
        tax.value.gt(0) && rates.some((rate) => isVatOn(net.value, rate, tax.value, lineAmounts.length)),
      linesAgree: agreesWithLines(net) || (!isPrinted && agreesWithLines(gross)),
      netCaption: roleOf(net) === "net" || (roleOf(net) === "total" && balances),
      taxCaption: roleOf(tax) === "tax",
      grossCaption: roleOf(gross) === "gross",
      totalCaption: roleOf(gross) === "total",
      dueCaption: roleOf(gross) === "due",
      summed: totals.some(({ how }) => how === "summed"),
      secondReading: totals.some(({ how }) => how === "secondReading"),
      ignoresTax: tax.value.eq(0) && isTaxPrinted && !namesReverseCharge,
      notionalTax: namesReverseCharge && tax.value.gt(0) && (!balances || !isPrinted),
      oneOfColumn: amounts.some(
        (other) =>
          other !== gross.parts[0] &&
          other.caption[0] !== undefined &&
          other.caption[0] === gross.parts[0]!.caption[0] &&
          !isSameRow(other, gross.parts[0]!) &&
          other.size.gt(0),
      ),
      largerTotal: withRole("gross", "total").some(
        (other) => isAbove(gross.parts[0]!, other) && other.size.gt(gross.value),
      ),
    });
    return { net, tax, gross, features };
  };
  const areApart = (...totals: Total[]): boolean => {
    const parts = totals.flatMap((total) => total.parts);
    return new Set(parts).size === parts.length;
  };
  const implied = (value: Big, { parts }: Total): Total => ({
    value,
    parts: parts.slice(0, 1),
    how: "implied",
  });

  // Among equals the last gross wins, as the one that the supplier asks for.
  return grosses.toReversed().flatMap((gross) => {
    const isNamed = ["gross", "total", "due"].includes(roleOf(gross) ?? "");
    const isAsPrinted = (total: Total, role: AmountRole): boolean =>
      roleOf(total) === role && total.how !== "secondReading";
    const hasOtherNet = withRole("net").some(({ size }) => !size.eq(gross.value));
    const proposals: TotalsProposal[] = [];
    for (const net of nets.filter((each) => areApart(each, gross))) {
      const difference = gross.value.minus(net.value);
      const isCaptioned = isNamed && isAsPrinted(net, "net") && gross.how === "printed";
      for (const tax of taxes)
        if (
          (tax.value.eq(difference) || (isCaptioned && isAsPrinted(tax, "tax"))) &&
          tax.value.lte(net.value) &&
          areApart(net, tax, gross)
        )
          proposals.push(propose(net, tax, gross));
      if (difference.eq(0) && (isNamed || roleOf(net) === "net"))
        proposals.push(propose(net, implied(difference, gross), gross));
      else if (isCaptioned) {
        const isAtRate =
          !isTaxPrinted &&
          !namesReverseCharge &&
          rates.some((rate) => isVatOn(net.value, rate, difference, lineAmounts.length));
        proposals.push(propose(net, implied(isAtRate ? difference : new Big(0), gross), gross));
      }
    }
    if (!isNamed || hasOtherNet || gross.how === "secondReading") return proposals;
    const stated = taxes.filter(
      (tax) => isAsPrinted(tax, "tax") && tax.value.lt(gross.value) && areApart(tax, gross),
    );
    for (const tax of [...stated, implied(new Big(0), gross)])
      proposals.push(propose(implied(gross.value.minus(tax.value), gross), tax, gross));
    return proposals;
  });
}

export function findTotals(search: TotalsSearch): Totals | null {
  const choice = choose(proposalsOf(search), INVOICE_TOTALS_WEIGHTING);
  if (!choice) return null;
  const { winner, close } = choice;
  const isProven = winner.features.some((feature) =>
    ["addsUp", "netIsGross", "linesAgree"].includes(feature),
  );
  const balances = winner.net.value.plus(winner.tax.value).eq(winner.gross.value);
  const fieldOf = (name: "net" | "tax" | "gross"): Field<Decimal> => {
    const { value, parts, how } = winner[name];
    const { layout, tokens, caption } = parts[0]!;
    return toField({
      value: money(value),
      layout,
      tokens,
      label: how === "implied" ? [] : caption,
      agreed: parts.every((part) => part.second === part.value),
      support: isProven && balances ? ["arithmetic"] : [],
      alternatives: close.map((other) => money(other[name].value)),
    });
  };
  return {
    ...winner,
    fields: { net: fieldOf("net"), tax: fieldOf("tax"), gross: fieldOf("gross") },
    isNegative: new Big(winner.gross.parts[0]!.value).lt(0),
  };
}
