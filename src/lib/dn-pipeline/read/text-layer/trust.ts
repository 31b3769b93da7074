import { areaOf, centreOf, contains, shareInside } from "../box";
import type { Box, Word } from "../reading";
import { sum } from "../statistics";
import type { Drawing, Letter, Shape } from "./drawing";

/** Control codes, private codes and the mark for a letter that could not be decoded. */
const NONSENSE = /[\p{Cc}\p{Co}\p{Cn}\uFFFD]/u;
/** Business papers in the languages that goodsin reads hardly get by without one of these. */
const COMMON =
  /\b(the|and|of|to|for|date|page|total|order|note|ltd|und|der|die|von|datum|seite|gmbh|de|du|et|la|le|el|del|fecha|di|data|van|het)\b|deliver|liefer|livr|lever/i;
/** More filled outlines than a logo and a bar code need: some of the text has been turned to shapes. */
const MOST_OUTLINES = 250;

/** Leaves out what is unpainted, clipped away, painted over, or the colour of what lies behind it. */
export function visibleLetters({ letters, shapes }: Drawing): Letter[] {
  const fills = shapes.filter(({ kind }) => kind !== "line" && kind !== "curve");
  return letters.filter((letter) => {
    if (letter.text.trim() === "") return true;
    const centre = centreOf(letter.box);
    if (letter.colour === null || !contains(letter.clip, centre)) return false;
    const here = fills.filter(({ box }) => contains(box, centre));
    const hides = (shape: Shape): boolean =>
      shape.kind === "panel" &&
      shape.order > letter.order &&
      !shape.annotation &&
      shareInside(letter.box, shape.box) > 0.6;
    if (here.some(hides)) return false;
    const behind = here.findLast(({ order }) => order < letter.order);
    return behind?.kind === "blot" || (behind?.colour ?? "#ffffff") !== letter.colour;
  });
}

/** Whether these words are all that the page shows, and are what it shows. */
export function isTrusted(words: Word[], visible: Letter[], drawing: Drawing, page: Box): boolean {
  const outlines = drawing.shapes.filter(({ kind, box }) => kind === "blot" && box.height < 20);
  const hidden = drawing.letters.length - visible.length;
  return (
    !drawing.layered &&
    hidden < visible.length &&
    outlines.length <= MOST_OUTLINES &&
    readsAsSense(words) &&
    !drawing.shapes.some((shape) => shape.kind === "image" && mayChangeText(shape, visible, page))
  );
}

/** An image over the text may hide it, and a large one with little text on it may be the note itself. */
function mayChangeText(image: Shape, letters: Letter[], page: Box): boolean {
  const within = letters.filter(({ box, text }) => text.trim() && shareInside(box, image.box) > 0.3);
  if (within.some(({ order }) => order < image.order)) return true;
  const share = areaOf(image.box) / areaOf(page);
  return share > 0.18 && within.length < 200 * share;
}

function readsAsSense(words: Word[]): boolean {
  const texts = words.map(({ text }) => text);
  // One odd sign standing alone is a bullet or a tick box from a symbol font.
  const odd = texts.filter((text) => NONSENSE.test(text));
  if (odd.some((text) => text.length > 1) || odd.length > texts.length / 5) return false;
  const all = texts.join(" ");
  const count = (pattern: RegExp): number => all.normalize("NFD").match(pattern)?.length ?? 0;
  const letters = count(/\p{L}/gu);
  const plain = sum(texts.map((text) => Number(/^[\p{L}\d\p{P}\p{Sc}+×°²³|]*$/u.test(text))));
  return COMMON.test(all) && count(/[aeiouy]/gi) > letters / 4 && plain > texts.length * 0.85;
}
