import type { MasterData } from "@/lib/ledger";
import { addressUnder, names, otherCustomer } from "../../../../extract/header/addressee";
import { hasMeaning } from "../../../../layout/labels";
import { letterHeightOf } from "../../../../layout/rows";
import { boxOf, keyOf, textOf } from "../../../../layout/tokens";
import type { PageLayout, Token } from "../../../../layout/types";
import type { Doubt } from "../../../../model/fields";
import { amountWords, meaningsIn } from "./header-words";
import type { InvoiceSupplier } from "./read-header";

const DELIVERY_LABEL =
  /deliver|ship|site|despatch|dispatch|consign|liefer|waren|livr|entreg|envi|destinazione|lever/;

/** Doubts whether the firm is the one that must pay. Without the firm's names nothing can be said. */
export function otherPayer(
  layouts: PageLayout[],
  masterData: MasterData,
  supplier: InvoiceSupplier,
): Doubt[] {
  const { firmNames } = masterData;
  const [first] = layouts;
  if (!first || !firmNames.length) return [];
  // A subcontractor's goods are delivered to the firm too.
  const deliveredTo = layouts.flatMap((layout) =>
    layout.labels
      .filter((label) => hasMeaning(label, "buyer") && DELIVERY_LABEL.test(keyOf(label.tokens)))
      .flatMap((label) => addressUnder(label, layout).flat()),
  );
  const others = otherCustomer(layouts, masterData, supplier.onFile, new Set(deliveredTo));
  if (others.length) return others;

  const isFirm = ({ tokens }: { tokens: Token[] }): boolean =>
    firmNames.some((name) => names(textOf(tokens), name));
  if (!layouts.some(({ rows }) => rows.some(isFirm))) {
    const message = `It does not name ${firmNames[0]}. Is it yours to pay? If it has another of your names, add that in the settings.`;
    return [{ reason: "other_customer", message }];
  }
  const supplierBox = supplier.printed?.page === first.page ? supplier.printed.box : undefined;
  const letterhead = first.cells.find(
    (cell) =>
      supplierBox &&
      cell.at.y < supplierBox.y &&
      letterHeightOf(cell.tokens) > 1.3 * Math.max(first.size, supplierBox.height) &&
      isFirm(cell),
  );
  if (!letterhead || first.rows.some(({ tokens }) => meaningsIn(amountWords(), tokens).has("selfBilling")))
    return [];
  const message = "This is on your own letterhead. Is it one that you sent, and not one for you to pay?";
  return [{ reason: "other_customer", message, page: first.page, box: boxOf(letterhead.tokens) }];
}
