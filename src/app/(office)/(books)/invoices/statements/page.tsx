import { Badge, Group } from "@mantine/core";
import { IconListCheck } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { DataTable } from "@/app/components/data-table";
import { TextLink } from "@/app/components/link";
import { EmptyState } from "@/app/components/states";
import { Day, Money } from "@/app/components/values";
import { requirePerson, type PageInput } from "@/app/http/guard";
import { loadMasterData } from "@/lib/ledger";
import { listStatements, listWaitingStatements, type ListedStatement } from "@/lib/queries";
import { served } from "@/lib/served";
import { withTitle } from "../../../../components/document-title";
import { statementPath } from "../../../review/paths";
import { partyChoices } from "../../components/choices";
import { FilteredList } from "../../components/filtered-list";
import { listQueryOf, loadPage } from "../../components/list-query";
import { InvoicesFrame } from "../invoices-frame";
import { tallyOf } from "./tally";

const EMPTY = (
  <EmptyState icon={<IconListCheck />} title="There are no statements yet">
    Upload a supplier&apos;s statement, or have it e-mailed in. It is ticked against the invoices here.
  </EmptyState>
);

function Result({ statement }: { statement: ListedStatement }): ReactNode {
  if (statement.isWaiting) return <Badge color="orange">Needs review</Badge>;
  const { agreed, differing, missingHere, missingThere, unticked } = tallyOf(statement);
  const counts = [
    [agreed, "agreed", "green"],
    [differing, "differing", "red"],
    [missingHere, "not entered", "orange"],
    [missingThere, "not on the statement", "orange"],
    [unticked, "without VAT", "gray"],
  ] as const;
  const badges = counts
    .filter(([count]) => count > 0)
    .map(([count, words, colour]) => (
      <Badge key={words} color={colour}>
        {count} {words}
      </Badge>
    ));
  return badges.length ? <Group gap={4}>{badges}</Group> : "Nothing to tick";
}

async function StatementsPage(input: PageInput): Promise<ReactNode> {
  await requirePerson("office");
  const { filters, page, isFiltered } = await listQueryOf(input);
  const { supplierId } = filters;
  const { store } = served();
  const [{ suppliers }, filed, waiting] = await Promise.all([
    loadMasterData(store).then(partyChoices),
    loadPage(page, (paging) => listStatements(store, { supplierId, ...paging })),
    page === 1 ? listWaitingStatements(store) : [],
  ]);
  const rows = [...waiting.filter((each) => !supplierId || each.supplierId === supplierId), ...filed.rows];
  return (
    <InvoicesFrame tab="Statements">
      <FilteredList
        paged={{ ...filed, rows }}
        isFiltered={isFiltered}
        empty={EMPTY}
        filters={[{ name: "supplierId", label: "Supplier", choices: suppliers }]}
      >
        <DataTable
          label="Statements"
          rows={rows}
          rowKey={({ id }) => id}
          columns={[
            {
              title: "Supplier",
              cell: ({ id, supplierName }) => (
                <TextLink href={statementPath(id)} fw={600}>
                  {supplierName ?? "Unknown supplier"}
                </TextLink>
              ),
            },
            { title: "Date", cell: ({ date }) => <Day value={date} /> },
            { title: "Result", cell: (statement) => <Result statement={statement} /> },
            {
              title: "Balance",
              right: true,
              cell: ({ balance, currency }) => <Money amount={balance} currency={currency} />,
            },
          ]}
        />
      </FilteredList>
    </InvoicesFrame>
  );
}

export default withTitle("Statements", StatementsPage);
