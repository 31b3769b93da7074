import { hasMeaning } from "../../layout/labels";
import type { TitleLabel } from "../../layout/languages/language";
import { letterHeightOf } from "../../layout/rows";
import { hasDigit } from "../../layout/text/fold";
import { textOf } from "../../layout/tokens";
import type { Label, PageLayout } from "../../layout/types";
import type { PrintedKind } from "../../model/fields";
import { bestOf } from "../../model/statistics";

export const TITLE_LABELS: Record<PrintedKind, TitleLabel> = {
  delivery_note: "deliveryTitle",
  invoice: "invoiceTitle",
  credit_note: "creditTitle",
  returns_note: "returnsTitle",
  statement: "statementTitle",
  other: "otherTitle",
};

export interface DocumentTitle {
  kind: PrintedKind;
  /** Whether the page has a title of that kind. */
  titled: boolean;
  /**
   * False where a second title is as prominent, or where the page has neither a title nor a delivery label.
   */
  sure: boolean;
  /** The most prominent title, and any of another kind that comes close to it. */
  titles: Label[];
}

const CLEAR_LEAD = 0.25;

/** What a document is, by its most prominent title. */
export function findTitle(layouts: PageLayout[]): DocumentTitle {
  const titles = (Object.keys(TITLE_LABELS) as PrintedKind[]).flatMap((kind) =>
    layouts.flatMap((layout) =>
      layout.labels
        .filter((label) => hasMeaning(label, TITLE_LABELS[kind]))
        .map((label) => ({ kind, label, score: prominence(label, layout) }))
        .filter(({ score }) => score > 0),
    ),
  );
  const labels = layouts.flatMap((layout) =>
    layout.labels.filter((label) => label.leads || hasMeaning(label, "numbered")),
  );
  const asksForMoney = labels.some(
    (label) =>
      hasMeaning(label, "amountDue") && /\d[.,]\d\d(?![./\d])/.test(textOf(label.value?.tokens ?? [])),
  );
  for (const title of titles) if (title.kind === "invoice" && asksForMoney) title.score += 0.5;

  const winner = bestOf(titles, (title) => title.score);
  if (winner) {
    const rivals = titles.filter(
      (other) => other.kind !== winner.kind && other.score > winner.score - CLEAR_LEAD,
    );
    return {
      kind: winner.kind,
      titled: true,
      sure: !rivals.length,
      titles: [winner, ...rivals].map(({ label }) => label),
    };
  }
  if (asksForMoney) return { kind: "invoice", titled: false, sure: false, titles: [] };
  const speaksOfDelivery = labels.some((label) =>
    hasMeaning(label, "noteNumber", "deliveryDate", "despatchDate", "thisLoad", "tare", "signature"),
  );
  return { kind: "delivery_note", titled: false, sure: speaksOfDelivery, titles: [] };
}

/**
 * Scores a title by its size and position. The score is 0 in a sentence ("This is not an invoice"), or where
 * it labels another document's number.
 */
function prominence(label: Label, layout: PageLayout): number {
  const size = letterHeightOf(label.tokens) / layout.size;
  const { tokens } = label.cell;
  const titleWords = new Set(
    layout.labels.filter((other) => other.cell === label.cell).flatMap((other) => other.tokens),
  );
  const strayWords = tokens.filter((token) => token.key && !titleWords.has(token) && !hasDigit(token.text));
  // A scanned "Quote Q8841" looks large by its tails alone.
  const isOther = hasMeaning(label, "otherTitle", "statementTitle");
  const isCited = layout.scanned && isOther && label.value?.side === "inline";
  const isLarge = size > (isCited ? 1.6 : 1.25);
  const before = textOf(tokens.slice(0, tokens.indexOf(label.tokens[0]!)));
  if (/\b(not|no|kein|keine|pas|non|geen|niet)\b/i.test(before)) return 0;
  if (
    strayWords.length > (isLarge ? 3 : 1) ||
    (!label.leads && !isLarge && /\p{Ll}/u.test(textOf(label.tokens)))
  )
    return 0;

  const isCaption = label.value !== null && label.value.cost < 1.8 && !isLarge;
  const isDelivery = hasMeaning(label, "deliveryTitle");
  if (
    isOther &&
    !isLarge &&
    (isCaption ||
      hasMeaning(label, "buyerOrder", "numbered") ||
      layout.rows[label.cell.row]!.cells.length > 2)
  )
    return 0;
  const isLow = label.at.y > 0.5 * layout.reading.height;
  if (isLow && !isLarge && !isDelivery) return 0;
  return Math.min(size, 2.5) + (isCaption ? 0 : 0.4) - (isLow ? 0.5 : 0) - (layout.page ? 0.3 : 0);
}
