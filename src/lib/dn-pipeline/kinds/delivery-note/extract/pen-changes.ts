import { shorten } from "@/lib/text";
import { mentions } from "../../../layout/markers";
import { letterHeightOf } from "../../../layout/rows";
import { findDates } from "../../../layout/text/dates";
import { fold, hasDigit } from "../../../layout/text/fold";
import { boxOf, isHandwritten, textOf, tokensBetween, toTokens } from "../../../layout/tokens";
import type { PageLayout, PageCell, Token } from "../../../layout/types";
import type { Doubt } from "../../../model/fields";
import { bottomOf, centreY, overlaps, rightOf, unionOf } from "../../../model/geometry";
import type { Box } from "../../../model/page-reading";
import { bestOf } from "../../../model/statistics";
import type { RawLine } from "../../../extract/lines/raw-line";
import { isPassedName, nameWithWarning } from "../../../extract/unexplained/warning-in-name";
import { strayWriting } from "../../../extract/unexplained/stray-writing";
import type { Lesson } from "../../../model/lessons";
import { strikes, touches } from "../../../extract/pen-marks";
import { splitFigure } from "../../../extract/lines/figure";

/** What a pen changed: a quantity, a whole line, or the delivery by a remark. Ticks, signatures and stamps change nothing. */
export function penChanges(layout: PageLayout, lines: RawLine[], lessons: Lesson[]): Doubt[] {
  const doubts: Doubt[] = [];
  const doubt = (message: string, box: Box, line?: number): void => {
    // A stroke and the figure beside it are one change, and its box lights all of its ink.
    const earlier = line === undefined ? undefined : doubts.find((other) => other.line === line);
    if (earlier) earlier.box = unionOf([earlier.box!, box]);
    else
      doubts.push({
        reason: "handwritten_change",
        message,
        page: layout.page,
        box,
        ...(line === undefined ? {} : { line }),
      });
  };
  const own = new Set(lines.flatMap((line) => line.tokens));
  const remarks = layout.cells
    .map((cell) =>
      cell.tokens.filter(
        (token) => (token.word.handwritten || isHandwrittenComplaint(cell, layout)) && !own.has(token),
      ),
    )
    .filter((tokens) => tokens.length);

  for (const [at, line] of lines.entries()) {
    if (line.layout.page !== layout.page) continue;
    const figure = line.figure && boxOf(line.figure.tokens);
    for (const mark of layout.reading.penMarks) {
      if (mark.shape === "stroke" && strikes(mark.box, line.tokens))
        doubt("A pen has struck through this line.", mark.box, at);
      else if (mark.shape !== "tick" && figure && !isHandwritten(line.tokens) && touches(mark.box, figure))
        doubt("A pen has marked this quantity.", mark.box, at);
    }
    const isFaulty = Number(line.figure?.text) !== 0 && mentions(splitJoinedWords(line.tokens), "fault");
    const name = isFaulty ? nameWithWarning(line) : undefined;
    if (isFaulty && !isPassedName(line, lessons))
      doubts.push({
        reason: layout.scanned ? "handwritten_change" : "low_confidence",
        message: "A remark by this line says that it did not come as printed.",
        page: layout.page,
        box: boxOf(line.tokens),
        line: at,
        ...(name && { stationery: { text: name, mayBeMisread: layout.scanned } }),
      });
    if (line.figure && isHandwritten(line.figure.tokens) && !isHandwritten(line.tokens))
      doubt("This quantity is written by hand on a printed line.", boxOf(line.figure.tokens), at);
  }
  for (const tokens of remarks) {
    const box = boxOf(tokens);
    const beside = lines.filter((line) => line.layout.page === layout.page && isBeside(box, line));
    const line = bestOf(
      beside,
      (each) => -Math.abs(centreY(boxOf(each.figure?.tokens ?? each.tokens)) - centreY(box)),
    );
    const isComplaint = complains(tokens) || isRemarkWithFigure(tokens);
    if (line && (isComplaint || hasOtherFigure(tokens, line)))
      doubt(`"${textOf(tokens)}" is written by this line.`, box, lines.indexOf(line));
    else if (isComplaint) doubt(`"${textOf(tokens)}" is written on the note.`, box);
  }
  for (const box of strayWriting(layout, lines))
    if (!doubts.some((other) => overlaps(other.box!, box)))
      doubt("Something is written here by hand, away from the signatures. Read it.", box);
  for (const { text, box } of layout.reading.comments ?? []) {
    const tokens = text.split(/\s+/).flatMap((word) => toTokens({ text: word, box, confidence: 1 }));
    // One with no figure, such as "Cancelled", is unexplained text, for which the desk offers to reject the note.
    if (hasDigit(text) && complains(tokens)) doubt(`A comment says "${shorten(text, 160)}".`, box);
  }
  const stamped = layout.reading.words.filter((word) => word.slanted && !word.handwritten).flatMap(toTokens);
  if (mentions(stamped, "fault"))
    doubts.push({
      reason: "unexplained_text",
      message: `The note is stamped "${shorten(textOf(stamped), 80)}".`,
      page: layout.page,
      box: boxOf(stamped),
    });
  return doubts;
}

function isBeside(remark: Box, line: RawLine): boolean {
  const figure = boxOf(line.figure?.tokens ?? line.tokens);
  const isTicket = line.onTicket;
  const reach = isTicket ? figure : boxOf(line.tokens);
  const isLevel =
    centreY(remark) > reach.y - figure.height && centreY(remark) < bottomOf(reach) + figure.height;
  return (
    isLevel &&
    (!isTicket ||
      (remark.x < rightOf(figure) + 6 * figure.height && rightOf(remark) > figure.x - 4 * figure.height))
  );
}

function hasOtherFigure(tokens: Token[], line: RawLine): boolean {
  const dated = findDates(textOf(tokens)).flatMap(({ start, end }) => tokensBetween(tokens, start, end));
  return tokens.some(
    (token) =>
      !dated.includes(token) &&
      hasDigit(token.text) &&
      !/\d[:/]\d|^20[23]\d$/.test(token.text) &&
      Number(splitFigure(token.text)?.text) !== Number(line.figure?.text),
  );
}

/**
 * Recognises a remark such as "2 bags left on lorry" by its shape, since its words are not in the vocabulary.
 */
function isRemarkWithFigure(tokens: Token[]): boolean {
  return (
    tokens.length >= 3 &&
    /^\d{1,3}x?$/.test(tokens[0]!.text) &&
    tokens.slice(1).every((token) => !/\d{2}[:/.]\d|20\d\d/.test(token.text))
  );
}

function complains(tokens: Token[]): boolean {
  return (
    !/^(no|nil|none)$/.test(tokens[0]!.key) &&
    (mentions(splitJoinedWords(tokens), "complaint") || mentions(splitJoinedWords(tokens), "fault"))
  );
}

/** Handwriting runs into the print beside it: "white-not rec'd". */
function splitJoinedWords(tokens: Token[]): Token[] {
  return tokens.flatMap((token) =>
    token.text.split(/[-/]|(?<=\d)(?=\p{L}{4})/u).map((text) => ({ ...token, text, key: fold(text) })),
  );
}

/** A short complaint in tall letters, or one that counts something, is a remark whether or not a reader saw a pen. */
function isHandwrittenComplaint({ tokens }: PageCell, layout: PageLayout): boolean {
  if (tokens.length > 10 || tokens[0]!.at.y < 0.25 * layout.reading.height) return false;
  const counts =
    tokens.length <= 7 &&
    /^[1-9]\d{0,2}x?$/.test(tokens[0]!.text) &&
    !/^(days?|hours?|hrs|working|only)$/.test(tokens[1]?.key ?? "");
  return (
    (counts ||
      (letterHeightOf(tokens) > 1.4 * layout.size && (layout.scanned || mentions(tokens, "fault")))) &&
    complains(tokens)
  );
}
