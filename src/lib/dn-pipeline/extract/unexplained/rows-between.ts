/** A row with no quantity may head goods that did not come, so it passes only where it is known for what it is. */
import { namesOnlyGoods } from "@/lib/ledger/pure";
import { vocabulary } from "../../layout/languages/vocabulary";
import { opensWith } from "../../layout/markers";
import { fold, hasDigit } from "../../layout/text/fold";
import { keyOf, levelBoxOf, textOf } from "../../layout/tokens";
import type { PageLayout, PageRow, Token } from "../../layout/types";
import { overlapX } from "../../model/geometry";
import type { RawLine } from "../lines/raw-line";
import { endsInReference } from "../table/table-rows";
import { readsAsHarmless } from "./classifier/verdicts";
import { quoted, type Leftover } from "./leftovers";
import type { Taken } from "./page-context";
import { hasLegalForm } from "./party-blocks";
import type { TermReader } from "./runs";
import { has, is, isPackaging, orderNamedIn, warns, type Term } from "./terms";

const PART_OF_SITE =
  /^(plots?|phase|block|floor|level|zone|area|room|section|flat|house|core|ground|first|second|third|no)$/;

/** In letter heights. A heading may hang to the left of its table by less. */
const PANEL_GAP = 1.5;

const SERIAL_LIST = /^(\p{L}+: ?)?\d{6,}(, ?\d{6,})+,?$/u;

/** "Plot 4" or "Ground floor", but not "Second" or "No 2". */
const namesPartOfSite = (tokens: Token[]): boolean =>
  tokens.some(({ key }) => PART_OF_SITE.test(key) && !/^(first|second|third|no)$/.test(key)) &&
  tokens.every(({ key }) => PART_OF_SITE.test(key) || hasDigit(key) || key.length <= 1);

/** A batch, a bar mark, a code, a carton, an order or a total. Other rules judge the last two. */
function isRecord(tokens: Token[], terms: Term[]): boolean {
  const [label] = textOf(tokens).split(/[ :]/).map(fold) as [string];
  const { columns, markers } = vocabulary();
  const isDetail =
    opensWith(tokens, "detail") ||
    markers.get(`${label}no`).includes("detail") ||
    [label, `${label}no`].some((key) => columns.get(key).includes("code")) ||
    label === "mark" ||
    isPackaging(label) ||
    orderNamedIn(terms) !== undefined;
  return (
    opensWith(tokens, "total", "continues", "continued") ||
    (opensWith(tokens, "detail") && has(terms.slice(1, 3), "reference")) ||
    (endsInReference(tokens) && opensWith(tokens.slice(-2), "detail")) ||
    SERIAL_LIST.test(textOf(tokens)) ||
    (isDetail &&
      (hasDigit(textOf(tokens)) || /^(origin|country)$/.test(label)) &&
      !has(terms, "unknown", "grammar")) ||
    terms.every((term) => is(term, "figure", "reference"))
  );
}

/** "Vehicle 2", "No bricks" or "Ask for" are harmless elsewhere on a page, and here they may head other goods. */
const maySetApart = (text: string, terms: Term[]): boolean =>
  warns(terms) ||
  (terms.length <= 3 && has(terms, "naming", "nothing", "grammar", "figure", "reference")) ||
  /^(site|customer|for)\b|\b(for|with|to|by)$/i.test(text);

/** The name of some goods reads as harmless, and a scan may have lost their size and quantity. */
const mayBeLine = (text: string, terms: Term[], { scanned }: PageLayout): boolean =>
  (!has(terms, "advice") || namesOnlyGoods(text, true)) && (scanned || has(terms, "figure", "reference"));

/** Whether a row was wrapped from a line, and none of its words was dropped in joining them. */
function continues(line: RawLine, row: PageRow, tokens: Token[]): boolean {
  const kept = [line.description, line.unit, row.cells.length > 1 ? line.code : ""].join(" ");
  const isKept = (token: Token): boolean =>
    kept.includes(token.text) ||
    !/\p{L}{3}/u.test(token.text) ||
    (hasDigit(token.text) && Boolean(line.code?.includes(token.text))) ||
    Boolean(line.spareCells?.some((cell) => cell.tokens.includes(token)));
  return !line.aside?.rows.some((apart) => apart.includes(tokens[0]!)) && tokens.every(isKept);
}

/** Doubts about the rows between a table's headings and its last line that hold no quantity. */
export function rowsBetween(
  layout: PageLayout,
  lines: RawLine[],
  taken: Taken,
  read: TermReader,
): Leftover[] {
  const owners = new Map(lines.flatMap((line) => line.tokens.map((token) => [token, line] as const)));
  const figures = new Set(lines.flatMap((line) => line.figure?.tokens ?? []));
  const isCounted = (row: PageRow): boolean => row.tokens.some((token) => figures.has(token));
  const headings = new Set(lines.flatMap((line) => line.label));
  const first = layout.rows.findIndex((row) => row.tokens.some((t) => owners.has(t) || headings.has(t)));
  const head = layout.rows.slice(0, first).map((row) => keyOf(row.tokens));
  const otherSites = taken.otherSites.map(fold).filter((name) => !head.some((text) => text.includes(name)));

  // A panel of the note's own values may stand beside the table.
  const table = levelBoxOf([...owners.keys(), ...headings]);
  const isBeside = ({ cells }: PageRow): boolean =>
    cells.every(({ at }) => overlapX(at, table) < -PANEL_GAP * layout.size);

  const rows = layout.rows
    .slice(first, layout.rows.findLastIndex(isCounted) + 1)
    .filter((row) => !isBeside(row));
  return rows.flatMap((row): Leftover[] => {
    const tokens = row.tokens.filter(
      (token) => token.key && !token.word.handwritten && (owners.has(token) || !taken.tokens.has(token)),
    );
    const text = textOf(tokens);
    if (isCounted(row) || row.tokens.some((token) => headings.has(token)) || !/\p{L}{3}/u.test(text))
      return [];
    const terms = read(tokens);
    if (otherSites.some((name) => keyOf(tokens).includes(name)))
      return [{ tokens, message: `${quoted(tokens)} may send some of the goods to another site.` }];

    const line = owners.get(tokens[0]!);
    const namesFirm = terms.some((term, at) => hasLegalForm(term) && is(terms[at - 1], "unknown"));
    const isKnown =
      (line && continues(line, row, tokens)) ||
      namesOnlyGoods(text, line !== undefined) ||
      namesPartOfSite(tokens) ||
      isRecord(tokens, terms) ||
      (!maySetApart(text, terms) &&
        !mayBeLine(text, terms, layout) &&
        readsAsHarmless({ tokens, terms }, layout.scanned, "likely"));
    if (isKnown && !namesFirm && !text.endsWith(":")) return [];
    const message = `${quoted(tokens)} stands among the lines. Were the goods under it delivered here, on this note?`;
    return [
      { tokens, message, passable: namesFirm ? undefined : { text: `Among the lines: ${text}`, passes: 1 } },
    ];
  });
}
