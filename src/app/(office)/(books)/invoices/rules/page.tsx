import type { ReactNode } from "react";
import { ActionButton } from "@/app/components/action-button";
import { DataTable } from "@/app/components/data-table";
import { formatDay, formatMoney } from "@/app/components/format";
import { Pager } from "@/app/components/pager";
import { EmptyState } from "@/app/components/states";
import { requirePerson, type PageInput } from "@/app/http/guard";
import {
  currentParty,
  itemWording,
  listStandingRules,
  loadMasterData,
  type StandingRule,
} from "@/lib/ledger";
import { served } from "@/lib/served";
import { withTitle } from "../../../../components/document-title";
import { withCaption } from "../../components/columns";
import { listQueryOf, pageOf } from "../../components/list-query";
import { describeCoding } from "../coding";
import { InvoicesFrame } from "../invoices-frame";

function removeButton({ id, wording }: StandingRule): ReactNode {
  return (
    <ActionButton
      path="/api/ledger/rules/removal"
      body={{ ruleId: id }}
      aria-label={`Remove: ${itemWording(wording)}`}
      confirm={{
        question: "Remove this rule?",
        consequence:
          "Lines with this wording will go on hold again. Those that the rule has already passed stay passed.",
      }}
    >
      Remove
    </ActionButton>
  );
}

async function RulesPage(input: PageInput): Promise<ReactNode> {
  await requirePerson("office");
  const { store } = served();
  const [{ page }, rules, { suppliers, sites }] = await Promise.all([
    listQueryOf(input),
    listStandingRules(store),
    loadMasterData(store),
  ]);
  const { rows, hasMore } = pageOf(rules, page);
  const effect = (rule: StandingRule): ReactNode =>
    rule.kind === "charge"
      ? withCaption(
          `Passed up to ${formatMoney(rule.upTo, rule.currency)} a line`,
          describeCoding(rule.coding, sites),
        )
      : withCaption(`Matched as ${itemWording(rule.item)}`, "Its quantity and price are still checked");
  return (
    <InvoicesFrame tab="Standing rules">
      {rules.length === 0 ? (
        <EmptyState title="There are no standing rules">
          You make one by ticking “Always pass this” when you pass a charge, or by choosing which line of its
          note an item is.
        </EmptyState>
      ) : (
        <DataTable
          label="Standing rules"
          rows={rows}
          rowKey={({ id }) => id}
          columns={[
            { title: "Wording", cell: ({ wording }) => itemWording(wording) },
            { title: "Supplier", cell: ({ supplierId }) => currentParty(suppliers, supplierId)?.name },
            { title: "What it does", cell: effect },
            { title: "Made by", cell: ({ by, on }) => withCaption(by, formatDay(on)) },
            { title: "Actions", untitled: true, right: true, cell: removeButton },
          ]}
        />
      )}
      <Pager page={page} hasMore={hasMore} />
    </InvoicesFrame>
  );
}

export default withTitle("Standing rules", RulesPage);
