import { Button, Group, Stack } from "@mantine/core";
import { IconDownload } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { DataTable } from "@/app/components/data-table";
import { withTitle } from "@/app/components/document-title";
import { TextLink } from "@/app/components/link";
import { Page, Section } from "@/app/components/page-body";
import { requirePerson, type PageInput } from "@/app/http/guard";
import { totalsOf, type JobLedger, type JobRow } from "@/lib/ledger";
import { isOffice } from "@/lib/people/pure";
import { withCaption } from "../../components/columns";
import { DialogActions, type DialogAction } from "../../components/dialog-actions";
import { Filters } from "../../components/filters";
import { SummaryCard, TableSection } from "../../components/page-elements";
import { withQuery } from "../../components/with-query";
import { FIGURE_COLUMNS } from "../figure-columns";
import { BudgetForm } from "./budget-form";
import { CostChart } from "./cost-chart";
import { NO_CODE, requireJob } from "./load-job";
import { UnpricedLines } from "./unpriced-lines";

/** A site that was merged into this one has its budget apart, so that undoing the merge gives it back. */
function budgetActions({ masterData, budgets }: JobLedger, siteId: string): DialogAction[] {
  const form = (id: string): ReactNode => (
    <BudgetForm
      budget={budgets.find((each) => each.id === id) ?? { id, lines: [] }}
      currency={masterData.settings.baseCurrency}
    />
  );
  const merged = masterData.mergedSites.filter(({ id }) =>
    budgets.some((each) => each.id === id && each.lines[0]),
  );
  const explanation =
    merged[0] && `The budget of ${merged.map(({ code }) => code).join(" and ")} is added to this one.`;
  return [
    { label: "Edit the budget", as: "primary", wide: true, explanation, form: form(siteId) },
    ...merged.map(({ id, code }) => ({
      label: `Edit the budget that came from ${code}`,
      wide: true,
      form: form(id),
    })),
  ];
}

function Figures({
  total,
  suffix,
  linkTo,
  mayCode,
}: {
  total: JobRow;
  suffix: string;
  linkTo(code: string): string;
  mayCode: boolean;
}): ReactNode {
  const { currency, months, costCodes, remaining, budget } = total;
  return (
    <Stack gap="lg">
      <SummaryCard large items={FIGURE_COLUMNS.map(({ title, cell }) => [title, cell(total)])} />
      {costCodes.length > 0 && (
        <TableSection title={`By cost code${suffix}`}>
          <DataTable
            label={`Cost codes${suffix}`}
            rows={costCodes.map((code) => ({ ...code, currency }))}
            rowKey={({ costCode }) => costCode ?? NO_CODE}
            columns={[
              {
                title: "Cost code",
                cell: ({ costCode, name }) =>
                  withCaption(
                    <TextLink href={linkTo(costCode ?? NO_CODE)} fw={600}>
                      {costCode ?? "No cost code"}
                    </TextLink>,
                    costCode === null && mayCode ? "Open it to give these costs their codes" : name,
                  ),
              },
              ...FIGURE_COLUMNS,
            ]}
          />
        </TableSection>
      )}
      {months.length > 0 && (
        <Section title={`Cost so far, by month${suffix}`}>
          <CostChart {...{ months, currency }} budget={remaining && budget} />
        </Section>
      )}
    </Stack>
  );
}

async function JobPage(input: PageInput<{ id: string }>): Promise<ReactNode> {
  const person = await requirePerson("costs");
  const { id, job, filters } = await requireJob(input, person);
  const { asOf } = filters;
  const totals = totalsOf(job);
  const { siteId, site, name } = totals[0]!;
  const costsAt = (code?: string): string => withQuery(`/jobs/${id}/costs`, { asOf, code });
  const isOfficeJob = isOffice(person) && siteId !== null;
  const actions = (
    <>
      <Button
        component="a"
        download
        href={withQuery("/api/ledger/jobs/workbook", { job: id, asOf })}
        variant="default"
        leftSection={<IconDownload size={16} aria-hidden />}
      >
        Workbook
      </Button>
      {isOfficeJob && !asOf && <DialogActions actions={budgetActions(job, siteId)} />}
    </>
  );
  return (
    <Page
      title={name}
      description={`${site ? `Job ${site}` : "Costs that are on no job"}. Amounts are without VAT.`}
      back={{ href: withQuery("/jobs", { asOf }), label: "Jobs" }}
      actions={actions}
    >
      <Group justify="space-between" align="flex-end">
        <Filters filters={[{ name: "asOf", label: "As of", type: "date" }]} />
        <Group gap="md" fz="sm">
          <TextLink href={costsAt()}>Every delivery, hire and charge</TextLink>
          {isOfficeJob && <TextLink href={`/orders?siteId=${siteId}`}>Its orders</TextLink>}
        </Group>
      </Group>
      {totals.map((total) => (
        <Figures
          key={total.currency}
          total={total}
          suffix={totals.length > 1 ? `, in ${total.currency}` : ""}
          linkTo={costsAt}
          mayCode={isOfficeJob && !asOf}
        />
      ))}
      <UnpricedLines job={job} isLinked={isOffice(person)} />
    </Page>
  );
}

export default withTitle("Job", JobPage);
