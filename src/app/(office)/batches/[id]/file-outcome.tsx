import { Button } from "@mantine/core";
import { IconDownload } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { ActionButton } from "@/app/components/action-button";
import { counted } from "@/app/components/format";
import { Section } from "@/app/components/page-body";
import { ErrorAlert } from "@/app/components/states";
import type { FileView, PageView, VisibleBatch } from "@/lib/queries";
import { NoteTable, formatPageRanges } from "./note-table";
import { SetAsideList } from "./set-aside-list";

function summary({ status, pages }: FileView): string {
  if (status !== "split") return status === "pending" ? "Waiting to be opened" : "Refused";
  const left = pages.filter((page) => page.status === "pending").length;
  return (
    counted(new Set(pages.map((page) => page.number)).size, "page") + (left ? `, ${left} still to read` : "")
  );
}

const named = (pages: PageView[]): string =>
  `${pages.length > 1 ? "Pages" : "Page"} ${formatPageRanges(pages)}`;

interface Props {
  batch: VisibleBatch;
  file: FileView;
  mayReview: boolean;
  reload(): Promise<unknown>;
}

export function FileOutcome({ batch, file, mayReview, reload }: Props): ReactNode {
  const { id, name, pages } = file;
  const noteIds = new Set(pages.map((page) => page.candidateId));
  const notes = batch.candidates.filter((note) => noteIds.has(note.id));
  const pageErrors = new Set(pages.flatMap((page) => (page.status === "failed" && page.error) || []));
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
      {[...pageErrors].map((message) => (
        <ErrorAlert
          key={message}
          title={`${named(pages.filter((page) => page.error === message))} could not be read`}
          error={{ message }}
        />
      ))}
      <NoteTable invoices={batch.invoices} {...{ notes, pages, mayReview, reload }} />
      <SetAsideList batchId={batch.id} {...{ file, mayReview, reload }} />
    </Section>
  );
}
