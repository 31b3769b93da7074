import { Alert, Group, Text } from "@mantine/core";
import { IconCircleCheck } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { withTitle } from "@/app/components/document-title";
import { counted } from "@/app/components/format";
import { TextLink } from "@/app/components/link";
import { Pager } from "@/app/components/pager";
import { EmptyState } from "@/app/components/states";
import { requirePerson, type PageInput } from "@/app/http/guard";
import {
  ACCOUNTS_PROGRAMS,
  invoiceGross,
  listExports,
  listRecodings,
  loadMasterData,
  previewExport,
  PROGRAM_NAMES,
  totalsByCurrency,
  unknownInvoices,
  unsavedExports,
} from "@/lib/ledger";
import { hasAccess } from "@/lib/people/pure";
import { served } from "@/lib/served";
import { DialogActions } from "../../components/dialog-actions";
import { listQueryOf, loadPage } from "../../components/list-query";
import { TableSection } from "../../components/page-elements";
import { Totals } from "../../components/totals";
import { InvoicesFrame } from "../invoices-frame";
import { ExportDownload, ExportList } from "./export-list";
import { ExportForm, MarkUnknownForm } from "./forms";
import { BlockedTable, ReadyTable, RecodedTable, UnknownTable } from "./invoice-tables";

const UNKNOWN_SHOWN = 20;

async function ExportPage(input: PageInput): Promise<ReactNode> {
  const person = await requirePerson("office");
  const { page, query } = await listQueryOf(input);
  const { store } = served();
  const [masterData, [last]] = await Promise.all([loadMasterData(store), listExports(store, { limit: 1 })]);
  const usual = masterData.settings.accountsProgram ?? last?.program ?? "sage";
  const program = ACCOUNTS_PROGRAMS.find((each) => each === query.for) ?? usual;
  const other = program === "sage" ? "xero" : "sage";
  const [{ ready, blocked, etag, tables, more, unknown }, doubtful, recodings, unsaved, exports] =
    await Promise.all([
      previewExport(store, program),
      unknownInvoices(store, UNKNOWN_SHOWN),
      listRecodings(store),
      unsavedExports(store),
      loadPage(page, (paging) => listExports(store, paging)),
    ]);
  const invoices = ready.map(({ invoice }) => invoice);
  return (
    <InvoicesFrame tab="Export">
      {unsaved.map(({ number, program }) => (
        <Alert key={number} color="blue" role="note" title={`Export ${number} is not yet saved`}>
          <Group justify="space-between" gap="xs">
            <Text inherit>
              Download it, and import it into {PROGRAM_NAMES[program]} once
              {program === "xero" && ", as tax exclusive"}.
            </Text>
            <ExportDownload number={number} />
          </Group>
        </Alert>
      ))}
      {recodings.length > 0 && (
        <TableSection
          title="Recoded since they were exported"
          note="Your accounts have these costs somewhere else."
        >
          <RecodedTable rows={recodings} masterData={masterData} />
        </TableSection>
      )}
      <TableSection
        title={`Ready for ${PROGRAM_NAMES[program]}`}
        note={
          <>
            {more > 0 && `${counted(more, "more invoice")} will not fit in this export. `}
            {tables.length > 1 && `It comes as a ZIP of ${tables.length} files. Import each. `}
            <TextLink href={`/invoices/export?for=${other}`} underline="always">
              Export for {PROGRAM_NAMES[other]} instead
            </TextLink>
          </>
        }
        actions={
          ready.length > 0 && (
            <ExportForm
              {...{ program, etag }}
              invoiceIds={invoices.map(({ id }) => id)}
              label={`Export ${counted(ready.length, "invoice")}`}
            />
          )
        }
      >
        {ready.length > 0 ? (
          <>
            <Totals
              label="With VAT"
              totals={totalsByCurrency(invoices, (invoice) => invoiceGross(invoice)!)}
            />
            <ReadyTable rows={ready} masterData={masterData} />
          </>
        ) : (
          <EmptyState icon={<IconCircleCheck />} title="Nothing is ready to export">
            An invoice is ready once it is passed, and has its VAT and its codes.
          </EmptyState>
        )}
      </TableSection>
      {blocked.length > 0 && (
        <TableSection title="Cannot be exported yet">
          <BlockedTable
            rows={blocked}
            masterData={masterData}
            isAdministrator={hasAccess(person, "administrator")}
          />
        </TableSection>
      )}
      {doubtful[0] && (
        <TableSection
          title="May be in your accounts"
          note={`${counted(unknown, "invoice was", "invoices were")} imported from a file or entered in an earlier version of goodsin. None is exported until you say whether it is there.${unknown > doubtful.length ? " These are the latest." : ""}`}
          actions={
            <DialogActions
              actions={[
                {
                  label: "Mark them by date",
                  as: "button",
                  form: <MarkUnknownForm unknown={unknown} upTo={doubtful[0].date} />,
                },
              ]}
            />
          }
        >
          <UnknownTable rows={doubtful.map((invoice) => ({ invoice }))} masterData={masterData} />
        </TableSection>
      )}
      {last && (
        <TableSection title="Exports">
          <ExportList exports={exports.rows} />
          <Pager page={page} hasMore={exports.hasMore} />
        </TableSection>
      )}
    </InvoicesFrame>
  );
}

export default withTitle("Export", ExportPage);
