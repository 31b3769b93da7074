import { Badge } from "@mantine/core";
import { IconCircleCheck } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { DataTable, type Column } from "@/app/components/data-table";
import { formatDay, formatMoney, formatQuantity } from "@/app/components/format";
import { TextLink } from "@/app/components/link";
import { EmptyState } from "@/app/components/states";
import { Day, Money } from "@/app/components/values";
import { requirePerson, type PageInput } from "@/app/http/guard";
import {
  accrualRows,
  accrualTotals,
  AGE_BANDS,
  isZero,
  ledgerAsOf,
  loadMasterData,
  monthOf,
  type AccrualRow,
  type AccrualTotal,
} from "@/lib/ledger";
import { served } from "@/lib/served";
import { withTitle } from "../../../../components/document-title";
import { withQuery } from "../../components/with-query";
import { choicesOf, labelOf, partyChoices } from "../../components/choices";
import { moneyColumn, withCaption } from "../../components/columns";
import { ExportMenu } from "../../components/export-menu";
import { TableSection } from "../../components/page-elements";
import { ReceiptLink } from "../../components/links";
import { listQueryOf, pageOf } from "../../components/list-query";
import { FilteredList } from "../../components/filtered-list";
import { Totals } from "../../components/totals";
import { MonthEndFrame } from "../month-end-frame";

/**
 * Each way to group the accrual, with the filter that a click on a group sets and the grouping shown next.
 */
const GROUPINGS = {
  site: { label: "Site", filter: "siteId", next: "supplier" },
  supplier: { label: "Supplier", filter: "supplierId", next: "age" },
  age: { label: "Age", filter: "age", next: "supplier" },
  currency: { label: "Currency", filter: "currency", next: "site" },
} as const;
type Grouping = keyof typeof GROUPINGS;

const AGES = AGE_BANDS.map((value) => ({
  value,
  label: `${value.replace("-", " to ").replace("over", "Over")} days`,
}));

const EMPTY = (
  <EmptyState icon={<IconCircleCheck />} title="Nothing is waiting for an invoice">
    A posted note is listed here until an invoice clears it.
  </EmptyState>
);

const LINE_COLUMNS: Column<AccrualRow>[] = [
  {
    title: "Note",
    cell: ({ noteId, number, supplier }) =>
      withCaption(<ReceiptLink id={noteId} number={number} />, supplier),
  },
  {
    title: "Delivered",
    cell: ({ date, late }) => (
      <>
        <Day value={date} /> {late && <Badge color="yellow">Late</Badge>}
      </>
    ),
  },
  { title: "Site", cell: ({ site }) => site ?? "–" },
  { title: "Item", cell: ({ description, po }) => withCaption(description, po) },
  { title: "Quantity", right: true, cell: ({ quantity, unit }) => formatQuantity(quantity, unit) },
  {
    title: "Not invoiced",
    right: true,
    cell: ({ amount, estimate, booked, currency }) =>
      withCaption(
        <>
          {estimate && <Badge color="yellow">Estimate</Badge>} <Money amount={amount} currency={currency} />
        </>,
        !isZero(booked) && `${formatMoney(booked, currency)} already booked`,
      ),
  },
];

async function AccrualsPage(input: PageInput): Promise<ReactNode> {
  await requirePerson("office");
  const { filters, page, isFiltered, query } = await listQueryOf(input);
  const { store } = served();
  const [{ suppliers, sites }, asOfDay, all] = await Promise.all([
    loadMasterData(store).then(partyChoices),
    // A closed month keeps the names that its sites had.
    ledgerAsOf(store, filters.asOf).then(loadMasterData).then(partyChoices),
    accrualRows(store, filters),
  ]);
  const { age, currency } = query;
  const rows = all.filter((row) => (!age || row.age === age) && (!currency || row.currency === currency));
  const by = (Object.keys(GROUPINGS) as Grouping[]).find((name) => name === query.by) ?? "site";
  const { label, filter, next } = GROUPINGS[by];
  const currencies = [...new Set([...all.map((row) => row.currency), ...(currency ? [currency] : [])])];
  const totals = accrualTotals(rows, by);
  const paged = pageOf(rows, page);

  function group(total: AccrualTotal): ReactNode {
    if (!total.key) return total.label;
    const name =
      by === "site"
        ? labelOf(asOfDay.sites, total.key)
        : by === "age"
          ? labelOf(AGES, total.key)
          : total.label;
    return (
      <TextLink
        href={withQuery("/month-end/accruals", { ...query, page: null, by: next, [filter]: total.key })}
      >
        {name}
      </TextLink>
    );
  }
  return (
    <MonthEndFrame
      tab="Not invoiced"
      month={filters.asOf ? monthOf(filters.asOf) : undefined}
      actions={
        <ExportMenu name="accruals" query={filters} contents="Every line for this day, supplier and site" />
      }
    >
      <FilteredList
        paged={paged}
        isFiltered={isFiltered || !!age || !!currency}
        empty={EMPTY}
        filters={[
          { name: "asOf", label: "At the end of", type: "date" },
          { name: "siteId", label: "Site", choices: sites },
          { name: "supplierId", label: "Supplier", choices: suppliers },
          { name: "age", label: "Age", choices: AGES },
          (currencies.length > 1 || !!currency) && {
            name: "currency",
            label: "Currency",
            choices: currencies.map((value) => ({ value, label: value })),
          },
          {
            name: "by",
            label: "Add up by",
            defaultValue: "site",
            choices: choicesOf({ site: "Site", supplier: "Supplier", age: "Age", currency: "Currency" }),
          },
        ]}
      >
        <Totals
          label={`Not invoiced ${filters.asOf ? `at ${formatDay(filters.asOf)}` : "now"}`}
          totals={accrualTotals(rows, "currency")}
        />
        {page === 1 && (
          <DataTable
            label={`Totals by ${by}`}
            rows={totals}
            rowKey={(total) => `${total.currency}/${total.key}`}
            columns={[
              { title: label, cell: group },
              { title: "Lines", right: true, cell: ({ lines }) => formatQuantity(lines) },
              totals.some(({ booked }) => !isZero(booked)) && moneyColumn("Already booked", "booked"),
              moneyColumn("Not invoiced", "amount"),
            ]}
          />
        )}
        <TableSection title="The lines, oldest first">
          <DataTable
            label="Lines not invoiced"
            rows={paged.rows}
            rowKey={({ noteId, line }) => `${noteId}/${line}`}
            columns={LINE_COLUMNS}
          />
        </TableSection>
      </FilteredList>
    </MonthEndFrame>
  );
}

export default withTitle("Received and not invoiced", AccrualsPage);
