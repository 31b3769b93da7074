"use client";

import { Textarea } from "@mantine/core";
import type { ReactNode } from "react";
import type { ApprovalAction } from "@/lib/ledger";
import type { ShareView } from "@/lib/queries";
import { DialogActions } from "../components/dialog-actions";
import { useLedgerForm } from "../components/fields";
import { LedgerForm } from "../components/ledger-form";

const TEXTS: Record<ApprovalAction, { label: string; explanation: string; done: string }> = {
  approve: {
    label: "Approve",
    explanation: "You can take it back until the invoice is exported. A comment is optional.",
    done: "It is approved.",
  },
  query: {
    label: "Query",
    explanation: "The office sees your comment and answers it. Meanwhile the invoice is not paid.",
    done: "The office has your query.",
  },
  take_back: {
    label: "Take the approval back",
    explanation: "The invoice then waits for approval again.",
    done: "The approval is taken back.",
  },
  answer: {
    label: "Answer",
    explanation: "The invoice goes back to its approvers with your answer.",
    done: "The query is answered.",
  },
};

function CommentField(): ReactNode {
  return <Textarea label="Comment" rows={3} {...useLedgerForm().getInputProps("comment")} />;
}

interface Props {
  invoiceId: string;
  share: Pick<ShareView, "siteId" | "etag" | "actions" | "doubts">;
  /** The share in words, such as "£200.00 for Wharf Road". */
  subject: string;
}

export function ApprovalActions({
  invoiceId,
  share: { siteId, etag, actions, doubts },
  subject,
}: Props): ReactNode {
  return (
    <DialogActions
      actions={actions.map((action) => {
        const { label, explanation, done } = TEXTS[action];
        return {
          ...{ label, title: `${label}: ${subject}` },
          explanation: [...(action === "approve" ? doubts : []), explanation].join(" "),
          as: action === "approve" || action === "answer" ? "primary" : "button",
          form: (
            <LedgerForm
              route="invoices/approval"
              initial={{ invoiceId, siteId, action, etag, comment: "" }}
              submitLabel={label}
              done={done}
            >
              <CommentField />
            </LedgerForm>
          ),
        };
      })}
    />
  );
}
