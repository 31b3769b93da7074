import { distance } from "fastest-levenshtein";
import { fold } from "../../layout/text/fold";
import { textOf } from "../../layout/tokens";
import type { PageLayout, Token } from "../../layout/types";
import type { Doubt } from "../../model/fields";
import { centreOf, contains } from "../../model/geometry";
import type { RawLine } from "../lines/raw-line";
import { readsAsHarmless } from "./classifier/verdicts";
import { isHarmless } from "./harmless";
import { hasTooMuchText, leftoverDoubts, quoted, tooMuchText, type Leftover } from "./leftovers";
import { remarksIn } from "./line-text";
import { tellingCells } from "./spare-columns";
import { overlaysOf } from "./overlays";
import { isOtherOrder, pageContextOf, type Taken } from "./page-context";
import { passableOf } from "./passable";
import { passagesOf, runsOf, type TermReader } from "./runs";
import { PASSES_IF_RISKY } from "./stationery";
import { tableAsides } from "./table-asides";
import { termsOf, warns } from "./terms";
import { isPassedName } from "./warning-in-name";

/** Doubts about every run of text on a page that was not taken and is not known to be harmless. */
export function unexplainedText(layout: PageLayout, taken: Taken): Doubt[] {
  if (hasTooMuchText(layout)) return [tooMuchText(layout)];
  const isPartyWord = partyWordTest(taken.partyNames, layout.scanned);
  const read: TermReader = (tokens) => termsOf(tokens, layout.scanned, isPartyWord);
  const isOnPage = (line: RawLine): boolean => line.layout.page === layout.page;
  const lines = taken.lines.filter(isOnPage);
  const remarks = lines
    .flatMap((line) =>
      remarksIn(line, read, (terms) => isOtherOrder(terms, layout, taken)).map((remark) => ({
        ...remark,
        line,
      })),
    )
    .filter(({ line, warnings }) => !warnings.length || !isPassedName(line, taken.lessons));

  const leftovers: Leftover[] = [
    ...overlaysOf(layout, read).map((tokens) => ({
      tokens,
      message: `${quoted(tokens)} is stamped or printed across the page.`,
      passable: warns(read(tokens)) ? undefined : { text: textOf(tokens), passes: PASSES_IF_RISKY },
    })),
    ...remarks.map(({ tokens, warnings, isPassable, line }) => ({
      tokens,
      passable: isPassable ? { text: textOf(tokens), passes: 1 } : undefined,
      message: `A line carries a remark: ${quoted(tokens)}.`,
      about: { line: taken.lines.indexOf(line), ...(warnings.length ? { warnings } : {}) },
    })),
    ...tellingCells(lines, read)
      .filter(({ tokens }) => !remarks.some((remark) => remark.tokens.includes(tokens[0]!)))
      .map(({ heading, tokens, mayBePart, hasWords, countsGoods }) => ({
        tokens: [...heading, ...tokens],
        message: `${heading.length ? `The column ${quoted(heading)}` : "A column with no heading"} holds ${quoted(tokens)}, which was not understood.`,
        passable:
          countsGoods || warns(read(heading))
            ? undefined
            : {
                text: textOf([...heading, ...(hasWords ? tokens : [])]),
                passes: mayBePart ? PASSES_IF_RISKY : 1,
              },
      })),
    ...loosePassages(layout, taken, [...lines, ...taken.copiedLines.filter(isOnPage)], read),
  ];
  // A leftover that a person could pass as stationery must not hide an aside in the same words.
  const overlap = (a: Leftover, b: Leftover): boolean => a.tokens.some((token) => b.tokens.includes(token));
  const passesOf = ({ passable }: Leftover): number =>
    passable ? Math.min(passable.passes, PASSES_IF_RISKY) : Infinity;
  const asides = tableAsides(layout, taken, read).filter(
    (aside) => !leftovers.some((other) => passesOf(other) >= passesOf(aside) && overlap(aside, other)),
  );
  const others = leftovers.filter((other) => !asides.some((aside) => overlap(aside, other)));
  return leftoverDoubts([...asides, ...others], layout, taken.lessons);
}

function partyWordTest(names: string[], scanned: boolean): (key: string) => boolean {
  const words = new Set(
    names.flatMap((name) => {
      const parts = name.split(/[\s,/-]+/).map(fold);
      // A reader may lose the space between two words.
      return [fold(name), ...parts, ...(scanned ? parts.slice(1).map((part, at) => parts[at] + part) : [])];
    }),
  );
  const long = scanned ? [...words].filter((word) => word.length >= 6) : [];
  return (key) =>
    key.length > 2 && (words.has(key) || (key.length >= 5 && long.some((word) => distance(word, key) <= 1)));
}

function loosePassages(layout: PageLayout, taken: Taken, lines: RawLine[], read: TermReader): Leftover[] {
  const inLines = new Set(lines.flatMap((line) => line.tokens));
  const boxes = [taken.supplier, taken.order, ...taken.fields].flatMap((field) =>
    field?.page === layout.page ? [field.box] : [],
  );
  const isInField = (token: Token): boolean => boxes.some((box) => contains(box, centreOf(token.box)));
  const runs = runsOf(
    layout,
    (token) => inLines.has(token) || taken.tokens.has(token) || isInField(token),
    read,
  );
  const page = pageContextOf(layout, runs, taken);
  return passagesOf(runs, read)
    .filter((passage) => !isHarmless(passage, page))
    .flatMap((passage): Leftover[] => {
      const passable = passableOf(passage, page);
      const asksOnce = passable?.passes === 1 || (passable?.isFixed && passable.passes < Infinity);
      if (asksOnce && readsAsHarmless(passage, layout.scanned, "surely")) return [];
      const message = `${quoted(passage.tokens)} was not understood. Does it change what was delivered, or what is owed?`;
      return [{ tokens: passage.tokens, message, passable }];
    });
}
