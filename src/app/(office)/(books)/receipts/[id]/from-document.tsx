import { Alert, Group, List, ListItem } from "@mantine/core";
import type { ReactNode } from "react";
import { ActionButton } from "@/app/components/action-button";
import { formatMessage, formatQuantity } from "@/app/components/format";
import { Section } from "@/app/components/page-body";
import type { CorrectingDocument } from "@/lib/queries";
import { latePagePath, noteApi } from "../../../review/paths";
import { LinkButton } from "../../components/page-elements";
import { DeskKeys } from "./desk-keys";
import type { NoteFormProps } from "./lines";
import { CorrectionForm, ReturnForm } from "./quantity-forms";
import { ReplaceNote } from "./replace-note";

const TITLES = {
  return: "Record this return",
  copy: "Correct the note from this copy",
  page: "Add this page to the note",
};

/** A return or a correction that is filled in from a document which waits for review. */
export function FromDocument(props: NoteFormProps & { source: CorrectingDocument }): ReactNode {
  const { note, source } = props;
  if (note.entries.some(({ candidateId }) => candidateId === source.id)) {
    const filing = (
      <ActionButton path="/api/ledger/receipts/filing" body={{ noteId: note.id, candidateId: source.id }}>
        Take it out of the queue
      </ActionButton>
    );
    return (
      <Section
        title="This document is entered already"
        description="It is still waiting for review."
        actions={filing}
      />
    );
  }

  const { role, draft } = source;
  const why = role === "page" ? "is on this note already" : "is not among this note's priced lines";
  const warnings = [
    ...source.differences.map(formatMessage),
    ...draft.unplaced.map(
      ({ description, quantity, unit }) =>
        `“${description}” (${formatQuantity(quantity, unit)}) ${why}, and is not filled in.`,
    ),
  ];
  return (
    <Section
      title={TITLES[role]}
      description="Filled in from the document, and from what was typed in Review. Check each figure. Ctrl+Enter records it, and Alt+B goes back to Review."
      actions={
        <LinkButton href={`/review/${source.id}`} size="xs">
          Back to Review
        </LinkButton>
      }
    >
      {warnings.length > 0 && (
        <Alert color="orange" role="note">
          <List size="sm">
            {warnings.map((warning, at) => (
              <ListItem key={at}>{warning}</ListItem>
            ))}
          </List>
        </Alert>
      )}
      {role === "copy" && source.differences.length > 0 && (
        <Group gap="xs">
          {source.hasOtherHeader && <ReplaceNote note={note} copyId={source.id} />}
          {draft.unplaced.length > 0 && draft.lines.length === 0 && (
            <LinkButton href={latePagePath(note.id, source.id)}>Add its other lines</LinkButton>
          )}
          <ActionButton size="sm" path={noteApi(source.id, "attach")} body={{ revision: source.revision }}>
            Attach it, and change nothing
          </ActionButton>
        </Group>
      )}
      <DeskKeys key={role} candidateId={source.id}>
        {role === "return" ? <ReturnForm {...props} /> : <CorrectionForm {...props} />}
      </DeskKeys>
    </Section>
  );
}
