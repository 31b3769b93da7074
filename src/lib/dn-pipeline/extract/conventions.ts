import type { DecimalMark, Supplier } from "@/lib/ledger";
import { vocabulary } from "../layout/languages/vocabulary";
import { findDates } from "../layout/text/dates";
import { provenMark } from "../layout/text/numbers";
import { keyOf, textOf } from "../layout/tokens";
import type { PageLayout, Token } from "../layout/types";
import type { Lesson } from "../model/lessons";
import { choose, featuresOf } from "./chooser";
import { DECIMAL_MARK_WEIGHTING } from "./weights";

/**
 * How a document writes dates or figures. Where `sure` is false, the other reading is offered as an
 * alternative.
 */
export interface Convention<T> {
  value: T;
  sure: boolean;
}

const MONTH_FIRST_COUNTRIES = new Set(["US", "PH"]);
const EITHER_ORDER_COUNTRIES = new Set(["CA"]);
const DECIMAL_POINT_COUNTRIES = new Set(
  "GB IE US CA AU NZ IN CN JP KR HK SG MY MX CH LI MT AE SA IL PH IM JE GG XI".split(" "),
);
const BRITISH_POSTCODE = /\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b/;
const AMERICAN_ZIP_CODE = /, [A-Z]{2} \d{5}\b|\bUSA\b|United States/;

export function countryOf(layouts: PageLayout[], supplier: Supplier | undefined): string | null {
  const onFile = supplier?.country ?? /^[A-Z]{2}(?=.*\d)/.exec(supplier?.vatNumber ?? "")?.[0];
  if (onFile) return onFile.toUpperCase();
  const texts = cellTexts(layouts);
  // An address may be the buyer's, so postcodes count only where nothing on the page suggests another
  // country.
  if (languageMark(layouts) === "," || texts.some((text) => AMERICAN_ZIP_CODE.test(text))) return null;
  return new Set(texts.flatMap((text) => BRITISH_POSTCODE.exec(text)?.[0] ?? [])).size > 1 ? "GB" : null;
}

function cellTexts(layouts: PageLayout[], keep: (token: Token) => boolean = () => true): string[] {
  return layouts.flatMap((layout) =>
    layout.cells.map((cell) => textOf(cell.tokens.filter((token) => !token.word.handwritten && keep(token)))),
  );
}

/** The decimal mark of the language that most of the note's labels are in. */
function languageMark(layouts: PageLayout[]): DecimalMark {
  let lead = 0;
  for (const layout of layouts)
    for (const { tokens } of [...layout.cells, ...layout.labels]) {
      const marks = new Set(
        vocabulary()
          .languages.get(keyOf(tokens))
          .map((language) => language.decimalMark),
      );
      if (marks.size === 1) lead += marks.has(",") ? 1 : -1;
    }
  return lead > 0 ? "," : ".";
}

/**
 * Whether dates put the day first: decided by the other dates, then a lesson, the supplier's country, and the
 * language.
 */
export function isDayFirst(
  layouts: PageLayout[],
  supplier: Supplier | undefined,
  lessons: Lesson[],
): Convention<boolean> {
  const texts = cellTexts(layouts);
  // One misread digit in another date must not swap this date's day and month.
  const dates = cellTexts(
    layouts,
    ({ text, second }) => (second ?? text).replace(/\D/g, "") === text.replace(/\D/g, ""),
  )
    .flatMap(findDates)
    .filter((date) => date.inFigures);
  const proofs = new Set(
    dates.filter((date) => !date.dayFirst || !date.monthFirst).map((date) => date.dayFirst !== null),
  );
  const taught = lessons.findLast((lesson) => lesson.kind === "day_order")?.dayFirst;
  const country = countryOf(layouts, supplier);
  const usual =
    taught ??
    (country ? !MONTH_FIRST_COUNTRIES.has(country) : !texts.some((text) => AMERICAN_ZIP_CODE.test(text)));
  if (proofs.size === 1) return { value: proofs.has(true), sure: taught === undefined || proofs.has(taught) };
  const isKnown =
    taught !== undefined || (country ? !EITHER_ORDER_COUNTRIES.has(country) : languageMark(layouts) === ",");
  return { value: usual, sure: isKnown && proofs.size === 0 };
}

/**
 * The decimal mark: decided by the figures beside the quantities, else by language, country and the page's
 * other figures.
 */
export function decimalMark(
  layouts: PageLayout[],
  supplier: Supplier | undefined,
  figures: string[],
): Convention<DecimalMark> {
  const proofsIn = (texts: string[]): Set<DecimalMark> =>
    new Set(texts.flatMap((text) => provenMark(text) ?? []));
  const near = proofsIn(figures);
  const language = languageMark(layouts);
  const country = countryOf(layouts, supplier);
  const onPage = proofsIn(
    layouts.flatMap((layout) => layout.rows.flatMap((row) => row.tokens.map((token) => token.text))),
  );
  const proposals = ([".", ","] as const).map((mark) => ({
    mark,
    features: featuresOf({
      amongLines: near.has(mark),
      onPage: onPage.size === 1 && onPage.has(mark),
      language: language === mark,
      country: Boolean(country) && DECIMAL_POINT_COUNTRIES.has(country!) === (mark === "."),
    }),
  }));
  const choice = choose(proposals, DECIMAL_MARK_WEIGHTING);
  if (!choice) return { value: ".", sure: false };
  return { value: choice.winner.mark, sure: choice.isSure && !choice.close.length };
}
