import { Button } from "@mantine/core";
import { IconDownload } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { ActionButton } from "@/app/components/action-button";
import { counted } from "@/app/components/format";
import { Section } from "@/app/components/page-body";
import { ErrorAlert } from "@/app/components/states";
import type { FilePart, VisiblePart } from "@/lib/queries";
import { NoteTable, formatPageRanges } from "./note-table";
import { SetAsideList } from "./set-aside-list";

function summary({ status, pageCount, pagesToRead }: FilePart): string {
  if (status !== "split") return status === "pending" ? "Waiting to be opened" : "Refused";
  return counted(pageCount, "page") + (pagesToRead ? `, ${pagesToRead} still to read` : "");
}

const named = (pages: number[]): string =>
  `${pages.length > 1 ? "Pages" : "Page"} ${formatPageRanges(pages)}`;

interface Props {
  batch: VisiblePart;
  file: FilePart;
  mayReview: boolean;
  reload(): Promise<unknown>;
}

export function FileOutcome({ batch, file, mayReview, reload }: Props): ReactNode {
  const { id, name } = file;
  const actions = file.stored && (
    <>
      {file.error && mayReview && (
        <ActionButton path={`/api/files/${id}/retry`} onDone={reload} aria-label={`Try again: ${name}`}>
          Try again
        </ActionButton>
      )}
      <Button
        component="a"
        href={`/api/files/${id}/original`}
        download
        variant="default"
        size="xs"
        leftSection={<IconDownload size={14} aria-hidden />}
        aria-label={`Original: ${name}`}
      >
        Original
      </Button>
    </>
  );
  return (
    <Section title={name} description={summary(file)} actions={actions}>
      <ErrorAlert error={file.error} />
      {file.skipped.map((member, at) => (
        <ErrorAlert key={at} title="Part of this file could not be opened" error={member} />
      ))}
      {file.unreadable.map(({ message, pageNumbers }) => (
        <ErrorAlert key={message} title={`${named(pageNumbers)} could not be read`} error={{ message }} />
      ))}
      <NoteTable notes={file.documents} {...{ batch, mayReview, reload }} />
      <SetAsideList batchId={batch.id} {...{ file, mayReview, reload }} />
    </Section>
  );
}
