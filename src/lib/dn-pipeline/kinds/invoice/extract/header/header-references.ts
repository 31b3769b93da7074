import { numberField } from "../../../../extract/header/document-number";
import type { MasterDataIndex } from "../../../../extract/header/master-data-index";
import { findOrder } from "../../../../extract/header/order";
import { referenceIn, referenceText } from "../../../../extract/header/references";
import { hasMeaning } from "../../../../layout/labels";
import { hasDigit } from "../../../../layout/text/fold";
import { textOf } from "../../../../layout/tokens";
import type { PageLayout, Token } from "../../../../layout/types";
import type { Field, OrderField } from "../../../../model/fields";
import { bestOf } from "../../../../model/statistics";

/** What the invoice names outside its table. A line that names none of its own takes these. */
export interface HeaderReferences {
  order: OrderField | null;
  /** Where it names several tickets, the others are alternatives. */
  noteNumber: Field<string> | null;
  jobReference: string | null;
}

const MAX_JOB_WORDS = 8;

function outside(layout: PageLayout, inTable: Set<Token>): PageLayout {
  const isOutside = ({ tokens }: { tokens: Token[] }): boolean => !inTable.has(tokens[0]!);
  return {
    ...layout,
    cells: layout.cells.filter(isOutside),
    rows: layout.rows.map((row) => ({ ...row, tokens: row.tokens.filter((token) => !inTable.has(token)) })),
    labels: layout.labels.filter((label) => isOutside(label) && isOutside(label.value ?? label)),
  };
}

function findTicket(layouts: PageLayout[]): Field<string> | null {
  const [winner, ...close] = layouts.flatMap((layout) =>
    layout.labels
      .filter(
        (label) => hasMeaning(label, "noteNumber", "deliveryTitle") && label.value && label.value.cost < 3.5,
      )
      .flatMap((label) => {
        const words = label.value!.tokens;
        const tokens = referenceIn(words);
        const listed = words.filter(
          (token, at) =>
            hasDigit(token.text) &&
            /(,|&|^and)$/.test(words[at - 1]?.text ?? "") &&
            referenceText([token]).length === referenceText(tokens).length,
        );
        return [tokens, ...listed.map((token) => [token])]
          .filter((each) => referenceText(each).length > 2)
          .map((each) => ({ layout, label, tokens: each }));
      }),
  );
  return winner ? numberField({ winner, close, isSure: true }, layouts) : null;
}

function findJob(layouts: PageLayout[]): string | null {
  const places = layouts
    .flatMap((layout) => layout.labels)
    .filter((label) => label.leads && hasMeaning(label, "job"))
    .flatMap((label) => label.value ?? bestOf(label.places, ({ cost }) => -cost) ?? [])
    .filter(({ tokens, cost }) => tokens.length <= MAX_JOB_WORDS && cost < 2.5);
  return places[0] ? textOf(places[0].tokens) : null;
}

export function findHeaderReferences(
  layouts: PageLayout[],
  index: MasterDataIndex,
  supplierId: string | null,
  inTable: Set<Token>,
): HeaderReferences {
  const rest = layouts.map((layout) => outside(layout, inTable));
  return {
    order: findOrder(rest, index, supplierId, new Set()),
    noteNumber: findTicket(rest),
    jobReference: findJob(rest),
  };
}
