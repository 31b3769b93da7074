import { Button, Group } from "@mantine/core";
import type { ReactNode } from "react";
import { REASONS, type Reason } from "@/lib/dn-pipeline/pure";
import type { PhoneUpload } from "@/lib/queries";
import { counted } from "../components/format";
import { Card, CardList, type Status } from "./card";
import { amendNote, type OutboxNote } from "./outbox";
import type { Outbox } from "./use-outbox";

const STATUSES: Record<PhoneUpload["notes"][number]["status"], Status> = {
  pending: ["Being read", "blue"],
  superseded: ["Being read", "blue"],
  needs_review: ["With the office", "orange"],
  posted: ["Booked in", "green"],
  reversed: ["Reversed by the office", "gray"],
  withdrawn: ["Withdrawn by the office", "gray"],
  entered: ["Entered in the books", "green"],
  copy: ["Filed as a copy", "green"],
  rejected: ["Rejected", "gray"],
};

/** Advice for the reasons that only the sender can fix. */
const ADVICE: Partial<Record<Reason, string>> = {
  unreadable: "It could not be read. Photograph it again if you still have it.",
  missing_page: "A page is missing. Photograph all of its pages together.",
};

interface UnsentProps {
  note: OutboxNote;
  outbox: Outbox;
}

/** Delete, and beside it the button for what else can be done with the note. */
function UnsentActions({ note, outbox, children }: UnsentProps & { children?: ReactNode }): ReactNode {
  return (
    <Group grow mt="xs" gap="xs">
      <Button
        size="md"
        variant="default"
        onClick={() =>
          confirm("Delete these photos? They have not been sent.") && outbox.apply(amendNote(note.key, null))
        }
      >
        Delete
      </Button>
      {children}
    </Group>
  );
}

function UnsentCard({ note, outbox }: UnsentProps): ReactNode {
  const { blocker, apply } = outbox;
  const card = { title: counted(note.photos.length, "photo"), time: note.takenAt };
  if (note.stage === "refused")
    return (
      <Card {...card} status={["Not sent", "red"]} lines={[note.refusal ?? ""]}>
        <UnsentActions note={note} outbox={outbox}>
          <Button size="md" onClick={() => apply(amendNote(note.key, { stage: "waiting" }))}>
            Try again
          </Button>
        </UnsentActions>
      </Card>
    );
  if (!blocker) return <Card {...card} status={["Sending", "blue"]} />;
  const line = `Saved on this phone.${blocker === "no_signal" ? " It goes when the signal returns." : ""}`;
  return (
    <Card {...card} status={["Waiting to send", "yellow"]} lines={[line]}>
      <UnsentActions note={note} outbox={outbox} />
    </Card>
  );
}

/** Its photos are not shown, and it cannot be deleted. Taking it over keeps it from being lost if its owner has left. */
function OthersCard({ note, outbox: { owner, apply } }: UnsentProps): ReactNode {
  const name = note.owner?.name;
  const takeOver = (): unknown =>
    confirm(`Send what ${name} photographed under your own name?`) &&
    apply(amendNote(note.key, { owner, stage: "waiting" }));
  return (
    <Card
      title={`Left by ${name}`}
      time={note.takenAt}
      status={["Not sent", "gray"]}
      lines={[`It will be sent when ${name} uses this phone again.`]}
    >
      <Button size="md" mt="xs" fullWidth variant="default" onClick={takeOver}>
        Send it as mine
      </Button>
    </Card>
  );
}

function SentCards({
  sent: { created, isBeingRead, photoCount, refusals, notes },
}: {
  sent: PhoneUpload;
}): ReactNode {
  const title = counted(photoCount, "photo");
  if (isBeingRead)
    return <Card title={title} time={created} status={STATUSES.pending} lines={["The office has it."]} />;
  return (
    <>
      {notes.map(({ id, status, supplier, number, reasons, rejection }) => (
        <Card
          key={id}
          title={number || title}
          time={created}
          status={STATUSES[status]}
          lines={[
            supplier,
            rejection && `The office says: ${rejection}`,
            ...reasons.slice(0, 3).map((reason) => ADVICE[reason] ?? REASONS[reason]),
          ]}
        />
      ))}
      {refusals.length > 0 && (
        <Card
          title={counted(refusals.length, "photo")}
          time={created}
          status={["Could not be used", "red"]}
          lines={refusals}
        />
      )}
      {notes.length + refusals.length === 0 && (
        <Card title={title} time={created} status={["Handled by the office", "gray"]} />
      )}
    </>
  );
}

/** The sender's notes, newest first: those still on the phone, and then those that were uploaded. */
export function History({ sent, outbox }: { sent: PhoneUpload[]; outbox: Outbox }): ReactNode {
  if (outbox.notes.length + outbox.othersNotes.length + sent.length === 0) return null;
  return (
    <CardList label="Your notes">
      {[...outbox.notes].reverse().map((note) => (
        <UnsentCard key={note.key} note={note} outbox={outbox} />
      ))}
      {outbox.othersNotes.map((note) => (
        <OthersCard key={note.key} note={note} outbox={outbox} />
      ))}
      {sent.map((one) => (
        <SentCards key={one.id} sent={one} />
      ))}
    </CardList>
  );
}
