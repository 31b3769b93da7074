import { formatDay } from "@/app/components/format";
import type { Reason } from "@/lib/dn-pipeline/check/reasons";
import type { DocumentKind } from "@/lib/dn-pipeline/extract/extracted";
import { correctionPath, picturePath } from "../../paths";
import { focusAddLine } from "../lines/add-line";
import { useDesk, useNote } from "../state/context";
import { Accept, Cure, Explain, type CureProps } from "./controls";
import classes from "./findings.module.css";
import { LineCures } from "./line-cures";
import { GiveNumber, RepeatCures, TwinCures } from "./repeat-cures";
import { answeredIn } from "./standing";

const KINDS: Record<DocumentKind, string> = {
  invoice: "An invoice, not a delivery note",
  credit_note: "A credit note, not a delivery note",
  returns_note: "A returns note, not a delivery note",
  other: "Not a delivery note",
  delivery_note: "",
};

/** Where one button settles it. */
const ACCEPTING: Partial<Record<Reason, string>> = {
  handwritten_change: "The quantities below are right",
  low_confidence: "It is right",
  high_value: "I have looked at it",
  site_differs: "Accept it on this order",
  reversed_before: "Post it again",
  rejected_before: "The goods were taken",
  typing_astray: "I have seen this",
};

function OtherDocument({ finding }: CureProps) {
  const { actions, openDialog } = useDesk();
  const { id, kind, returnsTo, header } = useNote().view;
  const returnPath = returnsTo ? correctionPath(returnsTo.id, id) : null;
  return (
    <>
      {(kind === "invoice" || kind === "credit_note") && (
        <Cure isStop onClick={() => actions.leaveFor(`/invoices/new?from=${id}`)}>
          Enter it as {kind === "invoice" ? "an invoice" : "a credit note"}
        </Cure>
      )}
      {kind === "returns_note" && (returnPath || header?.supplierId) && (
        <Cure
          isStop
          onClick={() => (returnPath ? actions.leaveFor(returnPath) : openDialog({ name: "return" }))}
        >
          Enter the return{returnsTo && ` on ${returnsTo.number}`}
        </Cure>
      )}
      <Cure
        isStop={kind === "other" || (kind === "returns_note" && !header?.supplierId)}
        onClick={() => openDialog({ name: "reject", reason: KINDS[kind] })}
      >
        Reject it
      </Cure>
      <Explain finding={finding} label="Why does it count as a delivery note?" />
    </>
  );
}

function Sender({ finding }: CureProps) {
  const { actions } = useDesk();
  const { mail } = useNote().view.batch.origin;
  return (
    <>
      <Accept finding={finding} isStop>
        Accept this note
      </Accept>
      {mail?.authenticated && (
        <Cure
          onClick={() => {
            actions.accept(finding);
            void actions.send("/api/channels/senders", { address: mail.address });
          }}
        >
          Always accept this sender
        </Cure>
      )}
    </>
  );
}

/** The ways to settle one finding, on the spot. */
export function Cures({ finding, line }: CureProps) {
  const { session, walk, actions, openDialog } = useDesk();
  if (line) return <LineCures finding={finding} line={line} />;
  if (finding.repeats) return <RepeatCures finding={finding} />;

  const { twins, photoIds } = session.read().view;
  const arrange = (isStop = false) => (
    <Cure isStop={isStop} onClick={() => openDialog({ name: "pages" })}>
      Arrange the pages
    </Cure>
  );
  const reread = (isStop = false) => (
    <Cure isStop={isStop} onClick={() => actions.reread()}>
      Read it again
    </Cure>
  );
  function set(field: "number" | "date" | "notYetCounted", value: string | boolean): void {
    session.change([["note", field], value]);
    walk.next();
  }

  switch (finding.reason) {
    case "not_a_delivery_note":
      return <OtherDocument finding={finding} />;
    case "duplicate":
      return <TwinCures finding={finding} />;
    case "missing_number":
      return <GiveNumber />;
    case "untrusted_sender":
      return <Sender finding={finding} />;
    case "ambiguous":
      return finding.alternatives.map((reading) => (
        <Cure key={reading} onClick={() => set(finding.field === "date" ? "date" : "number", reading)}>
          It is {finding.field === "date" ? formatDay(reading) : reading}
        </Cure>
      ));
    case "missing_page":
      return (
        <>
          <Explain finding={finding} label="Why can it post as it is?" isStop={twins.length === 0} />
          <Cure isStop={twins.length > 0} onClick={() => openDialog({ name: "join" })}>
            {twins.length > 0 ? "Join the page that has come" : "Find the other page"}
          </Cure>
          {arrange()}
        </>
      );
    case "unread_page":
      return (
        <>
          <Explain finding={finding} label="Why can it post as it is?" isStop />
          {reread()}
          {arrange()}
        </>
      );
    case "doubtful_grouping":
      return (
        <>
          <Accept finding={finding} isStop>
            These pages are one note
          </Accept>
          {arrange()}
        </>
      );
    case "unreadable":
      return (
        <>
          <Accept finding={finding} isStop>
            Key it from the picture
          </Accept>
          <Cure onClick={() => openDialog({ name: "reject", reason: "It cannot be read" })}>Reject it</Cure>
          {arrange()}
        </>
      );
    case "too_many_lines":
      return arrange(true);
    case "check_failed":
      return (
        <>
          {reread(true)}
          <Cure onClick={() => openDialog({ name: "keyAgain" })}>Key it afresh</Cure>
        </>
      );
    case "row_not_understood":
      return (
        <>
          <Accept finding={finding} isStop>
            No line is missing
          </Accept>
          <Cure onClick={focusAddLine}>Add the line</Cure>
        </>
      );
    case "before_opening":
      return (
        <>
          <Accept finding={finding} isStop>
            Already counted
          </Accept>
          <Cure onClick={() => set("notYetCounted", true)}>It was left out</Cure>
        </>
      );
    case "damage_reported":
      return (
        <>
          {photoIds.length > 0 && (
            <div className={`${classes.cures} ${classes.whole}`}>
              {photoIds.map((id) => (
                <a key={id} href={picturePath({ id })} target="_blank">
                  <img src={picturePath({ id })} alt="A photo of the goods" className={classes.photo} />
                </a>
              ))}
            </div>
          )}
          <Accept finding={finding} isStop>
            What was rejected is entered below
          </Accept>
        </>
      );
    default:
      if (finding.cure === "mend" || answeredIn(finding)) return null;
      if (finding.cure === "explain") return <Explain finding={finding} label="Why is it accepted?" isStop />;
      return (
        <Accept finding={finding} isStop>
          {ACCEPTING[finding.reason] ?? "Accept"}
        </Accept>
      );
  }
}
