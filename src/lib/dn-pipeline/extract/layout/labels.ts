import type { Box } from "../../read/reading";
import { vocabulary, type LabelMeaning } from "../languages/vocabulary";
import { countLetters, hasDigit } from "../text/fold";
import type { Match, Phrasebook } from "../text/phrasebook";
import { bottom, centreX, centreY, overlapX, overlapY, right } from "./geometry";
import { sizeOf, type Cell } from "./rows";
import type { Layout } from "./sheet";
import { placeOf, textOf, type Token } from "./tokens";

/** Words that may be a label's value. The lower the cost, the likelier. */
export interface Place {
  tokens: Token[];
  side: "inline" | "right" | "below";
  cost: number;
}

export interface Label {
  meanings: LabelMeaning[];
  tokens: Token[];
  at: Box;
  cell: Cell;
  /** False where it stands within running text. */
  leads: boolean;
  places: Place[];
  /** The place with a figure in it that is this label's and no other's. */
  value: Place | null;
}

export function means(label: Label, ...meanings: LabelMeaning[]): boolean {
  return meanings.some((meaning) => label.meanings.includes(meaning));
}

/** The labels of a page, each with its value: after it, to its right or below it. */
export function findLabels(layout: Layout, taught?: Phrasebook<LabelMeaning>): Label[] {
  const inCells = new Map(layout.cells.map((cell) => [cell, labelsIn(cell, layout.scanned, taught)]));
  const labels = [...inCells.values()].flat();
  for (const label of labels) label.places = placesOf(label, layout, inCells);

  const claims = labels.flatMap((label) =>
    label.places.filter((place) => hasDigit(textOf(place.tokens))).map((place) => ({ label, place })),
  );
  const taken = new Set<Token>();
  for (const { label, place } of claims.sort((a, b) => a.place.cost - b.place.cost)) {
    if (label.value || taken.has(place.tokens[0]!)) continue;
    label.value = place;
    taken.add(place.tokens[0]!);
  }
  return labels;
}

function labelsIn(cell: Cell, scanned: boolean, taught?: Phrasebook<LabelMeaning>): Label[] {
  const labels: Label[] = [];
  const { tokens } = cell;
  for (let from = 0; from < tokens.length; from++) {
    const match = longer(
      taught?.match(tokens, from, scanned),
      vocabulary().labels.match(tokens, from, scanned && !vocabulary().columns.get(tokens[from]!.key).length),
    );
    if (!match) continue;
    const own = tokens.slice(from, from + match.length);
    const before = tokens[from - 1];
    const previous = labels.at(-1);
    const between = previous ? tokens.slice(tokens.indexOf(previous.tokens.at(-1)!) + 1, from) : [];
    const adjoins =
      previous !== undefined &&
      between.every((token) => !token.key) &&
      !textOf([...previous.tokens, ...between]).includes(":");
    if (
      adjoins &&
      match.meanings.some(
        (meaning) => meaning === "anyDate" || meaning === "anyNumber" || previous.meanings.includes(meaning),
      )
    ) {
      // "Order no / date" and "Lieferschein / Delivery note" are each one label.
      previous.tokens.push(...between, ...own);
      previous.at = placeOf(previous.tokens);
    } else {
      const leads =
        !before ||
        !before.key ||
        hasDigit(before.text) ||
        /[,;/]$/.test(before.text) ||
        own[0]!.text.startsWith("(");
      const isMarked = own.at(-1)!.text.endsWith(":") || match.meanings.includes("numbered");
      const namesOrder = match.meanings.includes("buyerOrder") || match.meanings.includes("anyOrder");
      const isPrefix =
        previous && between.length === 0 && own.length === 1 && /^\p{Lu}{1,3}$/u.test(own[0]!.text);
      // In "30 no. lintels" it is a unit.
      const isUnit =
        before !== undefined &&
        /^\d+$/.test(before.text) &&
        match.meanings.includes("anyNumber") &&
        !hasDigit(tokens[from + 1]?.text ?? "");
      if (
        isPrefix ||
        isUnit ||
        !(leads || isMarked || namesOrder || own.length > 1 || match.meanings.includes("deliveryTitle"))
      )
        continue;
      labels.push({
        meanings: match.meanings,
        tokens: own,
        at: placeOf(own),
        cell,
        leads,
        places: [],
        value: null,
      });
    }
    from += match.length - 1;
  }
  return labels;
}

function longer(
  taught: Match<LabelMeaning> | null | undefined,
  known: Match<LabelMeaning> | null,
): Match<LabelMeaning> | null {
  return taught && taught.length >= (known?.length ?? 0) ? taught : known;
}

function placesOf(label: Label, layout: Layout, inCells: Map<Cell, Label[]>): Place[] {
  const { cell } = label;
  const siblings = inCells.get(cell)!;
  const next = siblings[siblings.indexOf(label) + 1];
  const end = next ? cell.tokens.indexOf(next.tokens[0]!) : cell.tokens.length;
  const inline = trimmed(cell.tokens.slice(cell.tokens.indexOf(label.tokens.at(-1)!) + 1, end));
  const places: Place[] = inline.length ? [{ tokens: inline, side: "inline", cost: 0 }] : [];
  const isAside = inline.length <= 2 && !hasDigit(textOf(inline).replace(/m[23]/i, ""));
  if (!isAside) return places;

  const size = sizeOf(label.tokens);
  const hasColon = textOf(cell.tokens).endsWith(":");
  const offer = (other: Cell, side: Place["side"], cost: number): void => {
    const tokens = valueTokens(other, inCells.get(other)!);
    const opensWithWord =
      tokens.length > 1 && !hasDigit(tokens[0]!.text) && countLetters(tokens[0]!.text) > 3;
    if (tokens.length)
      places.push({ tokens, side, cost: cost + (opensWithWord ? 1.2 : 0) + (inline.length ? 1 : 0) });
  };
  const beside = next ? undefined : cellRightOf(cell, layout);
  if (beside) {
    const isLed = hasColon || beside.tokens[0]!.text === ":";
    offer(beside, "right", (isLed ? 0.5 : 1) + (beside.at.x - right(cell.at)) / (20 * size));
  }
  const under = cellBelow(label.leads ? label.at : cell.at, cell.row, layout);
  if (under) {
    const offset = Math.min(
      ...[(box: Box) => box.x, centreX, right].map((edge) => Math.abs(edge(under.at) - edge(cell.at))),
    );
    const gap = Math.max(0, under.at.y - bottom(label.at));
    const own =
      siblings.length > 1 && label.leads
        ? under.tokens.filter((token) => right(token.at) > label.at.x)
        : under.tokens;
    const part = own.length === under.tokens.length ? under : null;
    const cost = 1.1 + gap / (4 * size) + Math.min(0.6, offset / (6 * size));
    if (part) offer(part, "below", cost);
    else if (own.length) places.push({ tokens: own, side: "below", cost });
  }
  return places;
}

function trimmed(tokens: Token[]): Token[] {
  const first = tokens.findIndex((token) => token.key && token.text !== "#");
  return first < 0 ? [] : tokens.slice(first);
}

/** A cell's words up to its first label. "PO 26 0536" under a label is a value, though "PO" is a label too. */
function valueTokens(cell: Cell, labels: Label[]): Token[] {
  const isPrefix = (label: Label): boolean =>
    /^\p{Lu}{1,3}$/u.test(textOf(label.tokens)) && cell.tokens.length > 1;
  const [first] = labels.filter(
    (label, index) =>
      index > 0 || !isPrefix(label) || !means(label, "buyerOrder", "noteNumber", "deliveryTitle"),
  );
  return trimmed(first ? cell.tokens.slice(0, cell.tokens.indexOf(first.tokens[0]!)) : cell.tokens);
}

export function cellRightOf(cell: Cell, layout: Layout): Cell | undefined {
  return layout.rows
    .slice(Math.max(0, cell.row - 1), cell.row + 2)
    .flatMap((row) => row.cells)
    .filter(
      (other) => other !== cell && other.at.x > centreX(cell.at) && other.tokens.some((token) => token.key),
    )
    .filter(
      (other) =>
        other.row === cell.row ||
        overlapY(other.at, cell.at) > 0.5 * Math.min(other.at.height, cell.at.height),
    )
    .sort((a, b) => a.at.x - b.at.x)[0];
}

/** The first cell under a box, within `reach` lines of it. */
export function cellBelow(at: Box, row: number, layout: Layout, reach = 3): Cell | undefined {
  const size = Math.max(layout.size, Math.min(at.height, 1.5 * layout.size));
  for (let index = row + 1; index < layout.rows.length; index++) {
    const below = layout.rows[index]!;
    if (below.y - below.size / 2 - bottom(at) > reach * Math.max(size, Math.min(below.size, 1.5 * size)))
      return undefined;
    const under = below.cells.filter(
      (other) => overlapX(other.at, at) > -0.3 * size && centreY(other.at) > bottom(at),
    );
    if (under.length) return under.sort((a, b) => overlapX(b.at, at) - overlapX(a.at, at))[0];
  }
  return undefined;
}
