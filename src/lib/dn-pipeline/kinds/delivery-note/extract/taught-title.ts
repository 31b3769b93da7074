/** Some titles leave it open whether goods came. A person who posts such a note settles it for that series of notes. */
import type { DocumentTitle } from "../../../extract/header/title";
import { fold } from "../../../layout/text/fold";
import { keyOf, textOf } from "../../../layout/tokens";
import type { Label, PageLayout } from "../../../layout/types";
import type { Lesson } from "../../../model/lessons";

/** The buyer collects goods at a counter, and the supplier collects returns from a site, under the same title. */
const EITHER_WAY = /^(collection|abhol|afhaal)/;

export const isCollection = ({ kind, titles }: DocumentTitle): boolean =>
  kind === "returns_note" && EITHER_WAY.test(keyOf(titles[0]!.tokens));

/** The title as a lesson names it. Null where it is a plain delivery note's, or says that no goods came. */
export function openTitle(title: DocumentTitle): string | null {
  const { kind, sure, titles } = title;
  const isOpen = sure ? isCollection(title) : kind === "delivery_note";
  return isOpen ? titles.map(({ tokens }) => textOf(tokens)).join(" / ") : null;
}

/** The number of the note on which a person showed this title to be a delivery's. */
export function taughtExample(title: DocumentTitle, lessons: Lesson[]): string | undefined {
  const open = openTitle(title);
  return lessons
    .filter((lesson) => lesson.kind === "title")
    .find((lesson) => open !== null && fold(lesson.title) === fold(open))?.example;
}

/** The layouts, with a returns note's title read as a delivery note's. */
export function asDelivery(layouts: PageLayout[], { titles }: DocumentTitle): PageLayout[] {
  const keys = titles.map(({ tokens }) => keyOf(tokens));
  const retitled = (label: Label): Label => ({
    ...label,
    meanings: label.meanings.map((meaning) => (meaning === "returnsTitle" ? "deliveryTitle" : meaning)),
  });
  return layouts.map((layout) => ({
    ...layout,
    labels: layout.labels.map((label) => (keys.includes(keyOf(label.tokens)) ? retitled(label) : label)),
  }));
}
