import { isUnit, unitNamedIn } from "../../../../extract/lines/figure";
import { splitCode } from "../../../../extract/lines/raw-line";
import { vocabulary } from "../../../../layout/languages/vocabulary";
import { hasDigit } from "../../../../layout/text/fold";
import { keyOf, textOf } from "../../../../layout/tokens";
import type { Token } from "../../../../layout/types";
import { descriptionIn, type ClassifiedRow } from "./classify-rows";
import { FIGURE_ROLES } from "./column-headings";
import { periodIn } from "./hire-period";
import { wordsUnder, type LineFigures } from "./line-figures";
import type { ReferencedLine } from "./line-references";
import { columnWords } from "./line-words";
import { datedTokens, isReferenceLike } from "./printed-references";

/** A row's description, with the end of it that runs on under the columns of figures. */
export function wordingIn(row: ClassifiedRow): Token[] {
  const own = new Set(descriptionIn(row));
  const spilt = new Set(wordsUnder([row], null, "unit", ...FIGURE_ROLES));
  return row.row.cells.flatMap(({ tokens }) => {
    const first = tokens.findIndex((token) => own.has(token));
    const end = tokens.findIndex((token, at) => at > first && !own.has(token) && !spilt.has(token));
    return first < 0 ? [] : tokens.slice(first, end < 0 ? undefined : end);
  });
}

/** What the line calls its goods, without its ticket, order, date or period of hire. */
export function goodsOf(
  line: ReferencedLine,
  figures: LineFigures,
): { code: string | null; description: string } {
  const named = new Set(line.referenceTokens);
  const isOfWording = (token: Token): boolean =>
    !named.has(token) && !figures.quantity?.tokens.includes(token) && !figures.price?.tokens.includes(token);
  let code = textOf(
    wordsUnder(
      [
        line.rows.find(
          (row) =>
            wordsUnder([row], "code").length && (row === line.priced || row.row.cells[0]!.tokens.length <= 2),
        ) ?? line.priced,
      ],
      "code",
    ),
  );
  const words = line.rows.flatMap((row) => {
    const wording = wordingIn(row);
    // "Gross price", on a row under the description.
    if (line.rows.length > 1 && columnWords().get(keyOf(wording)).includes("price")) return [];
    if (row !== line.priced) {
      const { tokens } = row.row;
      const label = vocabulary().labels.match(tokens);
      if (label?.meanings.includes("productCode") && tokens.length === label.length + 1) {
        code ||= tokens.at(-1)!.text;
        return [];
      }
      const isHire = periodIn(textOf(tokens), true) !== null && tokens.indexOf(datedTokens(tokens)[0]!) <= 3;
      if (isHire || (named.has(tokens[0]!) && row.row.y > line.priced.row.y)) return [];
    }
    // A catalogue number on a row of its own, over or under the description. A grade has fewer figures.
    const isCode = wording.length === 1 && isReferenceLike(wording[0]!) && /(\d\D*){5}/.test(wording[0]!.key);
    if (code || !isCode || line.rows.length === 1 || named.has(wording[0]!)) return wording;
    code = wording[0]!.text;
    return [];
  });
  const dated = new Set(named.size ? datedTokens(words) : []);
  // "delivered" and "of" go with the date after a ticket.
  const leadsDate = (at: number): boolean => named.has(words[at - 1]!) && dated.has(words[at + 1]!);
  const description = textOf(
    words.filter((token, at) => isOfWording(token) && !dated.has(token) && !leadsDate(at)),
  )
    .replace(/[([][\s,;/-]*[)\]]/g, "")
    .replace(/^([x×]|no\.|nr\.) /, "")
    .replace(/^[\s,;:/@-]+|[\s,;:/(@-]+$/g, "");

  const items = line.priced.table.headings.filter(
    (each) => each.role === "item" && !line.priced.table.described.includes(each),
  );
  const item = items.length ? textOf(wordsUnder([line.priced], "item").filter(isOfWording)) : "";
  const isCode = !item.includes(" ") && (hasDigit(item) || item === item.toUpperCase());
  if (isCode && !/^\d{1,3}\.?$/.test(item)) code ||= item;
  const wording = description || (isCode ? "" : item);
  return code ? { code, description: wording } : splitCode(wording);
}

export function unitOf(
  { priced, rows }: ReferencedLine,
  { quantity, price, working }: LineFigures,
): string | null {
  if (!quantity) return null;
  const own = rows.find(({ allFigures }) => allFigures.includes(quantity)) ?? priced;
  const inColumn = wordsUnder([own], "unit", "quantity").filter(({ text }) => /\p{L}/u.test(text));
  const isBeside = ({ at }: Token): boolean =>
    at.x > quantity.at.x && at.x < quantity.at.x + quantity.at.width + 6 * at.height;
  const beside = wordsUnder([own], null).find(
    (token) => isUnit(token.text) && isBeside(token) && !descriptionIn(own).includes(token),
  );
  const priceUnit = working?.duration
    ? undefined
    : [
        price?.unit ?? "",
        ...wordsUnder([own], "per").map(({ text }) => text),
        ...[...own.figures].flatMap(([{ role }, { unit }]) => (role === "per" && unit) || []),
      ].find((text) => isUnit(text) && (working?.per ?? 1) === 1);
  return (
    quantity.unit ??
    (textOf(inColumn.slice(0, 2)) || beside?.text) ??
    unitNamedIn(priced.table.roles.quantity?.heading?.tokens ?? []) ??
    priceUnit ??
    null
  );
}
