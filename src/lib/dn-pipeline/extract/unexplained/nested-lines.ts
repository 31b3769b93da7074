import { boxOf, levelBoxOf, textOf } from "../../layout/tokens";
import type { Token } from "../../layout/types";
import type { Doubt } from "../../model/fields";
import { centreX, rightOf } from "../../model/geometry";
import type { RawLine } from "../lines/raw-line";
import { deliversNothing } from "./line-text";

const BULLET = /^([-–—•·>+↳└]+ ?\p{L}|(or|incl?|includes|including|c\/w|of which)\b\.? )/iu;
/** In letter heights. */
const [SAME_MARGIN, INDENT] = [0.4, 0.8];

/** The words of a line's description on its first row. */
function openingOf({ description, tokens, layout }: RawLine): Token[] {
  const words = description.split(" ");
  const first = tokens.find(
    (token, at) => token.text === words[0] && (!words[1] || tokens[at + 1]?.text === words[1]),
  );
  const cell = layout.cells.find((each) => first && each.tokens[0] === first);
  return cell?.tokens ?? [];
}

/** Whether the descriptions keep to two left margins, as they would not if they were centred, and which keep to the inner. */
function indentedOf(lines: RawLine[]): RawLine[] {
  const openings = lines.map(openingOf);
  if (openings.some((tokens) => !tokens.length)) return [];
  const boxes = openings.map(levelBoxOf);
  const { size } = lines[0]!.layout;
  const isNear = (a: number, b: number): boolean => Math.abs(a - b) < SAME_MARGIN * size;
  const [outer, inner] = [boxes[0]!.x, Math.max(...boxes.map(({ x }) => x))];
  const isAligned = [centreX, rightOf].some((edge) =>
    boxes.every((box) => isNear(edge(box), edge(boxes[0]!))),
  );
  if (
    isAligned ||
    inner - outer < INDENT * size ||
    !boxes.every(({ x }) => isNear(x, outer) || isNear(x, inner))
  )
    return [];
  return lines.filter((_, at) => isNear(boxes[at]!.x, inner));
}

/**
 * Doubts about lines that are set under another, by an indent, a bullet or a number such as 1.1. They may be what a kit
 * holds or a choice of goods, and to post them as well would count them twice.
 */
export function nestedLines(all: RawLine[]): Doubt[] {
  const rows = all.filter((line) => !line.onTicket);
  return [...new Set(rows.map(({ layout }) => layout))].flatMap((layout) => {
    const lines = rows.filter((line) => line.layout === layout);
    const indented = lines[0]!.label.length ? indentedOf(lines) : [];
    const numberOf = (line: RawLine): string => textOf(line.position ?? []).replace(/\.$/, "");
    const isUnder = (line: RawLine, parent: RawLine): boolean =>
      (indented.includes(line) && !indented.includes(parent)) ||
      (BULLET.test(line.description) && !BULLET.test(parent.description)) ||
      (numberOf(parent) !== "" && numberOf(line).startsWith(`${numberOf(parent)}.`));
    return lines
      .filter(
        (line, at) =>
          line.figure &&
          !deliversNothing(line) &&
          lines.slice(0, at).some((parent) => parent.figure && isUnder(line, parent)),
      )
      .map((line): Doubt => ({
        reason: "row_not_understood",
        message: "This line is set under another, and may be a part of it. Remove it unless it came as well.",
        page: line.layout.page,
        box: boxOf(line.tokens),
        line: all.indexOf(line),
      }));
  });
}
