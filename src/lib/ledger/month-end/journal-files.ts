/** The accrual journal and its reversal, as Xero and Sage 50 import them. */
import Big from "big.js";
import type { Store } from "@/lib/store";
import { isSageDepartment, SAGE_LENGTHS, type AccountsProgram } from "../exports/programs";
import { isZero, money } from "../model/amounts";
import { dayFirst, type Month } from "../model/days";
import { csvFiles, importTableOf, type ExportedFile, type ReportTable } from "../reports/table";
import { viewMonth } from "./close-month";
import { journalIncomplete, creditFor } from "./journal";
import { loadJournal } from "./load-journal";
import type { Journal, JournalLine } from "./month";

/** Xero takes 300 lines a file. These and their credit come twice, under a header. */
const XERO_COSTS_PER_FILE = 148;

interface DatedLine extends JournalLine {
  date: string;
  isReversal: boolean;
}

/** Some of a journal's costs, balanced, and then all of that the other way on the next day. */
function withReversal(journal: Journal, costs: JournalLine[]): DatedLine[] {
  const lines = [...costs, creditFor(journal, costs)].filter((line) => !isZero(line.amount));
  return [
    ...lines.map((line) => ({ ...line, date: dayFirst(journal.date), isReversal: false })),
    ...lines.map((line) => ({
      ...line,
      amount: money(new Big(line.amount).neg()),
      date: dayFirst(journal.reversalDate),
      isReversal: true,
    })),
  ];
}

function xeroTables(journal: Journal): ReportTable[] {
  const { xeroTaxRate, xeroTrackingName } = journal;
  const columns = "*Narration,*Date,Description,*AccountCode,*TaxRate,*Amount,TrackingName1,TrackingOption1";
  const parts = Math.max(1, Math.ceil(journal.lines.length / XERO_COSTS_PER_FILE));
  return Array.from({ length: parts }, (_, part) => {
    const costs = journal.lines.slice(part * XERO_COSTS_PER_FILE, (part + 1) * XERO_COSTS_PER_FILE);
    const name = `Goods received not invoiced ${journal.month}${parts > 1 ? ` part ${part + 1}` : ""}${journal.draft ? " (draft)" : ""}`;
    const rows = withReversal(journal, costs).map(
      ({ isReversal, date, description, account, amount, department }) => [
        isReversal ? `Reversal: ${name}` : name,
        date,
        description,
        account,
        xeroTaxRate,
        amount,
        department && xeroTrackingName,
        department,
      ],
    );
    return importTableOf(columns, rows);
  });
}

function sageTable(journal: Journal): ReportTable {
  const columns =
    "Type,Account Reference,Nominal A/C Ref,Department Code,Date,Reference,Details,Net Amount,Tax Code,Tax Amount";
  const named = new Set(
    journal.lines.flatMap(({ department }) =>
      department && !isSageDepartment(department) ? department : [],
    ),
  );
  if (named.size > 0)
    throw journalIncomplete(
      [...named].map((department) => ({
        missing: "department",
        subject: null,
        message: `Sage numbers its departments from 0 to 999, and a site has "${department}".`,
      })),
    );
  const rows = withReversal(journal, journal.lines).map(
    ({ isReversal, date, description, account, amount, department }) => [
      amount.startsWith("-") ? "JC" : "JD",
      null,
      account,
      department ?? "0",
      date,
      `GRNI ${journal.month}${isReversal ? " reversal" : ""}${journal.draft ? " draft" : ""}`.slice(
        0,
        SAGE_LENGTHS.reference,
      ),
      description.slice(0, SAGE_LENGTHS.details),
      amount.replace("-", ""),
      "T9",
      "0.00",
    ],
  );
  return importTableOf(columns, rows);
}

/** One CSV file, or a ZIP of several where the journal is longer than Xero takes. */
export async function exportJournal(
  store: Store,
  month: Month,
  layout: AccountsProgram,
): Promise<ExportedFile> {
  const { journal, gaps } = await loadJournal(store, await viewMonth(store, month));
  if (!journal) throw journalIncomplete(gaps);
  const name = `journal-${month}-${layout}${journal.draft ? "-draft" : ""}`;
  return csvFiles(name, layout === "xero" ? xeroTables(journal) : [sageTable(journal)]);
}
