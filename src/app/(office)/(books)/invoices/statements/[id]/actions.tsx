import type { ReactNode } from "react";
import { ActionButton } from "@/app/components/action-button";
import { formatMessage } from "@/app/components/format";
import { copiesToRequest, type StatementView } from "@/lib/queries";
import { noteApi, statementPath } from "../../../../review/paths";
import type { Choice } from "../../../components/choices";
import { DialogActions } from "../../../components/dialog-actions";
import { LinkButton } from "../../../components/page-elements";
import { ReasonForm } from "../../../components/reason-form";
import { EntryForm, HeadingForm, type Seen } from "./forms";

export function WaitingActions({
  view,
  seen,
  suppliers,
}: {
  view: StatementView;
  seen: Seen;
  suppliers: Choice[];
}): ReactNode {
  const { supplierId, date, currency, broughtForward, balance, findings, etag } = view;
  const { id, revision } = seen;
  const doubts = formatMessage(findings.map(({ message }) => message).join(" "));
  return (
    <>
      {findings.some(({ repeatedId }) => repeatedId) && (
        <ActionButton path={noteApi(id, "attach")} body={{ revision }} variant="filled" size="sm">
          File as a copy
        </ActionButton>
      )}
      {!findings.some(({ blocks }) => blocks) && (
        <ActionButton
          path={noteApi(id, "post")}
          body={{ etag }}
          confirm={doubts ? { question: "File it as it is?", consequence: doubts } : undefined}
          variant="filled"
          size="sm"
        >
          {doubts ? "File it as it is" : "File it"}
        </ActionButton>
      )}
      <DialogActions
        actions={[
          {
            label: supplierId ? "Change the heading" : "Choose the supplier",
            as: supplierId ? "button" : "primary",
            form: (
              <HeadingForm
                {...{ seen, suppliers }}
                values={{ supplierId, date, currency, broughtForward, balance }}
              />
            ),
          },
          { label: "Add an entry", as: "button", form: <EntryForm seen={seen} /> },
          {
            label: "Reject",
            title: "Reject the statement",
            form: (
              <ReasonForm
                route={noteApi(id, "reject")}
                about={{ revision }}
                submitLabel="Reject"
                done="The statement is rejected."
                danger
              />
            ),
          },
        ]}
      />
    </>
  );
}

export function DecidedActions({ view }: { view: StatementView }): ReactNode {
  const { id, stage } = view.candidate;
  if (stage === "rejected")
    return (
      <ActionButton path={noteApi(id, "reopen")} size="sm">
        Reopen
      </ActionButton>
    );
  if (stage !== "posted" || view.removed) return null;
  return (
    <>
      {copiesToRequest(view).length > 0 && (
        <LinkButton href={`${statementPath(id)}/request`} variant="filled">
          Ask for missing copies
        </LinkButton>
      )}
      <DialogActions
        actions={[
          {
            label: "Remove",
            title: "Remove the statement",
            as: "button",
            explanation:
              "It leaves the list, and no invoice changes. Upload it again to correct it and file it again.",
            form: (
              <ReasonForm
                route="statements/removal"
                about={{ id }}
                submitLabel="Remove"
                done="The statement is removed."
                danger
              />
            ),
          },
        ]}
      />
    </>
  );
}
