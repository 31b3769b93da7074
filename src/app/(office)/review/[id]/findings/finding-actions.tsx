import type { ReactNode } from "react";
import { formatDay } from "@/app/components/format";
import type { Reason } from "@/lib/dn-pipeline";
import { useDesk } from "../state/context";
import { AcceptButton, ActionChoice, AcceptWithReason, type FindingActionProps } from "./controls";
import {
  OtherDocumentActions,
  SenderActions,
  DamageActions,
  UnexplainedTextActions,
  UnparsedRowActions,
} from "./document-actions";
import { LineFindingActions } from "./line-actions";
import { GiveNumber, PostedDuplicateActions, WaitingDuplicateActions } from "./duplicate-actions";
import { resolvingInput } from "./selectors";
import { orderIdOf, wordsFor } from "../state/view-kinds";

/** The accept button's label, for findings that one click resolves. */
const ACCEPT_LABELS: Partial<Record<Reason, string>> = {
  low_confidence: "It is right",
  high_value: "I have looked at it",
  reversed_before: "Post it again",
  rejected_before: "The goods were taken",
  typing_astray: "I have seen this",
};

/** The actions that resolve one finding, chosen by its reason. */
export function FindingActions({ finding, line }: FindingActionProps): ReactNode {
  const { session, focusNav, actions, openDialog } = useDesk();
  if (line) return <LineFindingActions finding={finding} line={line} />;
  if (finding.repeats) return <PostedDuplicateActions finding={finding} />;

  const { view } = session.read();
  const { waitingDuplicates } = view;
  const { noun, posted } = wordsFor(view);
  const whyAsItIs = `Why can it ${noun === "note" ? "post" : `be ${posted}`} as it is?`;
  const order = orderIdOf(view);
  const arrange = (isFocusStop = false) => (
    <ActionChoice isFocusStop={isFocusStop} onClick={() => openDialog({ name: "pages" })}>
      Arrange the pages
    </ActionChoice>
  );
  const reread = (isFocusStop = false) => (
    <ActionChoice isFocusStop={isFocusStop} onClick={() => actions.reread()}>
      Read it again
    </ActionChoice>
  );
  function set(
    field: "number" | "date" | "siteId" | "jobId" | "notYetCounted" | "startsAfresh",
    value: string | boolean,
  ): void {
    session.change([["note", field], value]);
    focusNav.next();
  }

  switch (finding.reason) {
    case "not_a_delivery_note":
      return <OtherDocumentActions finding={finding} />;
    case "duplicate":
      return <WaitingDuplicateActions finding={finding} />;
    case "missing_number":
      return <GiveNumber />;
    case "untrusted_sender":
      return <SenderActions finding={finding} />;
    case "ambiguous":
      return finding.alternatives.map((reading) => (
        <ActionChoice
          key={reading}
          onClick={() => set(finding.field === "date" ? "date" : "number", reading)}
        >
          It is {finding.field === "date" ? formatDay(reading) : reading}
        </ActionChoice>
      ));
    case "site_differs":
      return (
        <>
          <AcceptButton finding={finding} isFocusStop>
            {order ? "Accept it on this order" : "Its reference is right"}
          </AcceptButton>
          {finding.job && (
            <ActionChoice onClick={() => set(order ? "jobId" : "siteId", finding.job!.id)}>
              Post it to {finding.job.name}
            </ActionChoice>
          )}
        </>
      );
    case "implausible_date":
      return <AcceptButton finding={finding}>The date is right</AcceptButton>;
    case "missing_page":
      return (
        <>
          <AcceptWithReason
            finding={finding}
            label={whyAsItIs}
            isFocusStop={waitingDuplicates.length === 0}
          />
          <ActionChoice
            isFocusStop={waitingDuplicates.length > 0}
            onClick={() => openDialog({ name: "join" })}
          >
            {waitingDuplicates.length > 0 ? "Join the page that has come" : "Find the other page"}
          </ActionChoice>
          {arrange()}
        </>
      );
    case "unread_page":
      return (
        <>
          <AcceptWithReason finding={finding} label={whyAsItIs} isFocusStop />
          {reread()}
          {arrange()}
        </>
      );
    case "doubtful_grouping":
      return (
        <>
          <AcceptButton finding={finding} isFocusStop>
            These pages are one {noun}
          </AcceptButton>
          {arrange()}
        </>
      );
    case "unreadable":
      return (
        <>
          <AcceptButton finding={finding} isFocusStop>
            Key it from the picture
          </AcceptButton>
          <ActionChoice onClick={() => openDialog({ name: "reject", reason: "It cannot be read" })}>
            Reject it
          </ActionChoice>
          {arrange()}
        </>
      );
    case "unexplained_text":
    case "other_customer":
      return (
        <>
          {finding.reason === "other_customer" ? (
            <AcceptButton finding={finding}>It is ours</AcceptButton>
          ) : (
            <UnexplainedTextActions finding={finding} />
          )}
          <ActionChoice onClick={() => openDialog({ name: "reject" })}>Reject it</ActionChoice>
        </>
      );
    case "too_many_lines":
      return arrange(true);
    case "check_failed":
      return (
        <>
          {reread(true)}
          <ActionChoice onClick={() => openDialog({ name: "keyAgain" })}>Key it again</ActionChoice>
        </>
      );
    case "row_not_understood":
      return <UnparsedRowActions finding={finding} />;
    case "adjusted_before":
      return (
        <>
          <AcceptButton finding={finding} isFocusStop>
            Go on with these
          </AcceptButton>
          <ActionChoice onClick={() => set("startsAfresh", true)}>Carry nothing over</ActionChoice>
        </>
      );
    case "before_opening":
      return (
        <>
          <AcceptButton finding={finding}>Already counted</AcceptButton>
          <ActionChoice onClick={() => set("notYetCounted", true)}>It was left out</ActionChoice>
        </>
      );
    case "damage_reported":
    case "handwritten_change":
      return <DamageActions finding={finding} />;
    default:
      if (finding.cure === "mend" || resolvingInput(finding)) return null;
      if (finding.cure === "explain")
        return <AcceptWithReason finding={finding} label="Why is it accepted?" isFocusStop />;
      return (
        <AcceptButton finding={finding} isFocusStop>
          {ACCEPT_LABELS[finding.reason] ?? "Accept"}
        </AcceptButton>
      );
  }
}
