/** On how many notes a person must pass some text before it counts as the supplier's stationery. */
import { hasMeaning } from "../../layout/labels";
import { isHandwritten, textOf } from "../../layout/tokens";
import { isCountUnit } from "../lines/figure";
import { isFilledIn, looseFigures, seemsHarmless } from "./harmless";
import { deniesDelivery, opensWithReport } from "./hidden-remarks";
import type { Leftover } from "./leftovers";
import { isBanner, isSmallType, type PageContext } from "./page-context";
import type { Passage, Run } from "./runs";
import { countsGoods, reportsOnGoods } from "./reports";
import { hasCue, isAboutOneDay, namesLine, points } from "./sentence-cues";
import { mayBePartOf, PASSES_IF_RISKY, stationeryKey } from "./stationery";
import { has, namesRemarks, warns } from "./terms";

/** A warning in a sentence this long may be a condition of sale. In a shorter one it is about this delivery. */
const LEGAL_WORDS = 10;
const NOTICE_WORDS = 5;
/** Fewer words with a warning among them, such as "Short delivery", are a mark on this note. */
const CAPTION_WORDS = 4;

/** Undefined where the text is never stationery. */
export function passableOf(passage: Passage, page: PageContext): Leftover["passable"] {
  const { terms, tokens } = passage;
  if (isHandwritten(tokens) || deniesDelivery(passage)) return undefined;
  const [{ above, left }] = passage.runs as [Run];
  // A figure by itself is known again by its caption.
  const caption = stationeryKey(textOf(tokens)) ? undefined : (above ?? left);
  if ([above, left].some((other) => caption && other && warns(other.terms))) return undefined;
  const text = textOf([...(caption?.cell.tokens ?? []), ...tokens]);
  if (seemsHarmless(passage, page)) return { text, passes: namesLine(tokens) ? PASSES_IF_RISKY : 1 };
  const passes = warns(terms) || reportsOnGoods(passage, page) ? passesOfWarning : passesOfWords;
  const found = passes(passage, page);
  return found && { text, ...found };
}

type Passes = Omit<NonNullable<Leftover["passable"]>, "text">;

const isProse = (passage: Passage, page: PageContext): boolean =>
  passage.tokens.length >= NOTICE_WORDS && !page.isAmongGoods(passage);

/** A sentence that is set as conditions of sale are, and that counts no goods. */
function isSetAsCondition(passage: Passage, page: PageContext): boolean {
  const { terms, tokens, paragraph } = passage;
  const isPriceLimit = hasCue(tokens, "limit") && /[£€$%]/.test(textOf(tokens));
  return (
    isProse(passage, page) &&
    !isBanner(passage, page) &&
    !terms.some(({ unit }) => isCountUnit(unit ?? null)) &&
    (isSmallType(passage, page) ||
      ((has(paragraph, "condition", "advice") || page.isInFrame(passage) || isPriceLimit) &&
        !isAboutOneDay(passage)))
  );
}

/** "Vehicle type", under which "8 wheeler" counts nothing. */
const takesName = (caption: Run | undefined): boolean =>
  caption !== undefined &&
  has(caption.terms, "naming") &&
  !has(caption.terms, "figure", "reference", "unknown") &&
  !namesRemarks(caption.tokens) &&
  caption.tokens.length === caption.cell.tokens.length;

function passesOfWords(passage: Passage, page: PageContext): Passes {
  const { terms } = passage;
  // Beside goods in tonnes, 400 kg is a small part.
  const isMeasured = !page.units.length || !page.units.every(isCountUnit);
  const isRisky = looseFigures(passage, page).some(
    ({ values, unit }) =>
      has(terms, "period") ||
      (unit && (isMeasured || isCountUnit(unit))) ||
      mayBePartOf(values!, page.quantities),
  );
  // Figures that count no goods and no time, as in an offer or a safety notice. "At least 3 packs" sets a limit.
  const setsLimit = hasCue(passage.tokens, "limit") && !isAboutOneDay(passage);
  const isNotice =
    isProse(passage, page) && (setsLimit || (!has(terms, "period") && !terms.some(({ unit }) => unit)));
  const [{ above, left }] = passage.runs as [Run];
  const isNamed = [above, left].some(takesName) && !terms.some(({ unit }) => unit);
  // A title is printed large, and is no banner.
  const isTitle = page.layout.labels.some(
    (label) => hasMeaning(label, "deliveryTitle") && passage.tokens.includes(label.tokens[0]!),
  );
  return {
    passes: isRisky || isBanner(passage, page) ? PASSES_IF_RISKY : 1,
    isFixed:
      isNotice ||
      isNamed ||
      (isTitle && !isRisky) ||
      page.isInFrame(passage) ||
      isSetAsCondition(passage, page),
  };
}

function passesOfWarning(passage: Passage, page: PageContext): Passes | undefined {
  const { terms, tokens, runs } = passage;
  // The caption of a box is the same whatever has been put in it.
  if (tokens.length < LEGAL_WORDS && isFilledIn(runs[0]!)) return undefined;
  const isCounted = opensWithReport(passage) || countsGoods(passage, page);
  const isReport = has(terms, "status", "narrative") || reportsOnGoods(passage, page);
  const isInFooter = isSmallType(passage, page) && page.isInFrame(passage) && !points(passage);
  if ((isInFooter || !isReport) && !isCounted && isSetAsCondition(passage, page))
    return { passes: looseFigures(passage, page).length ? Infinity : PASSES_IF_RISKY, isFixed: true };

  const isLong = tokens.length >= LEGAL_WORDS;
  const isMild = tokens.length > 1 && !has(terms, "status", "charge", "narrative") && !isCounted;
  const mayBePrinted =
    (isMild || (isLong && !isBanner(passage, page))) &&
    !looseFigures(passage, page).length &&
    !page.isAmongGoods(passage);
  const isFixed = isLong
    ? has(passage.paragraph, "condition") && page.isInFrame(passage)
    : tokens.length >= CAPTION_WORDS && !isReport && !isAboutOneDay(passage) && !tokens.some(page.namesGoods);
  return mayBePrinted ? { passes: PASSES_IF_RISKY, isFixed } : undefined;
}
