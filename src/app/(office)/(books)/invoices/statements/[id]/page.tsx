import { Alert, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { formatMessage, formatDay } from "@/app/components/format";
import { TextLink } from "@/app/components/link";
import { Page } from "@/app/components/page-body";
import { Money } from "@/app/components/values";
import { orNotFound, requirePerson, type PageInput } from "@/app/http/guard";
import { loadMasterData } from "@/lib/ledger";
import { loadStatementView, type StatementView } from "@/lib/queries";
import { served } from "@/lib/served";
import { withTitle } from "../../../../../components/document-title";
import { statementPath } from "../../../../review/paths";
import { partyChoices } from "../../../components/choices";
import { DocumentPreview } from "../../../components/document-preview";
import { SummaryCard, TableSection, TwoColumns } from "../../../components/page-elements";
import { tallyOf } from "../tally";
import { DecidedActions, WaitingActions } from "./actions";
import { EntryTable, MissingThereTable } from "./entry-table";

function statusOf({
  candidate: { stage, copyOf, decidedBy, decisionReason },
  removed,
}: StatementView): ReactNode {
  if (removed) return `Removed by ${removed.by}: ${removed.reason}`;
  if (copyOf) return <TextLink href={statementPath(copyOf)}>Filed as a copy</TextLink>;
  return {
    pending: "Being checked",
    needs_review: "Needs review",
    posted: `Filed by ${decidedBy || "goodsin"}`,
    rejected: `Rejected by ${decidedBy}: ${decisionReason}`,
    superseded: "Regrouped",
  }[stage];
}

async function StatementPage({ params }: PageInput<{ id: string }>): Promise<ReactNode> {
  await requirePerson("office");
  const { store } = served();
  const [view, { suppliers }] = await Promise.all([
    orNotFound(loadStatementView(store, (await params).id)),
    loadMasterData(store).then(partyChoices),
  ]);
  const { candidate, currency, broughtForward, findings } = view;
  const { id, revision, typed, pageIds } = candidate;
  const seen = candidate.stage === "needs_review" ? { id, revision, typed } : null;
  const tally = tallyOf(view);
  const isTicked = view.supplierId !== null && view.date !== null;
  return (
    <Page
      title={view.date ? `Statement of ${formatDay(view.date)}` : "Statement"}
      description={view.supplierName ?? "Unknown supplier"}
      back={{ href: "/invoices/statements", label: "Statements" }}
      actions={seen ? <WaitingActions {...{ view, seen, suppliers }} /> : <DecidedActions view={view} />}
    >
      {findings.length > 0 && (
        <Alert color="orange" role="note" title="Why it needs review">
          <Stack gap={4}>
            {findings.map(({ message }, at) => (
              <div key={at}>{formatMessage(message)}</div>
            ))}
          </Stack>
        </Alert>
      )}
      <SummaryCard
        items={[
          ["Status", statusOf(view)],
          broughtForward !== null && [
            "Brought forward",
            <Money key="forward" amount={broughtForward} currency={currency} />,
          ],
          ["Balance", <Money key="balance" amount={view.balance} currency={currency} />],
          isTicked && ["Agreed", tally.agreed],
          isTicked && ["Differing", tally.differing],
          isTicked && ["Not entered", tally.missingHere],
          isTicked && ["Not on the statement", tally.missingThere],
          tally.unticked > 0 && ["Entered without VAT", tally.unticked],
        ]}
      />
      <TwoColumns aside={<DocumentPreview title="The original" scan={{ id, pageIds }} />}>
        <TableSection
          title="On the statement"
          note={
            view.entries.length ? "With VAT, against the invoices as they stand now." : "It has no entries."
          }
        >
          {view.entries.length > 0 && <EntryTable view={view} seen={seen} />}
        </TableSection>
        {view.missingThere.length > 0 && (
          <TableSection
            title="Not on the statement"
            note={`Entered here, dated within the statement's period, and not on it.${broughtForward === null ? " It lists only what is unpaid, so any that you have paid are rightly left out." : ""}`}
          >
            <MissingThereTable view={view} />
          </TableSection>
        )}
      </TwoColumns>
    </Page>
  );
}

export default withTitle("Statement", StatementPage);
