import { hasMeaning } from "../../layout/labels";
import { vocabulary } from "../../layout/languages/vocabulary";
import { MAX_WORD_LENGTH } from "../../layout/page-layout";
import { countLetters } from "../../layout/text/fold";
import { boxOf, textOf, toTokens } from "../../layout/tokens";
import type { PageLayout, Token } from "../../layout/types";
import { centreOf, centreY, contains, grown } from "../../model/geometry";
import type { TermReader } from "./runs";
import { has, termsOfText, warns } from "./terms";

const MAX_WORDS = 500;
/** In letter heights. */
const SIGNATURE_REACH = 4;

/**
 * The watermarks, stamps and sideways text that say something. They lie in no row of the page. A goods-in stamp
 * changes nothing, and nor do the small letters of another sheet at a photo's edge.
 */
export function overlaysOf(layout: PageLayout, read: TermReader): Token[][] {
  const inRows = new Set(layout.rows.flatMap((row) => row.tokens.map((token) => token.word)));
  const printed = new Set([...inRows].map((word) => (word.slanted ? null : word.text)));
  const tokens = layout.reading.words
    // A word that is printed twice to look bold is in a row once.
    .filter(
      (word) =>
        !inRows.has(word) && word.text.length <= MAX_WORD_LENGTH && (word.slanted || !printed.has(word.text)),
    )
    .slice(0, MAX_WORDS)
    .flatMap(toTokens);
  const groups: Token[][] = [];
  for (const token of tokens) {
    const reach = grown(token.box, 2 * Math.min(token.box.width, token.box.height) + 2 * layout.size);
    const group = groups.find((each) =>
      each.some((other) => contains(grown(reach, other.box.width / 2, 0), centreOf(other.box))),
    );
    if (group) group.push(token);
    else groups.push([token]);
  }
  return groups.filter((group) => {
    if (!layout.scanned)
      return warns(read(group)) || (has(read(group), "unknown", "grammar") && !isGoodsInStamp(group));
    const loud = group.filter(
      ({ text, box }) => !/\p{Ll}/u.test(text) || Math.min(box.width, box.height) > 2.5 * layout.size,
    );
    // Of a watermark, only a part may have been read.
    const clear = loud.filter(
      ({ word, box }) =>
        word.confidence >= 0.9 && countLetters(word.text) >= (box.height > 4 * layout.size ? 4 : 5),
    );
    const isLarge = clear.some(({ box }) => Math.min(box.width, box.height) > 1.5 * layout.size);
    // Clear letters are taken as read: the start of a status may be one letter from a harmless word.
    const isUnknown = clear.some(
      (token) => !has(read([token]), "party") && has(termsOfText(token.text), "unknown"),
    );
    return (
      warns(read(loud)) || (isLarge && isUnknown && !isGoodsInStamp(group) && !isSignedName(group, layout))
    );
  });
}

/** A name that is written aslant beside a place for a signature. A stamp has capitals, or is far larger. */
function isSignedName(tokens: Token[], { labels, size }: PageLayout): boolean {
  const box = boxOf(tokens);
  return (
    /^(\p{Lu}\.? ?){0,2}\p{Lu}\p{Ll}+$/u.test(textOf(tokens)) &&
    box.height < SIGNATURE_REACH * size &&
    labels.some(
      (label) =>
        hasMeaning(label, "signature") &&
        Math.abs(centreY(boxOf(label.tokens)) - centreY(box)) < SIGNATURE_REACH * size,
    )
  );
}

function isGoodsInStamp(tokens: Token[]): boolean {
  return tokens.some((_, at) => vocabulary().labels.match(tokens, at, true)?.meanings.includes("stamp"));
}
