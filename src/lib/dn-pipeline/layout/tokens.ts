import type { Box, Word } from "../model/page-reading";
import { fold } from "./text/fold";
import { unionOf } from "../model/geometry";
import type { Token } from "./types";

/** Ticks, bullets, rules and dotted leaders, none of which says anything. */
const CLUTTER = /[√✓✔☑☐□•●▪■|¦]+|[._…]{3,}|_+|[-=*~]{3,}/g;
/** Where a label ends within a word: "Date:3/11/26", "No.2355", "number/Date", "8041/26.10.2026". */
const SEAM =
  /(?<=[\p{L}.#°]:)(?=.)|(?<=^:)(?=.)|(?<=(?:^|[-.\p{Ll}])(?:No|NO|Nr|NR|no|nr)\.|^[Nn][°º]\.?)(?=[\p{Lu}\d].*\d)|(?<=\p{L}{2}\.?\/)(?=\p{L}\p{Ll}{2}|DAT)|(?<=\p{Ll}{2}|DATE)(?=\d\d?[./-]\d\d?[./-]\d{2,4}$)|(?<=\d\/)(?=\d\d[.-]\d\d[.-]\d{2,4}$)/u;

export function toTokens(word: Word): Token[] {
  const tokens = split(word);
  if (word.second === undefined) return tokens;
  const seconds = tokens.length > 1 ? split({ ...word, text: word.second }) : [];
  const isAligned = word.second.length === word.text.length;
  return tokens.map((token, at) => {
    const start = word.text.indexOf(token.text);
    if (seconds.length === tokens.length) return { ...token, second: seconds[at]!.text };
    return {
      ...token,
      second:
        tokens.length > 1 && isAligned && start >= 0
          ? word.second!.slice(start, start + token.text.length)
          : word.second,
    };
  });
}

function split(word: Word): Token[] {
  const text = word.text.replace(/[−–—‐‑]/g, "-").replace(CLUTTER, (clutter) => " ".repeat(clutter.length));
  const tokens: Token[] = [];
  const letterWidth = word.box.width / text.length;
  for (const run of text.matchAll(/\S+/g)) {
    let start = run.index;
    for (const part of run[0].split(SEAM)) {
      const box = { ...word.box, x: word.box.x + start * letterWidth, width: part.length * letterWidth };
      tokens.push({
        text: part,
        key: fold(part),
        at: box,
        box,
        word,
        part: tokens.length,
        glued: start > run.index && !/\p{L}/u.test(text[start - 1]!),
      });
      start += part.length;
    }
  }
  return tokens;
}

export function textOf(tokens: readonly Token[]): string {
  return tokens.map((token, index) => (index && !token.glued ? " " : "") + token.text).join("");
}

export function keyOf(tokens: readonly Token[]): string {
  return tokens.map((token) => token.key).join("");
}

export function levelBoxOf(tokens: readonly Token[]): Box {
  return unionOf(tokens.map((token) => token.at));
}

export function boxOf(tokens: readonly Token[]): Box {
  return unionOf(tokens.map((token) => token.box));
}

/** Six words or more, mostly of letters, that end as a sentence does. */
export function isSentence(tokens: readonly Token[]): boolean {
  const words = tokens.filter(({ text }) => /^\p{L}+[.,!]?$/u.test(text));
  return words.length >= 6 && /\p{L}{3}[.!]$/u.test(textOf(tokens));
}

export function isHandwritten(tokens: readonly Token[]): boolean {
  return tokens.filter((token) => token.word.handwritten).length * 2 > tokens.length;
}

/** The tokens that make up the characters from `start` to `end` of their `textOf`. */
export function tokensBetween(tokens: readonly Token[], start: number, end: number): Token[] {
  let offset = 0;
  return tokens.filter((token, index) => {
    const from = offset + (index && !token.glued ? 1 : 0);
    offset = from + token.text.length;
    return from < end && offset > start;
  });
}
