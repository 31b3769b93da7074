import { findLabels } from "../../../layout/labels";
import type { Phrases } from "../../../layout/languages/language";
import type { LabelMeaning } from "../../../layout/languages/vocabulary";
import { fold } from "../../../layout/text/fold";
import { expandPhrases, PhraseIndex } from "../../../layout/text/phrase-index";
import type { PageLayout } from "../../../layout/types";
import type { Lesson } from "../../../model/lessons";

export type TaughtField = Extract<Lesson, { kind: "label" }>["field"];

const TAUGHT_MEANINGS: Record<TaughtField, LabelMeaning> = {
  number: "noteNumber",
  date: "deliveryDate",
  order: "buyerOrder",
  quantity: "thisLoad",
  product: "product",
};

/** The layouts, with the labels that clerks have taught found as well, and any `more`. */
export function withTaughtLabels(
  layouts: PageLayout[],
  lessons: Lesson[],
  more: [Phrases, ...LabelMeaning[]][] = [],
): PageLayout[] {
  const labels = lessons.filter((lesson) => lesson.kind === "label");
  if (labels.length + more.length === 0) return layouts;
  const phrases = new PhraseIndex<LabelMeaning>();
  for (const { label, field } of labels) phrases.add(label, TAUGHT_MEANINGS[field]);
  for (const [list, ...meanings] of more)
    for (const phrase of expandPhrases(list)) for (const meaning of meanings) phrases.add(phrase, meaning);
  return layouts.map((layout) => ({ ...layout, labels: findLabels(layout, phrases) }));
}

/** The labels that clerks have taught for a field, folded. */
export function taughtLabels(lessons: Lesson[], field: TaughtField): string[] {
  return lessons.flatMap((lesson) =>
    lesson.kind === "label" && lesson.field === field ? fold(lesson.label) : [],
  );
}
