import { IconCircleCheck } from "@tabler/icons-react";
import type { ComponentProps, ReactNode } from "react";
import { DataTable, type Column } from "@/app/components/data-table";
import { EmptyState } from "@/app/components/states";
import type { PageInput } from "@/app/http/guard";
import { loadMasterData, totalsByCurrency, type ReportName, type ReportQuery } from "@/lib/ledger";
import type { Store } from "@/lib/store";
import { served } from "@/lib/served";
import { partyChoices } from "../components/choices";
import { ExportMenu } from "../components/export-menu";
import { listQueryOf, pageOf } from "../components/list-query";
import { FilteredList } from "../components/filtered-list";
import { Caption } from "../components/page-elements";
import { Totals } from "../components/totals";
import { InvoicesFrame } from "./invoices-frame";

interface Props<Row> {
  input: PageInput;
  tab: ComponentProps<typeof InvoicesFrame>["tab"];
  report: ReportName;
  load(store: Store, query: ReportQuery): Promise<Row[]>;
  /**
   * With `belowZero`, negative amounts get a total of their own under that label, and do not lower the main
   * total.
   */
  total: { label: string; belowZero?: string; of(row: Row): string };
  columns: Column<NoInfer<Row>>[];
  empty: { title: string; children: string };
}

/** One of the lists under Invoices, with its filters, its total and its export. */
export async function InvoiceReport<Row extends { currency: string; invoiceId: string; line?: number }>(
  props: Props<Row>,
): Promise<ReactNode> {
  const { input, tab, report, load, total, columns, empty } = props;
  const { filters, page, isFiltered } = await listQueryOf(input);
  const { store } = served();
  const [{ suppliers }, rows] = await Promise.all([
    loadMasterData(store).then(partyChoices),
    load(store, filters),
  ]);
  const isApart = (row: Row): boolean => !!total.belowZero && total.of(row).startsWith("-");
  const paged = pageOf(rows, page);
  return (
    <InvoicesFrame tab={tab} exportMenu={<ExportMenu name={report} query={filters} contents={tab} />}>
      <FilteredList
        {...{ paged, isFiltered }}
        empty={<EmptyState icon={<IconCircleCheck />} {...empty} />}
        filters={[
          { name: "supplierId", label: "Supplier", choices: suppliers },
          { name: "from", label: "From", type: "date" },
          { name: "asOf", label: "Up to", type: "date" },
        ]}
      >
        <Totals
          label={total.label}
          totals={totalsByCurrency(
            rows.filter((row) => !isApart(row)),
            total.of,
          )}
        />
        {total.belowZero && (
          <Totals
            label={total.belowZero}
            totals={totalsByCurrency(rows.filter(isApart), (row) => total.of(row).slice(1))}
          />
        )}
        <Caption>Amounts are without VAT.</Caption>
        <DataTable
          label={tab}
          rows={paged.rows}
          rowKey={({ invoiceId, line }) => `${invoiceId}/${line}`}
          columns={columns}
        />
      </FilteredList>
    </InvoicesFrame>
  );
}
