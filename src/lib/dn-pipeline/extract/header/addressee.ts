import { shorten } from "@/lib/text";
import { distance } from "fastest-levenshtein";
import type { MasterData, Supplier } from "@/lib/ledger";
import { hasMeaning } from "../../layout/labels";
import { vocabulary } from "../../layout/languages/vocabulary";
import { countLetters, fold, hasDigit } from "../../layout/text/fold";
import { boxOf, textOf } from "../../layout/tokens";
import type { Label, PageLayout, Token } from "../../layout/types";
import { cellBelow, cellHolding } from "../../layout/value-positions";
import type { Doubt } from "../../model/fields";
import { bestOf } from "../../model/statistics";
import { hasLegalForm } from "../unexplained/party-blocks";
import { has, is, termsOf } from "../unexplained/terms";
import { indexMasterData, isFiller, nameKey } from "./master-data-index";
import { partyNameTokens } from "./parties";

/** How many lines of an address may hold its firm's name: a person or a site may come first. */
const NAME_LINES = 3;

/** The words of a name that tell it from others. */
const wordsOf = (text: string): string[] =>
  text
    .split(/[\s,/-]+/)
    .map(fold)
    .filter((word) => word && !isFiller(word) && !vocabulary().legalForms.has(word));

/** Whether the text names this party: in full, misread, or cut short as "Bramhope Bldrs" is. "Bramhope Homes" is another. */
export function names(text: string, name: string): boolean {
  const [printed, own] = [wordsOf(text), wordsOf(name)];
  if (!own.length) return false;
  if (printed.join("").includes(own.join(""))) return true;
  const isMisread = (a: string, b: string): boolean => distance(a, b) <= Math.floor(b.length / 5);
  const isShortFor = (a: string, b: string): boolean =>
    a[0] === b[0] && new RegExp([...a].join(".*")).test(b);
  const start = printed.findIndex((word) => isMisread(word, own[0]!));
  const isAlike = (word: string, at: number): boolean => {
    const theirs = printed[start + at];
    return theirs === undefined || isMisread(theirs, word) || isShortFor(theirs, word);
  };
  return isMisread(printed.join(""), own.join("")) || (start >= 0 && own.every(isAlike));
}

const namesPayer = (label: Label): boolean => has(termsOf(label.tokens, false), "payer");

/** The first lines of the address that a label heads. */
export function addressUnder(label: Label, layout: PageLayout): Token[][] {
  // The caption of the next address may stand closer than this one's first line.
  const isCaption = (tokens: Token[]): boolean => {
    const cell = cellHolding(layout, tokens[0]!);
    return !cell.tokens.includes(label.tokens[0]!) && textOf(cell.tokens).endsWith(":");
  };
  const places = label.places.filter(({ tokens }) => countLetters(textOf(tokens)) > 2 && !isCaption(tokens));
  const first = bestOf(places, ({ cost }) => -cost)?.tokens;
  if (!first) return [];
  const lines = [first];
  for (let cell = cellHolding(layout, first[0]!); lines.length < NAME_LINES;) {
    const next = cellBelow(cell.at, cell.row, layout, 1.3);
    if (!next || layout.labels.some((other) => other.tokens[0] === next.tokens[0] && other.value)) break;
    lines.push((cell = next).tokens);
  }
  return lines;
}

/** The buyer's addresses on a page, and whether each is that of who pays. */
export function buyerAddresses(layout: PageLayout): { pays: boolean; lines: Token[][] }[] {
  return layout.labels
    .filter((label) => label.leads && hasMeaning(label, "buyer"))
    .map((label) => ({ pays: namesPayer(label), lines: addressUnder(label, layout) }));
}

/** The firm's sites that the delivery address names. */
export function addressedSiteIds([layout]: PageLayout[], masterData: MasterData): string[] {
  const addresses = layout ? buyerAddresses(layout).filter(({ pays }) => !pays) : [];
  return sitesNamedIn(addresses.flatMap(({ lines }) => lines).map(textOf), masterData);
}

export function sitesNamedIn(address: string[], { sites }: MasterData): string[] {
  const lines = address.map((line) => ` ${wordsOf(line).join(" ")} `);
  const isPrinted = (name: string): boolean =>
    wordsOf(name).length > 0 && lines.some((line) => line.includes(` ${wordsOf(name).join(" ")} `));
  return sites.filter(({ name }) => isPrinted(name)).map(({ id }) => id);
}

export function isCompany(tokens: Token[], { scanned }: PageLayout): boolean {
  const terms = termsOf(tokens, scanned);
  return (
    terms.length <= 7 &&
    terms.slice(1).some(hasLegalForm) &&
    has(terms, "unknown") &&
    !has(terms, "condition")
  );
}

export const otherCustomerMessage = (addressee: string, firmNames: string[]): string =>
  `This is addressed to “${shorten(addressee, 80)}”, not to ${firmNames[0]}. If that is one of your names, add it in the settings.`;

/**
 * Doubts whether a document is the firm's at all: it bills another firm, or it names another and never this one.
 * Without the firm's names nothing can be said. Its name among the `ignored` words does not count.
 */
export function otherCustomer(
  layouts: PageLayout[],
  masterData: MasterData,
  supplier: Supplier | undefined,
  ignored: Set<Token> = new Set(),
): Doubt[] {
  const { firmNames, sites } = masterData;
  const [layout] = layouts;
  if (!layout || !firmNames.length) return [];
  const isFirm = (tokens: Token[]): boolean => firmNames.some((name) => names(textOf(tokens), name));
  const isKnown = (tokens: Token[]): boolean =>
    isFirm(tokens) ||
    [...(supplier ? [supplier.name, ...supplier.aliases] : []), ...sites.map(({ name }) => name)].some(
      (name) => names(textOf(tokens), name),
    );
  const isName = (tokens: Token[]): boolean =>
    tokens.length > 1 && !hasDigit(textOf(tokens)) && is(termsOf(tokens, layout.scanned)[0], "unknown");
  const isNamed = layouts.some((each) =>
    each.rows.some((row) => isFirm(row.tokens.filter((token) => !ignored.has(token)))),
  );

  const addresses = buyerAddresses(layout).filter(({ lines }) => !lines.some(isFirm));
  const labelled = addresses.flatMap(({ pays, lines }) => {
    const others = lines.filter((tokens) => !isKnown(tokens));
    if (isNamed) return pays ? others.filter((tokens) => isCompany(tokens, layout)) : [];
    return others.filter(
      (tokens) => isCompany(tokens, layout) || (pays && tokens === lines[0] && isName(tokens)),
    );
  });
  // An address for a window envelope has no label.
  const thirdParties = partyNameTokens(layout, "haulier", "supplier");
  const { byName } = indexMasterData(masterData);
  const unlabelled = layout.cells
    .filter(
      ({ at }) =>
        !isNamed && supplier && at.y > 0.1 * layout.reading.height && at.y < 0.45 * layout.reading.height,
    )
    .map(({ tokens }) => tokens)
    .filter(
      (tokens) =>
        isCompany(tokens, layout) && !isKnown(tokens) && !tokens.some((token) => thirdParties.has(token)),
    )
    .filter((tokens) => !byName.has(nameKey(textOf(tokens))));

  return [...labelled, ...unlabelled].slice(0, 1).map((tokens) => ({
    reason: "other_customer",
    message: otherCustomerMessage(textOf(tokens), firmNames),
    page: layout.page,
    box: boxOf(tokens),
  }));
}
