import { findOrder } from "../../../../extract/header/order";
import { referenceText } from "../../../../extract/header/references";
import { hasMeaning } from "../../../../layout/labels";
import { mentions } from "../../../../layout/markers";
import { fold, shapeOf } from "../../../../layout/text/fold";
import { keyOf } from "../../../../layout/tokens";
import type { PageLayout, Token } from "../../../../layout/types";
import { cellBelow, cellRightOf } from "../../../../layout/value-positions";
import type { Field } from "../../../../model/fields";
import { rowWords } from "./line-words";
import {
  expectedOrder,
  isReferenceLike,
  leadingReference,
  referencesIn,
  toNote,
  type OnFile,
  type References,
} from "./printed-references";

/** The ticket, order and job that the pages name outside their tables. Of several `notes`, none is the `note`. */
export function headerReferences(
  pages: PageLayout[],
  inTable: Set<Token>,
  onFile: OnFile,
): References & { notes: Field<string>[] } {
  const layouts = pages.map((layout) => ({
    ...layout,
    cells: layout.cells.filter(({ tokens }) => !inTable.has(tokens[0]!)),
    rows: layout.rows.map((row) => (inTable.has(row.tokens[0]!) ? { ...row, tokens: [], cells: [] } : row)),
    labels: layout.labels.filter(
      ({ tokens, value }) => !inTable.has(tokens[0]!) && !inTable.has(value?.tokens[0] ?? tokens[0]!),
    ),
  }));
  const notes = layouts.flatMap((layout) => notesOn(layout, onFile));
  const isOne =
    new Set(notes.flatMap(({ value, alternatives }) => [value, ...alternatives].map(fold))).size === 1;
  const isRepeated = new Set(notes.map(({ page, box }) => `${page} ${box.x} ${box.y}`)).size > 1;
  const note = isOne
    ? { ...notes[0]!, support: [...notes[0]!.support, ...(isRepeated ? ["repeated" as const] : [])] }
    : undefined;
  const listed = notes.flatMap((each) =>
    [each.value, ...each.alternatives].map((value) => ({ ...each, value, alternatives: [] })),
  );
  return { ...orderOn(layouts, onFile), ...(note && { note }), notes: listed };
}

function notesOn(layout: PageLayout, onFile: OnFile): Field<string>[] {
  const withListed = (words: Token[], label: Token[]): Field<string>[] => {
    const tokens = leadingReference(words);
    if (!tokens.length) return [];
    const listed = words.filter(
      (token) => isReferenceLike(token) && shapeOf(token.key) === shapeOf(keyOf(tokens)),
    );
    return [
      {
        ...toNote(layout, tokens, label),
        alternatives: listed
          .map((token) => referenceText([token]))
          .filter((each) => fold(each) !== keyOf(tokens)),
      },
    ];
  };
  const labelled = layout.labels
    .filter(
      (label) => hasMeaning(label, "noteNumber", "deliveryTitle") && !mentions(label.cell.tokens, "earlier"),
    )
    .flatMap(({ value, tokens }) => withListed(value?.tokens ?? [], tokens));
  if (labelled.length) return labelled;
  return layout.cells.flatMap((cell) => {
    const match = rowWords().match(cell.tokens, 0, layout.scanned);
    if (!match?.meanings.includes("note") || cell.tokens.slice(match.length).some(({ key }) => key))
      return referencesIn(() => layout, cell.tokens, onFile).note ?? [];
    const [value = []] = [cellRightOf(cell, layout), cellBelow(cell.at, cell.row, layout, 1.5)].flatMap(
      (other) => (other?.tokens.some(isReferenceLike) ? [withListed(other.tokens, cell.tokens)] : []),
    );
    return value;
  });
}

function orderOn(layouts: PageLayout[], onFile: OnFile): References {
  const order = findOrder(layouts, onFile.index, onFile.supplierId, new Set());
  const labelled = layouts.flatMap((layout) =>
    layout.labels
      .filter((label) => label.value && hasMeaning(label, "buyerOrder", "anyOrder", "anyReference"))
      .map(({ value }) => expectedOrder(layout, value!.tokens, onFile)),
  );
  const inCells = order?.value.id
    ? []
    : layouts.flatMap((layout) =>
        layout.cells.map(({ tokens }) => referencesIn(() => layout, tokens, onFile)),
      );
  const all: References[] = [...labelled, ...inCells];
  const job =
    all.find(
      (each) => each.job && (!each.order || each.order.value.id) && onFile.siteCodes.has(fold(each.job)),
    )?.job ?? labelled.find((each) => each.job)?.job;
  if (order?.value.id) return { order, job };
  const known = all.find((each) => each.order?.value.id);
  if (known) return { order: known.order, job };
  // What is printed for the order may be a job, or have one with it.
  const same = labelled.find(
    ({ tokens }) => order && tokens.length > 0 && fold(order.text).includes(keyOf(tokens)),
  );
  return { order: same ? same.order : (order ?? undefined), job };
}
