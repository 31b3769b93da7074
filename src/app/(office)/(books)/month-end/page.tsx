import { Alert, Badge, Group, Text } from "@mantine/core";
import { subMonths } from "date-fns/subMonths";
import type { ReactNode } from "react";
import { counted, formatDay, formatMonth } from "@/app/components/format";
import { TextLink } from "@/app/components/link";
import { queryOf, requirePerson, type PageInput } from "@/app/http/guard";
import {
  closedMonths,
  dayOf,
  dueMonth,
  field,
  firstMonthWithNotes,
  listClashes,
  loadJournal,
  loadMasterData,
  monthOf,
  unexportedInvoices,
  viewMonth,
  type Month,
  type MonthView,
} from "@/lib/ledger";
import { hasAccess } from "@/lib/people/pure";
import { waitingNotes } from "@/lib/queries";
import { served } from "@/lib/served";
import { withTitle } from "../../../components/document-title";
import { partyChoices, type Choice } from "../components/choices";
import { DialogActions } from "../components/dialog-actions";
import { Filters } from "../components/filters";
import { TwoColumns } from "../components/page-elements";
import { CloseForm } from "./close-form";
import { ClosingFigures } from "./closing-figures";
import { DownloadButton } from "./download-button";
import { JournalSection } from "./journal-section";
import { MonthEndFrame } from "./month-end-frame";
import { Movement } from "./movement";
import { OpenItems } from "./open-items";
import { UnexportedNotice } from "./unexported-notice";

const RECENT_MONTHS = 18;

function monthChoices(shown: Month[], closed: Month[]): Choice[] {
  const recent = Array.from({ length: RECENT_MONTHS }, (_, ago) =>
    monthOf(dayOf(subMonths(new Date(), ago))),
  );
  // Before the first close, any month may be chosen. Afterwards, months before the first closed one have no
  // auditor's pack.
  const months = new Set([...shown, ...closed, ...recent.filter((month) => month > (closed.at(-1) ?? ""))]);
  return [...months]
    .sort()
    .reverse()
    .map((value) => ({ value, label: `${formatMonth(value)}${closed.includes(value) ? " (closed)" : ""}` }));
}

function statusText({ closed, cannotClose }: MonthView, isAdministrator: boolean): string {
  if (closed) return `Closed by ${closed.by} on ${formatDay(closed.on)}. These figures will not change.`;
  return cannotClose ?? (isAdministrator ? "Its figures can still change." : "An administrator closes it.");
}

async function MonthEndPage(input: PageInput): Promise<ReactNode> {
  const person = await requirePerson("office");
  const { store } = served();
  const [query, masterData, closed] = await Promise.all([
    queryOf(input),
    loadMasterData(store),
    closedMonths(store),
  ]);
  const due = await dueMonth(store, masterData.closedThrough);
  const firstOpen = masterData.closedThrough ? due : await firstMonthWithNotes(store);
  const month = field.month.safeParse(query.month).data ?? due;
  const view = await viewMonth(store, month, waitingNotes);
  const isAdministrator = hasAccess(person, "administrator");
  const { isFrozen } = view;
  const prepared = await loadJournal(store, view);

  const clashes = view.closed ? [] : await listClashes(store);
  const doubled = clashes.length > 0 && (
    <Alert color="red" role="note">
      Since a merge of suppliers, {counted(clashes.length, "document is", "documents are")} on file twice, and
      counted twice. Put that right under <TextLink href="/suppliers">Suppliers</TextLink> before you close a
      month.
    </Alert>
  );

  const { length: creditedLines } = view.accruedAgain ?? [];
  const credited = !isFrozen && creditedLines > 0 && (
    <Alert color="orange" role="note">
      The accrual has {counted(creditedLines, "line")} that a supplier has credited with no return recorded.
      Look under “Credited, and accrued again” before you close the month.
    </Alert>
  );

  const unexported = (
    <>
      <UnexportedNotice {...await unexportedInvoices(store, month)} />
      <UnexportedNotice {...await unexportedInvoices(store, month, true)} areUnknown />
    </>
  );

  const closing = (
    <CloseForm
      month={month}
      parties={partyChoices(masterData)}
      currency={masterData.settings.baseCurrency}
      unpriced={view.unpriced.length}
      waiting={view.waiting.length}
      due={due}
      firstOpen={firstOpen}
      figures={
        <>
          <ClosingFigures view={view} masterData={masterData} journal={prepared.journal} />
          {doubled}
          {credited}
          {unexported}
        </>
      }
    />
  );
  const actions = view.closed ? (
    <DownloadButton path={`/api/ledger/months/pack?month=${month}`}>Auditor&apos;s pack</DownloadButton>
  ) : (
    <DialogActions
      actions={[
        isAdministrator &&
          !view.cannotClose && {
            label: `Close ${formatMonth(month)}`,
            as: "primary",
            wide: true,
            form: closing,
          },
      ]}
    />
  );
  return (
    <MonthEndFrame tab="Close and journal" month={month} actions={actions}>
      <Group align="flex-end" gap="sm">
        <Filters
          filters={[
            {
              name: "month",
              label: "Month",
              defaultValue: due,
              choices: monthChoices(
                [month, due],
                closed.map((one) => one.month),
              ),
            },
          ]}
        />
        <Group gap="xs" mih={36}>
          <Badge color={isFrozen ? "green" : "blue"}>{isFrozen ? "Closed" : "Open"}</Badge>
          <Text size="sm" c="dimmed">
            {statusText(view, isAdministrator)}
          </Text>
        </Group>
      </Group>
      {doubled}
      {credited}
      {unexported}
      {!view.closed && view.waiting.length + view.unpriced.length > 0 && (
        <Alert color="orange" role="note">
          Some deliveries have no value in these figures. They are listed below: post or price them, or give
          an estimate at the close.
        </Alert>
      )}
      <TwoColumns aside={<Movement view={view} />}>
        <JournalSection {...{ view, prepared, masterData, isAdministrator }} />
      </TwoColumns>
      <OpenItems view={view} />
    </MonthEndFrame>
  );
}

export default withTitle("Month end", MonthEndPage);
