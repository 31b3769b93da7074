/**
 * An invoice's sums vouch for its figures, and it is full of terms. So only what could change what is owed is
 * doubted: a word of warning, an amount that nothing explains, a stamp, and a pen on the figures.
 */
import Big from "big.js";
import { sumBy, type Decimal } from "@/lib/ledger/pure";
import { otherCustomer } from "../../../../extract/header/addressee";
import { findPaging, missingPages } from "../../../../extract/header/paging";
import { isLegible } from "../../../../extract/legibility";
import { moneyFiguresIn } from "../../../../extract/money";
import {
  hasTooMuchText,
  leftoverDoubts,
  quoted,
  tooMuchText,
  type Leftover,
} from "../../../../extract/unexplained/leftovers";
import { overlaysOf } from "../../../../extract/unexplained/overlays";
import { isBanner } from "../../../../extract/unexplained/page-context";
import { passagesOf, runsOf, type Passage, type TermReader } from "../../../../extract/unexplained/runs";
import { PASSES_IF_RISKY } from "../../../../extract/unexplained/stationery";
import { has, termsOf } from "../../../../extract/unexplained/terms";
import { isHandwritten, textOf, toTokens } from "../../../../layout/tokens";
import type { PageLayout, Token } from "../../../../layout/types";
import type { Doubt } from "../../../../model/fields";
import type { ReferenceData } from "../../../../model/reference-data";
import type { ExtractedInvoice } from "../../fields";
import { isSameRow, isTaxOn, type PrintedAmount } from "./amounts";
import { amountWords, meaningsIn, remarkWords } from "./header-words";
import { penChanges } from "./pen-changes";
import type { InvoiceSupplier } from "./read-header";
import type { InvoiceFoot } from "./read-totals";

interface ReadInvoice {
  invoice: ExtractedInvoice;
  supplier: InvoiceSupplier;
  foot: InvoiceFoot;
  inTable: Set<Token>;
  /** With the pages that failed to read. */
  pageCount: number;
}

/** A warning in a sentence this long may be a condition of sale. */
const LEGAL_WORDS = 8;

const isRule = ({ tokens, terms }: Passage): boolean =>
  tokens.length >= 5 && has(terms, "condition") && !has(terms, "narrative");

const warnsOfInvoice = (tokens: Token[], scanned: boolean): boolean => {
  const words = meaningsIn(remarkWords(), tokens, scanned);
  return words.has("status") || words.has("warning");
};

/** The sizes of all the amounts that follow from what was read. */
function knownSizes({ invoice, foot }: ReadInvoice): Set<string> {
  const { lines, vatBands, net, tax, gross } = invoice;
  const inTable = sumBy(lines, (line) => (line.isAmongTotals ? "0" : line.net.value));
  const sumWhere = (isWanted: (amount: Big) => boolean): Big =>
    sumBy(lines, (line) => (isWanted(new Big(line.net.value)) ? line.net.value : "0"));
  const running = [inTable];
  for (const adjustment of foot.adjustments) running.push(running.at(-1)!.plus(adjustment.net));
  const undiscounted = sumBy(lines, ({ quantity, unitPrice, pricePer, net: amount, discountPercent }) =>
    discountPercent && unitPrice
      ? new Big(unitPrice.value)
          .times(quantity?.value ?? 1)
          .div(pricePer)
          .round(2)
      : amount.value,
  );
  // What is left to pay, and what the account comes to with its older debts.
  const balances = [new Big(gross?.value ?? 0)];
  for (const { role, size } of foot.amounts
    .filter((each) => ["paid", "withheld", "aside"].includes(each.role ?? ""))
    .slice(-6))
    balances.push(
      ...balances.flatMap((each) =>
        role === "aside" ? [each.plus(size), each.minus(size)] : each.minus(size),
      ),
    );
  const sizes: (Big | Decimal)[] = [
    "0",
    ...[net, tax, ...lines.flatMap((line) => [line.net, line.unitPrice])].flatMap(
      (field) => field?.value ?? [],
    ),
    ...vatBands.flatMap((band) => [band.rate, band.net, band.tax, new Big(band.net).plus(band.tax)]),
    ...[...running, ...balances, undiscounted, undiscounted.minus(net?.value ?? 0)],
    ...[sumWhere((each) => each.gt(0)), sumWhere((each) => each.lt(0)), inTable.minus(net?.value ?? 0)],
    sumBy(lines, (line) => line.quantity?.value ?? "0"),
  ];
  return new Set(sizes.map((size) => new Big(size).abs().toFixed()));
}

/** The amounts outside the table that are no part of the sums, and whose caption does not say why. */
function strayAmounts(read: ReadInvoice): PrintedAmount[] {
  const { amounts, totals, isReverseCharge } = read.foot;
  if (!totals) return [];
  const known = knownSizes(read);
  const used = new Set([totals.net, totals.tax, totals.gross].flatMap(({ parts }) => parts));
  const rest = amounts.filter(
    (amount) =>
      amount.form === "money" &&
      !used.has(amount) &&
      !known.has(amount.size.toFixed()) &&
      !["aside", "rate", "paid", "withheld"].includes(amount.role ?? ""),
  );
  const { net, tax } = totals;
  const isNotional = ({ size, role }: PrintedAmount): boolean =>
    isReverseCharge &&
    (role === "tax" ||
      read.invoice.vatBands.some(({ rate }) => isTaxOn(net.value, rate, size, read.invoice.lines.length)));
  // Labour and materials make the net, and the VAT on goods and on carriage make the VAT.
  const isShare = (amount: PrintedAmount): boolean =>
    amounts
      .slice(-60)
      .some(
        (other) => other !== amount && [net, tax].some(({ value }) => value.eq(other.size.plus(amount.size))),
      );
  const isConverted = ({ currency }: PrintedAmount): boolean => {
    const own = totals.gross.parts[0]!.currency;
    return (
      currency !== null &&
      own !== null &&
      currency !== own &&
      amounts.filter((each) => each.currency === currency).length < amounts.length / 2
    );
  };
  const isByAside = (amount: PrintedAmount): boolean =>
    amount.role === null && amounts.some((other) => other.role === "aside" && isSameRow(amount, other));
  return rest.filter(
    (amount) => ![isNotional, isShare, isConverted, isByAside].some((explains) => explains(amount)),
  );
}

function leftoversOn(layout: PageLayout, read: ReadInvoice, stray: Set<Token>): Leftover[] {
  const { scanned, reading, size } = layout;
  const readTerms: TermReader = (tokens) => termsOf(tokens, scanned);
  // "Deposit paid" is understood by its amount, unless nothing is left to pay.
  const gross = read.foot.totals?.gross.value;
  const captions = new Set(
    read.foot.amounts.flatMap(({ role, size: amount, caption }) =>
      (role === "paid" || role === "withheld") && !gross?.eq(amount) && caption.length <= 8 ? caption : [],
    ),
  );
  const own = read.invoice.type === "credit_note" ? /^(credited|refunded|storno|reversed)$/ : /^$/;
  const runs = runsOf(
    layout,
    (token) => read.inTable.has(token) || token.word.handwritten === true,
    readTerms,
  );

  const passages = passagesOf(runs, readTerms).flatMap((passage): Leftover[] => {
    const { tokens } = passage;
    const words = meaningsIn(
      remarkWords(),
      tokens.filter((token) => !captions.has(token) && !own.test(token.key)),
      scanned,
    );
    const isConditional = isRule(passage) && !isBanner(passage, { layout, bodySize: size });
    const isHypothetical = isConditional && /\b(if|never|should|unless|any)\b/i.test(textOf(tokens));
    const isWarning = (words.has("status") && !isHypothetical) || (words.has("warning") && !isConditional);
    const isAside =
      meaningsIn(
        amountWords(),
        passage.runs.flatMap((run) => run.tokens),
      ).has("aside") && tokens.length >= 5;
    if (!isWarning && (isConditional || isAside || !tokens.some((token) => stray.has(token)))) return [];
    const [{ left, above }] = passage.runs as [Passage["runs"][0]];
    const isBare =
      moneyFiguresIn(tokens).flatMap((figure) => figure.tokens).length >= tokens.length - 1 && !isWarning;
    const shown = [...(isBare ? ((left ?? above)?.tokens ?? []) : []), ...tokens];
    const message = isWarning
      ? `It says ${quoted(shown)}. Is it still owed as it stands?`
      : `${quoted(shown)} is no part of its sums. Does it change what is owed?`;
    const isPassable = !isWarning || tokens.length >= LEGAL_WORDS;
    // A second total is never stationery.
    const isTotal = read.foot.amounts.some(
      ({ role, tokens: figure }) =>
        role !== null && stray.has(figure[0]!) && tokens.includes(figure[0]!) && isBare,
    );
    return [
      {
        tokens: shown,
        message,
        passable:
          isPassable && !isTotal
            ? { text: textOf(shown), passes: PASSES_IF_RISKY, isFixed: !isWarning }
            : undefined,
      },
    ];
  });

  const inRows = new Set(layout.rows.flatMap((row) => row.tokens.map(({ word }) => word)));
  const overlays = overlaysOf(layout, readTerms).filter((tokens) => !isHandwritten(tokens));
  const inOverlays = new Set(overlays.flat().map(({ word }) => word));
  const faint = reading.words
    .filter((word) => !inRows.has(word) && word.slanted && !inOverlays.has(word))
    .flatMap(toTokens);
  // A watermark in level letters falls into the rows of the table.
  const across = layout.cells.map(({ tokens }) =>
    tokens.filter((token) => read.inTable.has(token) && token.at.height > 1.6 * size),
  );
  const stamps = [...overlays, ...[faint, ...across].filter((tokens) => warnsOfInvoice(tokens, scanned))].map(
    (tokens): Leftover => ({
      tokens,
      message: `${quoted(tokens)} is stamped or printed across the page.`,
      passable: warnsOfInvoice(tokens, scanned)
        ? undefined
        : { text: textOf(tokens), passes: PASSES_IF_RISKY },
    }),
  );
  return [...stamps, ...passages];
}

/** Doubts about whatever is on an invoice, could change what is owed, and was not understood. */
export function accountForInvoice(
  layouts: PageLayout[],
  { masterData }: ReferenceData,
  read: ReadInvoice,
): Doubt[] {
  const { invoice, supplier, pageCount } = read;
  if (pageCount && !layouts.some(isLegible))
    return [{ reason: "unreadable", message: "Too little of it could be read." }];
  const stray = new Set(strayAmounts(read).map(({ tokens }) => tokens[0]!));
  return [
    ...otherCustomer(layouts, masterData, supplier.onFile),
    ...missingPages(
      layouts.map(findPaging),
      pageCount,
      invoice.type === "invoice" ? "invoice" : "credit note",
    ),
    ...layouts.flatMap((layout) =>
      hasTooMuchText(layout)
        ? [tooMuchText(layout)]
        : [
            ...penChanges(layout, invoice),
            ...leftoverDoubts(leftoversOn(layout, read, stray), layout, supplier.lessons),
          ],
    ),
  ];
}
