import { hasMeaning } from "../../layout/labels";
import { vocabulary } from "../../layout/languages/vocabulary";
import { cellBelow } from "../../layout/value-positions";
import { letterHeightOf } from "../../layout/rows";
import { countLetters, hasDigit } from "../../layout/text/fold";
import { isHandwritten, keyOf, textOf } from "../../layout/tokens";
import type { PageCell, PageLayout, Token } from "../../layout/types";
import type { SupplierField } from "../../model/fields";
import { bestOf } from "../../model/statistics";
import { toField } from "../field";
import { nameKey, type MasterDataIndex } from "./master-data-index";
import { partyNameTokens } from "./parties";

const MIN_SCORE = 2.5;

/** The likeliest name of a supplier that is not on file, so that a clerk need not type it. */
export function printedSupplier(layouts: PageLayout[], index: MasterDataIndex): SupplierField | null {
  const [layout] = layouts;
  if (!layout) return null;
  const others = partyNameTokens(layout, "buyer", "haulier");
  const declared = partyNameTokens(layout, "supplier");
  const names = layout.cells
    .map((cell) => ({ cell, tokens: nameIn(cell, declared, layout) }))
    .filter(({ tokens }) => tokens.length);
  const keyed = names.map((name) => ({ ...name, key: nameKey(textOf(name.tokens)) }));
  const buyers = new Set(
    keyed
      .filter((name) => others.has(name.tokens[0]!) && !declared.has(name.tokens[0]!))
      .map((name) => name.key),
  );
  const addresses = layout.rows.flatMap((row) => row.tokens).filter((token) => /@|^www\./i.test(token.text));

  const scored = keyed
    .filter(({ key }) => !buyers.has(key) && !index.firmNames.has(key) && !index.siteNames.has(key))
    .map(({ cell, tokens, key }) => {
      const below = cellBelow(cell.at, cell.row, layout, 1.5);
      const belowText = textOf(below?.tokens ?? []);
      const height = cell.at.y / layout.reading.height;
      const clues: [boolean, number][] = [
        [declared.has(tokens[0]!), 4],
        [tokens.length > 1 && vocabulary().legalForms.has(tokens.at(-1)!.key), 2.5],
        [keyed.some((other) => other.cell !== cell && other.key === key), 1],
        [addresses.some((token) => tokens[0]!.key.length > 3 && token.key.includes(tokens[0]!.key)), 2],
        [height < 0.2, 2 - 4 * height],
        [height > 0.85, 1.5],
        [hasDigit(belowText) && countLetters(belowText) > 5, 1],
        [index.siteNames.has(nameKey(belowText)) || /^(attn|attention|fao)\b/i.test(belowText), -5],
        [hasDigit(textOf(cell.tokens.slice(tokens.length))) && cell.tokens.length > tokens.length + 3, 1.5],
        [tokens.length === 1, -1],
      ];
      const size = Math.min(2.5, 3 * (letterHeightOf(tokens) / layout.size - 1));
      return {
        tokens,
        score: clues.reduce((total, [holds, worth]) => total + (holds ? worth : 0), Math.max(0, size)),
      };
    });
  const winner = bestOf(scored, (name) => name.score);
  if (!winner || winner.score < MIN_SCORE) return null;
  const name = textOf(winner.tokens).replace(/[,;:]$/, "");
  return toField({ value: { id: null, name }, layout, tokens: winner.tokens, agreed: false });
}

/** The words at the start of a cell that could be a firm's name. */
function nameIn(cell: PageCell, declared: Set<Token>, layout: PageLayout): Token[] {
  const isLegalForm = (token?: Token): boolean =>
    token !== undefined && vocabulary().legalForms.has(token.key);
  const start = cell.tokens.findIndex((token) => declared.has(token));
  // A word that a legal form follows is a name, though it reads as a label.
  const rest =
    start < 0 || (isLegalForm(cell.tokens[start]) && !cell.tokens[start - 1]?.text.endsWith(":"))
      ? cell.tokens
      : cell.tokens.slice(start);
  const next = (at: number): Token | undefined => rest.slice(at + 1).find((token) => token.key);
  const last = rest.findIndex(
    (token, at) =>
      (at > 0 && isLegalForm(token) && !isLegalForm(next(at))) ||
      (/,$/.test(token.text) && !isLegalForm(next(at))) ||
      /^[-·]$/.test(rest[at + 1]?.text ?? ""),
  );
  const tokens = last < 0 ? rest : rest.slice(0, last + 1);
  const text = textOf(tokens);
  const hasLegalForm = isLegalForm(tokens.at(-1));
  const isLabel = layout.labels.some(
    (label) =>
      label.tokens[0] === tokens[0] &&
      (label.tokens.length * 2 >= tokens.length || hasMeaning(label, "deliveryTitle")),
  );
  const isHeading = vocabulary().columns.get(keyOf(tokens)).length > 0;
  const isName =
    countLetters(text) >= 3 && tokens.length <= 7 && /^[\p{Lu}\d]|^\p{L}+$/u.test(text) && !/[@:]/.test(text);
  return isName && !isHandwritten(tokens) && (hasLegalForm || !(isLabel || isHeading || hasDigit(text)))
    ? tokens
    : [];
}
