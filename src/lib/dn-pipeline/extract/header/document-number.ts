/** What the finders of a note's number and of an invoice's have in common. */
import { hasMeaning } from "../../layout/labels";
import { letterHeightOf } from "../../layout/rows";
import { fold, foldLookAlikes } from "../../layout/text/fold";
import { keyOf, textOf } from "../../layout/tokens";
import type { Label, PageLayout, Token } from "../../layout/types";
import { cellBelow } from "../../layout/value-positions";
import type { Field, PrintedKind } from "../../model/fields";
import { featuresOf, type Choice, type Proposal } from "../chooser";
import { isCredible, secondReading, toField } from "../field";
import { referenceIn, referenceText } from "./references";
import { TITLE_LABELS } from "./title";

export interface PrintedNumber {
  layout: PageLayout;
  tokens: Token[];
  label?: Label;
}

const TELEPHONE = /^[+0]\d+( \d+)+$/;
const POSTCODE = /^[A-Z]{1,2}\d\w? ?\d[A-Z]{2}$/;

/** The chosen number, with its evidence, its close rivals and what the second reader saw. */
export function numberField(choice: Choice<PrintedNumber>, layouts: PageLayout[]): Field<string> {
  const { winner } = choice;
  const key = keyOf(winner.tokens);
  const value = referenceText(winner.tokens);
  const second = secondReading(winner.tokens);
  const agreed = second !== null && sameReference(fold(second), key);
  const repeated = layouts.some((layout) =>
    layout.cells.some(
      (cell) =>
        !cell.tokens.includes(winner.tokens[0]!) &&
        key.length >= 4 &&
        cell.tokens.some((token, at) => keyOf(cell.tokens.slice(at, at + winner.tokens.length)) === key),
    ),
  );
  const rivals = choice.close.filter((other) => foldLookAlikes(keyOf(other.tokens)) !== foldLookAlikes(key));
  const alternatives = rivals.map((other) => referenceText(other.tokens));
  if (
    second &&
    !agreed &&
    !repeated &&
    /^[\w/. -]+$/.test(second) &&
    isCredible(second, value, winner.tokens)
  )
    alternatives.push(second);
  return toField({
    ...winner,
    value,
    label: winner.label?.tokens,
    agreed,
    support: repeated ? ["repeated"] : [],
    alternatives,
  });
}

/** The second reader saw the whole word, which may have a label run into it. */
function sameReference(second: string, key: string): boolean {
  const [theirs, ours] = [foldLookAlikes(second), foldLookAlikes(key)];
  return theirs.endsWith(ours) && !/\d/.test(second.slice(0, second.length - key.length));
}

/** Words that end a line of prose label nothing in the next column. */
export function endsProse({ leads, cell, tokens }: Label): boolean {
  return !leads && /^\p{Ll}.*[^:]$/u.test(textOf(cell.tokens)) && cell.tokens.length > tokens.length + 2;
}

export function isOtherFigure(text: string): boolean {
  return POSTCODE.test(text) || TELEPHONE.test(text) || /^[\d,]+[.,]\d\d$/.test(text);
}

/** A reference with no label: under the title, in large type, or with a prefix such as DN. */
export function unlabelledNumbers(
  layout: PageLayout,
  kind: PrintedKind,
): (PrintedNumber & Proposal<"byTitle" | "largeType">)[] {
  const claimed = new Set(
    layout.labels
      .filter((label) => label.value && label.value.cost < 2.2 && !hasMeaning(label, "buyer", "supplier"))
      .map((label) => label.value!.tokens[0]),
  );
  const underTitles = layout.labels
    .filter(
      (label) =>
        hasMeaning(label, TITLE_LABELS[kind]) &&
        label.leads &&
        (letterHeightOf(label.tokens) > 1.1 * layout.size ||
          /^\P{Ll}+( N[or]\.?)?$/u.test(textOf(label.cell.tokens))),
    )
    .map((label) => cellBelow(label.cell.at, label.cell.row, layout, 5));
  return layout.cells.flatMap((cell) => {
    const tokens = referenceIn(cell.tokens);
    const key = keyOf(tokens);
    const text = textOf(tokens);
    if (tokens.length !== cell.tokens.length || tokens.length > 2 || key.length < 4 || claimed.has(tokens[0]))
      return [];
    if (cell.at.y > 0.45 * layout.reading.height || isOtherFigure(text)) return [];
    const byTitle = underTitles.includes(cell);
    const largeType = !byTitle && letterHeightOf(tokens) > 1.25 * layout.size;
    return [{ layout, tokens, features: featuresOf({ byTitle, largeType }) }];
  });
}
