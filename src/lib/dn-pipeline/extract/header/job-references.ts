/** Takes apart what a buyer gives a supplier to quote: an order, a job and the caller's name, in any order. */
import { around, jobMentions } from "@/lib/ledger/pure";
import { fold, hasDigit } from "../../layout/text/fold";
import { has, termsOfText, warns } from "../unexplained/terms";
import type { MasterDataIndex } from "./master-data-index";

const MAX_CALLER_WORDS = 3;
/** Fewer figures than this, once a reference is cut up, match an order by chance too easily. */
const MIN_ORDER_FIGURES = 3;

/** Whether the text is nothing, or a person's name: a few words that say nothing about the delivery. */
export function isCallerName(text: string): boolean {
  const words = text.match(/[\p{L}\p{N}]+/gu) ?? [];
  const terms = termsOfText(words.join(" "));
  // Known words that go together, as "to follow" does, are no name.
  const isPhrase = terms.length < words.length || has(terms, "grammar");
  return words.length <= MAX_CALLER_WORDS && !hasDigit(text) && !warns(terms) && !isPhrase;
}

/** The one piece that has figures, where the rest is a caller's name. */
function numberAmong(pieces: string[]): string | undefined {
  const [number, another] = pieces.filter(hasDigit);
  const isLong = !!number && number.replace(/\D/g, "").length >= MIN_ORDER_FIGURES;
  return isLong && !another && isCallerName(pieces.filter((piece) => piece !== number).join(" "))
    ? number.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, "")
    : undefined;
}

/** What is left of a reference without its job, or else without its caller: 5101 in "J2401-5101" or "5101/DAVE". */
export function orderNumberIn(text: string, index: MasterDataIndex): string | undefined {
  const jobs = jobMentions(text, index.sites).filter((job) => hasDigit(job.text));
  if (jobs.length > 0) return numberAmong(around(text, jobs));
  // Letters that lead with a hyphen, and one or two anywhere, are part of a number.
  const pieces = text.split(/[/,;]|[-_:](?=\p{L}{3})/u);
  const isJoined = pieces.length > 1 && pieces.every((piece) => hasDigit(piece) || /\p{L}{3}/u.test(piece));
  return isJoined ? numberAmong(pieces) : undefined;
}

/** The sites that a reference surely names, beside the order whose own number may hold such a code. */
export function jobIdsIn(text: string, orderNumber: string, index: MasterDataIndex): string[] {
  return jobMentions(text, index.sites)
    .filter(
      (job) => job.siteIds.length === 1 && !job.isPartial && !fold(orderNumber).includes(fold(job.text)),
    )
    .flatMap(({ siteIds }) => siteIds);
}
