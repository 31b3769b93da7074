/** Text that says nothing: dirt, a page's number, a signature and its name. */
import { hasMeaning } from "../../layout/labels";
import { isHandwritten, textOf } from "../../layout/tokens";
import { isBanner, type PageContext } from "./page-context";
import { isStacked, type Passage, type Run } from "./runs";
import { has, is, warns } from "./terms";

/** A lone character with nothing beside it, away from the goods, is dirt or a part of a logo. */
export function isSpeck(passage: Passage, page: PageContext): boolean {
  const [token, second] = passage.tokens;
  const isLone = !second && token!.key.length === 1 && !token!.word.handwritten;
  // The I of a caption that is printed letter under letter reads as a 1.
  const { above, below } = passage.runs[0]!;
  const isInUprightWord = [above, below].every((run) => /^\p{Lu}$/u.test(textOf(run?.cell.tokens ?? [])));
  return (
    page.layout.scanned &&
    isLone &&
    (page.isInLetterhead(passage) ||
      page.isAtFoot(passage) ||
      token!.second !== token!.text ||
      isInUprightWord)
  );
}

export const isPageNumber = (passage: Passage, page: PageContext): boolean =>
  /^[- ]*\d\d?( ?\/ ?\d\d?)?[- .]*$/.test(textOf(passage.tokens)) &&
  (page.isAtFoot(passage) || page.isInLetterhead(passage));

/** A scrap that the reader was unsure of, or a signature that it took for letters. */
export function isScrawl(passage: Passage, page: PageContext): boolean {
  const { tokens, terms } = passage;
  if (!page.layout.scanned) return false;
  const isBySignature = page.isBySignature(passage) && !page.isAmongGoods(passage);
  const written = tokens.filter(({ word }) => word.handwritten).map(({ text }) => text);
  // A signature may cross the printed words of its box.
  const own =
    isBySignature && written.length
      ? terms.filter((term) => written.includes(term.text) || is(term, "unknown", "grammar"))
      : terms;
  const words = tokens.filter(({ key }) => key.length > 1);
  const isRemark =
    words.length > 1 &&
    (own.some((term) => is(term, "grammar", "nothing") && written.includes(term.text)) ||
      words.some(
        (token) => token.word.handwritten && /^\p{Ll}{4}/u.test(token.text) && page.namesGoods(token),
      ));
  const isClearPhrase =
    tokens.length > 1 &&
    tokens.every(({ word, text, second }) => word.confidence > 0.9 && second === text) &&
    terms.some((term) => is(term, "unknown") && /^\p{Ll}{4}/u.test(term.text));
  if (isRemark || isClearPhrase) return false;
  if (isHandwritten(tokens) || isBySignature) return own.filter((term) => term.text.length > 2).length <= 2;
  const longest = page.isAmongGoods(passage) ? 2 : 4;
  return (
    tokens.every(({ word, key }) => word.confidence < 0.6 || key.length <= longest) && tokens.length <= 2
  );
}

/** A signature's loops, in which a reader saw digits and was unsure of them. A count has a caption of its own. */
export function isFlourish(passage: Passage, page: PageContext): boolean {
  const { tokens, terms, size } = passage;
  const { below, left, above } = passage.runs[0]!;
  const isForSignature = (caption: Run | undefined): boolean =>
    caption !== undefined &&
    Math.abs(caption.cell.at.y - passage.runs[0]!.cell.at.y) < 3 * size &&
    !has(caption.terms, "count", "figure") &&
    !warns(caption.terms) &&
    page.layout.labels.some(
      (label) =>
        hasMeaning(label, "signature", "stamp") &&
        (label.cell === caption.cell ||
          (label.cell.row === caption.cell.row && has(caption.terms, "naming"))),
    );
  return (
    page.layout.scanned &&
    tokens.length <= 2 &&
    tokens.every(({ word }) => word.confidence < 0.6 && word.second !== word.text) &&
    (isHandwritten(tokens) || size > 2 * page.bodySize) &&
    !terms.some(({ unit }) => unit) &&
    (left ? [left] : [below, above]).some(isForSignature)
  );
}

/** "K Tindle", or a name of two or three words by a place for a signature or over a job title. */
export function isSignatory(passage: Passage, page: PageContext): boolean {
  const { left, below } = passage.runs[0]!;
  // A reader may part an initial from its surname.
  const initial = left && /^\p{Lu}\.$/u.test(textOf(left.tokens)) ? left.tokens : [];
  const text = textOf([...initial, ...passage.tokens]);
  if (/^(\p{Lu}\.? ){1,2}\p{Lu}[\p{L}'-]+$/u.test(text)) return true;
  const isShouted = isBanner(passage, page) && !/\p{Ll}/u.test(text);
  const isName = /^(\p{Lu}\S* ){1,2}\p{Lu}\S*$/u.test(text) && !text.includes(":");
  const isOverPost =
    below &&
    isStacked(passage.runs[0]!, below) &&
    below.terms.length > 1 &&
    below.terms.every((term) => is(term, "naming")) &&
    !below.right &&
    !below.left;
  return (page.isBySignature(passage) || isOverPost === true) && isName && !isShouted;
}
