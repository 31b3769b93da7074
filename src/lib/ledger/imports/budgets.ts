import {
  budgetKey,
  BUDGETS,
  describeBudgetChanges,
  MAX_BUDGET_LINES,
  type BudgetLine,
} from "../jobs/budgets";
import { normalCostCode } from "../jobs/cost-code";
import { SiteIndex } from "../master-data/parties";
import { groupBy, money } from "../model/amounts";
import type { SiteDetails } from "../model/types";
import { bodiesOf } from "../storage/tables";
import type { ImportColumns } from "./column-mapping";
import { COMMON_COLUMNS, type Importer } from "./importer";
import type { ImportRow } from "./rows";

const columns = {
  site: {
    label: "Job",
    names: `job code,project code,project ref,project refn,${COMMON_COLUMNS.site.names},job name,project name`,
    required: true,
  },
  costCode: { label: "Cost code", names: `${COMMON_COLUMNS.costCode.names},code` },
  name: { label: "Its name", names: "cost code name,cost code description,description,name" },
  amount: {
    label: "Budget",
    names: "budget,budget amount,budget cost,cost budget,total budget,allowance,amount,value",
    type: "number",
    required: true,
  },
  currency: COMMON_COLUMNS.currency,
} satisfies ImportColumns;

type Field = keyof typeof columns;

interface BudgetRow {
  row: ImportRow<Field>;
  site: SiteDetails;
  line: BudgetLine;
}

/** A merged site keeps its own budget, so a file that was made before the merge loads as it did then. */
function siteOf(row: ImportRow<Field>, sites: SiteIndex, merged: SiteIndex): SiteDetails | null {
  const name = row.required("site", row.reference("site"));
  if (name === null) return null;
  const [first, second] = sites.findByName(name);
  if (first && second) return row.reportProblem("site", `"${name}" can be ${first.code} or ${second.code}.`);
  const former = sites.withCode(name) || name === first?.name ? undefined : merged.findByName(name)[0];
  return (
    former ??
    first ??
    row.reportProblem("site", `"${name}" is not a site on file. Add it, or add this name to its other names.`)
  );
}

/** A row sets one cost code's budget. A code that the file leaves out stays as it is. */
export const budgetsImporter: Importer<Field> = {
  columns,
  async apply(change, rows, tally) {
    const { sites, mergedSites, settings } = change.masterData;
    const indexes = [new SiteIndex(sites), new SiteIndex(mergedSites)] as const;
    const read = rows.all.flatMap((row): BudgetRow[] => {
      const site = siteOf(row, ...indexes);
      const amount = row.required("amount", row.decimal("amount"));
      const currency = row.currency("currency", "amount", settings.baseCurrency) ?? settings.baseCurrency;
      const [costCode, name] = [normalCostCode(row.accountCode("costCode")), row.text("name") ?? ""];
      return site && amount ? [{ row, site, line: { costCode, name, currency, amount: money(amount) } }] : [];
    });
    const bySite = groupBy(read, ({ site }) => site.id);
    const onFile = new Map(bodiesOf(await change.store.all(BUDGETS)).map(({ id, lines }) => [id, lines]));

    const leftOut: string[] = [];
    for (const [id, own] of bySite) {
      const [{ site }] = own;
      const before = onFile.get(id) ?? [];
      const lines = new Map(before.map((line) => [budgetKey(line), line]));
      const given = groupBy(own, ({ line }) => budgetKey(line));
      for (const [key, [{ row, line }, again]] of given) {
        again?.row.reportProblem(
          "costCode",
          `Row ${row.number} has this job and cost code too. Give them one row.`,
        );
        const after = { ...line, name: line.name || (lines.get(key)?.name ?? "") };
        tally.count(lines.get(key), after);
        if (lines.set(key, after).size > MAX_BUDGET_LINES)
          row.reportProblem("costCode", "A job has at most 2,000 cost codes.");
      }
      const remarks = describeBudgetChanges(before, [...lines.values()]);
      if (remarks.length > 0) change.put(BUDGETS, { id, lines: [...lines.values()] });
      if (remarks.length > 0 && before.length > 0) tally.changes.push({ name: site.name, remarks });
      for (const line of before)
        if (!given.has(budgetKey(line))) leftOut.push(`${site.code} ${line.costCode ?? "with no code"}`);
      for (const merged of site.merged ?? [])
        if (!bySite.has(merged.id) && onFile.get(merged.id)?.length)
          leftOut.push(`${merged.code}, which was merged into ${site.code}`);
    }
    tally.notice("Budgets that are not in the file, and still count", leftOut);
  },
};
