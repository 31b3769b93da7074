import { areaOf, centreOf, contains, grown, shareInside, unionOf } from "../../model/geometry";
import { findHandwriting } from "../pen/handwriting";
import { findOverwriting } from "../pen/overwriting";
import { findStrikeThroughs } from "../pen/strikes";
import type { Ink } from "../picture/ink";
import type { Raster } from "../picture/raster";
import type { Box, PageReading, PenMark, Word } from "../../model/page-reading";
import type { OcrEngine } from "./engine";
import { findUndetectedInk } from "./undetected-ink";
import { fitToInk, type TextLine, mergeLines, expandCore, MAX_ROW_SLOPE, splitAtColumns } from "./lines";
import { isEnoughProse, paragraphLines } from "./prose";
import { readingsAgree, rereadWithTesseract } from "./second-reading";
import { type SegmentedPage, segmentPage } from "./segment-page";
import { readWatermarks } from "./watermarks";
import { recogniseLineFully, recogniseLine, type OcrWord } from "./words";

type PageText = Pick<PageReading, "words" | "penMarks" | "unread">;

const LETTER_OR_DIGIT = /[\p{L}\d]/u;
const TICK_CHARACTERS = /^[√✓✔]+$/;
/**
 * On a page with text lines, undetected ink beyond this many patches is texture or dirt, and is not
 * recognised.
 */
const MAX_UNDETECTED_PATCHES = 200;
const HIGH_CONFIDENCE = 0.9;

/** Finds the words and pen marks of a deskewed page. `cores` are where the detector saw text. */
export async function recognisePage(
  picture: Raster,
  cores: TextLine[],
  engine: OcrEngine,
): Promise<PageText> {
  const page = segmentPage(picture, cores);
  const printed = grown(unionOf(cores.map(({ box }) => box)), page.textHeight * 4, page.textHeight);
  const isOnPage = (box: Box): boolean => cores.length > 0 && contains(printed, centreOf(box));
  const detected = engine.source === "two_readers" ? linesOf(cores, page) : [];
  const missed = findUndetectedInk(page, detected).filter(isOnPage);
  const { seen, unread } = await readLines(detected, missed, page, engine);

  const words: OcrWord[] = [];
  for (const word of removeDuplicates(seen).filter(({ text }) => !TICK_CHARACTERS.test(text))) {
    words.push(/\d/.test(word.text) ? await addSecondReading(word, page, engine) : word);
  }
  const strokes = findStrikeThroughs(words, unread, page);
  const written = new Set(findHandwriting(words, strokes, page));
  const watermarks = await readWatermarks(page, words, engine.recognise);
  const marks = (shape: PenMark["shape"], boxes: Box[]): PenMark[] =>
    boxes.map((box) => ({ box: rounded(box), shape }));
  return {
    words: [
      ...words.map((word) => asWord(word, written.has(word))),
      ...watermarks.map((word) => ({ ...word, box: rounded(word.box) })),
    ],
    penMarks: [
      ...marks("tick", [
        ...page.ticks.filter(isOnPage),
        ...seen.filter(({ text }) => TICK_CHARACTERS.test(text)).map(({ box }) => box),
      ]),
      ...marks("stroke", strokes),
      ...marks("writing", [
        ...findOverwriting(words, page),
        ...unread.filter((box) => isPenSized(box, page)),
      ]),
    ],
    unread: unread.map(rounded),
  };
}

function linesOf(cores: TextLine[], { print, textHeight }: SegmentedPage): TextLine[] {
  // Short figures in a column can be detected as one tall core. It is dropped here, and `findUndetectedInk`
  // finds them one by one.
  const lines = cores
    .filter(({ box }) => box.height < textHeight * 1.1 || box.width > box.height * 2)
    .flatMap((core) => fitToInk({ ...core, box: expandCore(core) }, print.mask) ?? []);
  // Very low lines are dropped: the remains of a tick or a speck would be read as some letter.
  return mergeLines(lines)
    .flatMap((line) => splitAtColumns(line, print.mask))
    .filter(({ box }) => box.height > textHeight * (box.width < textHeight * 1.2 ? 0.5 : 0.3));
}

async function readLines(
  detected: TextLine[],
  missed: Box[],
  page: SegmentedPage,
  engine: OcrEngine,
): Promise<{ seen: OcrWord[]; unread: Box[] }> {
  const [seen, prose, unread]: [OcrWord[], OcrWord[], Box[]] = [[], [], []];
  const paragraphs = paragraphLines(detected);
  for (const line of detected.toSorted((a, b) => a.box.y - b.box.y)) {
    const skipped = paragraphs.has(line) && isEnoughProse(prose);
    const words = skipped ? [] : await recogniseLine(line, page.print, engine);
    if (words.length === 0 && line.box.height > page.textHeight * 0.6) unread.push(line.box);
    if (paragraphs.has(line)) prose.push(...words);
    seen.push(...words);
  }
  for (const [at, box] of missed.entries()) {
    const words =
      detected.length > 0 && at >= MAX_UNDETECTED_PATCHES
        ? []
        : await recogniseLine({ box, slope: 0 }, page.print, engine);
    // Only its size suggests that this ink is text, so a reading of low confidence is not taken for a word.
    if (words.some(isConfidentText)) seen.push(...words);
    else unread.push(box);
  }
  return { seen, unread };
}

function isConfidentText({ characters }: OcrWord): boolean {
  const significant = characters.filter(
    ({ text }) => LETTER_OR_DIGIT.test(text) || TICK_CHARACTERS.test(text),
  );
  return significant.length > 0 && significant.every(({ confidence }) => confidence > 0.8);
}

/** Where two words cover the same ink, keeps the one with more confidence. */
function removeDuplicates(words: OcrWord[]): OcrWord[] {
  const kept: OcrWord[] = [];
  for (const word of words.toSorted((a, b) => b.confidence * b.text.length - a.confidence * a.text.length)) {
    const repeats = ({ box, text, slope }: OcrWord): boolean =>
      shareInside(word.box, box) > 0.7 &&
      (text.includes(word.text) || (slope === word.slope && areaOf(box) < 2 * areaOf(word.box)));
    if (!kept.some(repeats)) kept.push(word);
  }
  return words.filter((word) => kept.includes(word));
}

async function addSecondReading(
  first: OcrWord,
  { print }: SegmentedPage,
  engine: OcrEngine,
): Promise<OcrWord> {
  if (engine.source === "single_reader") {
    const second = await rereadWithTesseract(first, print.darkness, engine.tesseract, 1);
    return {
      ...first,
      second,
      confidence: readingsAgree(second, first.text) ? first.confidence : Math.min(0.4, first.confidence),
    };
  }
  const withSecond = async (word: OcrWord): Promise<OcrWord> => ({
    ...word,
    second: await rereadWithTesseract(
      word,
      print.darkness,
      engine.tesseract,
      word.confidence < 0.5 ? 1 : undefined,
    ),
  });
  if (first.confidence < HIGH_CONFIDENCE) return withSecond(await rereadWord(first, print, engine));
  const word = await withSecond(first);
  if (!first.fromFastPass || readingsAgree(word.second!, word.text)) return word;
  // The disagreement may be the fast recogniser's mistake, so the full one reads the word again.
  const again = await rereadWord(first, print, engine);
  return again.text === first.text ? { ...again, second: word.second } : withSecond(again);
}

/** Recognises one word again, cropped by itself and stretched, which often makes a cramped figure legible. */
async function rereadWord(word: OcrWord, print: Ink, engine: OcrEngine): Promise<OcrWord> {
  const [again, ...more] = await recogniseLineFully(word, print, engine, 1.15);
  const isBetter =
    again &&
    more.length === 0 &&
    again.confidence > (again.text === word.text ? word.confidence : HIGH_CONFIDENCE);
  return isBetter ? { ...again, box: word.box } : word;
}

function isPenSized(box: Box, { textHeight }: SegmentedPage): boolean {
  return box.height > textHeight * 0.9 && box.width > textHeight * 0.45 && box.width < textHeight * 20;
}

function asWord({ text, box, confidence, second, slope }: OcrWord, handwritten: boolean): Word {
  return {
    text,
    box: rounded(box),
    confidence: Math.floor(confidence * 1000) / 1000,
    ...(second === undefined ? {} : { second }),
    ...(handwritten ? { handwritten } : {}),
    ...(Math.abs(slope) > MAX_ROW_SLOPE ? { slanted: true } : {}),
  };
}

function rounded({ x, y, width, height }: Box): Box {
  return { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height) };
}
