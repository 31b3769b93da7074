import { vocabulary } from "../../layout/languages/vocabulary";
import { fold, hasDigit } from "../../layout/text/fold";
import { textOf } from "../../layout/tokens";
import type { PageRow, Token } from "../../layout/types";
import { splitCode, type RawLine } from "../lines/raw-line";
import { unitNamedIn } from "../lines/figure";
import { groupTokensIn, type RowGroup, type LineTable } from "./table-rows";

const CODE = /^(?=.*\d)[\p{Lu}\d./-]{3,}$/u;
/** Under a description, a code must not look like a size or a grade, such as "600X800" or "C32/40". */
const SKU = /^\p{Lu}{2,}\d{2,}(-[\p{Lu}\d]+)+$/u;

/** A line's code, and its description with every wrapped row and any columns of sizes. */
export function wordingOf(
  group: RowGroup,
  { roles, columns }: LineTable,
): Pick<RawLine, "code" | "description"> {
  const rows = group.filter((row) => row.kind !== "detail");
  const inColumn = (column: number): string[] =>
    rows
      .map(({ row, parts }) => textOf((parts[column] ?? []).filter((token) => !isSpeck(token, row))))
      .filter(Boolean);
  const [first, second = ""] = inColumn(roles.code);
  const { code, lines } = first
    ? { code: /[-/]$/.test(first) ? first + second : first, lines: inColumn(roles.description) }
    : takeCode(
        inColumn(roles.description),
        rows.map(({ row }) => row),
      );
  // A description may start in the column before its own, straight after the quantity.
  const spilt =
    roles.description === roles.quantity + 1 ? (group.find((row) => row.figure)?.figure?.rest ?? []) : [];
  const sizes = [...roles.of("size"), ...roles.of("description"), ...roles.of("item")]
    .filter((column) => ![roles.description, roles.code, roles.position].includes(column))
    .map((column) => {
      const size = textOf(groupTokensIn(group, column));
      if (lines.join(" ").split(" ").includes(size)) return "";
      return /^[\d.,]+$/.test(size)
        ? size + (unitNamedIn(columns[column]!.tokens)?.replace(/^lengths?$/i, "") ?? "")
        : size;
    });
  const description = [textOf(spilt), ...lines, ...sizes].filter(Boolean).join(" ");
  return code ? { code, description } : splitCode(description);
}

/** A code with no column of its own: above the description, apart from it on its row, or labelled under it. */
function takeCode(lines: string[], rows: PageRow[]): { code: string | null; lines: string[] } {
  const [leading, next] = rows[0]!.cells;
  const [first = "", ...rest] = lines;
  if (rest.length && CODE.test(first)) return { code: first, lines: rest };
  const apart = textOf(leading?.tokens ?? []);
  if (next && CODE.test(apart) && first.startsWith(`${apart} ${next.tokens[0]!.text}`))
    return { code: apart, lines: [first.slice(apart.length + 1), ...rest] };
  for (const line of lines) {
    const [, label = "", code = ""] = /^(.+) (\S+)$/.exec(line) ?? [];
    if (isLabelledCode(fold(label), code)) return { code, lines: lines.filter((other) => other !== line) };
  }
  const last = rest.at(-1) ?? "";
  const isInSmallType = rows.at(-1)!.size < 0.9 * rows[0]!.size && /^[\p{Lu}\d]+(-[\p{Lu}\d]+)+$/u.test(last);
  return SKU.test(last) || (isInSmallType && /\p{Lu}/u.test(last[0]!))
    ? { code: last, lines: lines.slice(0, -1) }
    : { code: null, lines };
}

export const isCode = (text: string): boolean => CODE.test(text);

export function isCodeAlone(tokens: Token[]): boolean {
  return SKU.test(textOf(tokens));
}

/** "SKU 402225", or "Product: AB/1234". `label` is folded. */
export function isLabelledCode(label: string, code: string): boolean {
  const meanings = vocabulary().columns.get(label);
  return meanings.includes("code")
    ? hasDigit(code)
    : meanings.includes("item") && /\d{3}/.test(code) && CODE.test(code);
}

/** A lone character on which the readers differ is dirt on the page. */
function isSpeck(token: Token, row: PageRow): boolean {
  const { text, second } = token.word;
  return (
    text.length === 1 &&
    (second ?? text) !== text &&
    row.cells.some((cell) => cell.tokens.length === 1 && cell.tokens[0] === token)
  );
}
