/** Remarks about this delivery that are made of harmless words, or that stand in a harmless place. */
import { vocabulary } from "../../layout/languages/vocabulary";
import { fold } from "../../layout/text/fold";
import { boxOf } from "../../layout/tokens";
import type { PageLayout } from "../../layout/types";
import { centreY, overlapX } from "../../model/geometry";
import type { Box } from "../../model/page-reading";
import type { Passage } from "./runs";
import { has, is, termsOf, warns, type Term } from "./terms";

/** Shorter forms, as in "Del no", label a number. */
const MIN_VERB_LETTERS = 6;

function saysCame(term: Term | undefined): boolean {
  const word = fold(term?.text.split(" ").at(-1) ?? "");
  const roles = vocabulary().columns.get(word);
  return word.length >= MIN_VERB_LETTERS && (roles.includes("delivered") || roles.includes("received"));
}

/** "No goods received", "Delivered: none" or "Accepted 0". */
export function deniesDelivery({ terms, runs: [run] }: Passage): boolean {
  const all = terms.length === 1 ? [...(run!.left?.terms ?? []), ...terms] : terms;
  if (all.length > 5 || warns(all) || has(all, "condition", "figure") !== all.some(isZero)) return false;
  const isNone = (term: Term): boolean => isZero(term) || (is(term, "nothing") && !/^no\.$/i.test(term.text));
  return (
    ((isNone(all.at(-1)!) || all.at(-1)!.text === "N") && saysCame(all.at(-2))) ||
    (isNone(terms[0]!) && terms.slice(1).some(saysCame))
  );
}

export const isZero = (term: Term): boolean => term.values?.every((value) => value === 0) ?? false;

/** "Sand refused, ring if in doubt": the rule or the advice is an afterthought, and the first clause tells what happened. */
export function opensWithReport({ tokens }: Passage): boolean {
  const end = tokens.findIndex(({ text }) => /[,;]$|^[-–—]$/.test(text));
  if (end < 1) return false;
  const [first, rest] = [termsOf(tokens.slice(0, end + 1), false), termsOf(tokens.slice(end + 1), false)];
  return (
    first.length > 1 && has(first, "event") && !has(first, "condition") && is(rest[0], "condition", "advice")
  );
}

/** "No load" or "No crane, went home", but not "No forklift on site", which is advice, or "No of pallets". */
export function negates({ terms }: Passage): boolean {
  return terms.some((term, at) => {
    const next = terms[at + 1];
    if (!next || !is(term, "nothing") || !/^\p{L}+$/u.test(term.text) || !/^\p{Ll}{3}/u.test(next.text))
      return false;
    // "No deliveries before 8.30" gives a site's hours.
    if (
      terms
        .slice(at)
        .some((each) => is(each, "period") || (is(each, "reference") && /\d[.:]\d\d|\d[ap]m/.test(each.text)))
    )
      return false;
    return !is(next, "advice") || has(terms.slice(at), "unknown");
  });
}

/** Whether a printed or a pen's tick stands in the box just before or after these words. */
export function isTicked({ tokens, size }: Passage, { reading }: PageLayout): boolean {
  const caption = boxOf(tokens);
  const ticks: Box[] = [
    ...reading.words.filter(({ text }) => /^([☒☑✓✔✗✘]|[[(][xX✓✔][\])])/.test(text)),
    ...reading.penMarks.filter(({ shape }) => shape === "tick"),
  ].map(({ box }) => box);
  return ticks.some(
    (tick) => Math.abs(centreY(tick) - centreY(caption)) < size && overlapX(tick, caption) > -2 * size,
  );
}
