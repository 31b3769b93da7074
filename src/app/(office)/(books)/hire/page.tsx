import { IconBulldozer } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { withTitle } from "@/app/components/document-title";
import { Page } from "@/app/components/page-body";
import { EmptyState } from "@/app/components/states";
import { requirePerson, type PageInput } from "@/app/http/guard";
import {
  filedHireRows,
  groupBy,
  hireRows,
  isHire,
  listOrders,
  loadMasterData,
  totalsByCurrency,
} from "@/lib/ledger";
import { served } from "@/lib/served";
import { choicesOf, labelOf, partyChoices } from "../components/choices";
import { DialogActions } from "../components/dialog-actions";
import { ExportMenu } from "../components/export-menu";
import { FilteredList } from "../components/filtered-list";
import { Filters } from "../components/filters";
import { listQueryOf, matchesSearch, pageOf } from "../components/list-query";
import { TableSection } from "../components/page-elements";
import { Totals } from "../components/totals";
import { FiledHire } from "./filed-hire";
import { OnHireForm } from "./hire-forms";
import { HireTable } from "./hire-table";
import { HireTermsTable } from "./hire-terms";

const ORDERS_OFFERED = 200;

const EMPTY = (
  <EmptyState icon={<IconBulldozer />} title="Nothing is on hire">
    An on-hire note puts its items here when it posts. You can also put something on hire yourself.
  </EmptyState>
);

async function HirePage(input: PageInput): Promise<ReactNode> {
  await requirePerson("office");
  const { filters, page, isFiltered } = await listQueryOf(input);
  const { search, siteId, supplierId, status } = filters;
  const { store } = served();
  const [masterData, hires, filed, orders] = await Promise.all([
    loadMasterData(store),
    hireRows(store, { siteId, supplierId, open: status !== "all" }),
    filedHireRows(store, { siteId, supplierId }),
    listOrders(store, { search, supplierId, closed: false, limit: ORDERS_OFFERED }),
  ]);
  const { sites, suppliers } = partyChoices(masterData);
  const rows = hires
    .filter((row) => matchesSearch(search, row.description, row.code, row.number, row.po))
    .filter(({ request, offHired }) => status !== "asked" || (request && !offHired));
  const paged = pageOf(rows, page);
  const orderLines = orders.flatMap(({ id, number, lines, ...order }) =>
    lines
      .filter((line) => !line.closed && (isHire(line) || !line.unit || !!search))
      .map((line) => ({
        ...order,
        value: `${id}/${line.line}`,
        label: `${number}: ${line.description}`,
        line,
      })),
  );
  const hireFirms = new Set(
    [...hires, ...filed, ...orderLines.filter(({ line }) => isHire(line))].map((each) => each.supplierId),
  );
  const choices = orderLines
    .toSorted((a, b) => Number(isHire(b.line)) - Number(isHire(a.line)))
    .map(({ value, label }) => ({ value, label }));
  const searches = [
    { name: "search", label: "Item, note or order" },
    { name: "siteId", label: "Job", choices: sites },
    { name: "supplierId", label: "Supplier", choices: suppliers },
    {
      name: "status",
      label: "Show",
      none: "On hire or unbilled",
      choices: choicesOf({ asked: "Off-hire asked for", all: "Finished hires too" }),
    },
  ];
  const actions = (
    <>
      <ExportMenu
        name="hire"
        query={{ siteId, supplierId }}
        contents="Every hire for this supplier and site"
      />
      <DialogActions
        actions={[{ label: "Put on hire", as: "primary", form: <OnHireForm orderLines={choices} /> }]}
      />
    </>
  );
  return (
    <Page
      title="Hire"
      description="What is on hire on each job, and what it has cost to the end of today."
      actions={actions}
    >
      <FilteredList
        {...{
          paged,
          isFiltered,
          empty: (
            <>
              <Filters filters={searches} />
              {EMPTY}
            </>
          ),
        }}
        filters={searches}
      >
        <Totals label="Not invoiced" totals={totalsByCurrency(rows, (row) => row.accrued)} />
        {[...groupBy(paged.rows, (row) => row.siteId ?? "")].map(([id, own]) => {
          const job = id ? labelOf(sites, id) : "No job";
          return (
            <TableSection key={id} title={job}>
              <HireTable label={`Hire at ${job}`} rows={own} />
            </TableSection>
          );
        })}
      </FilteredList>
      <FiledHire rows={filed} />
      <HireTermsTable
        suppliers={masterData.suppliers.filter(
          ({ id, hireTerms }) => hireFirms.has(id) || id === supplierId || hireTerms,
        )}
      />
    </Page>
  );
}

export default withTitle("Hire", HirePage);
