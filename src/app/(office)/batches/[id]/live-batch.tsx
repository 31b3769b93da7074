"use client";

import { Button, Paper, Progress, Text } from "@mantine/core";
import { IconArrowRight } from "@tabler/icons-react";
import { useEffect, type ReactNode } from "react";
import { mutate } from "swr";
import { counted } from "@/app/components/format";
import { nounForAll } from "@/app/components/kind-name";
import { Link } from "@/app/components/link";
import { Page } from "@/app/components/page-body";
import { Pager } from "@/app/components/pager";
import { StaleDataAlert } from "@/app/components/stale-data-alert";
import { ErrorAlert } from "@/app/components/states";
import { Timestamp } from "@/app/components/values";
import { usePolling } from "@/app/http/use-polling";
import type { PartQuery, VisiblePart } from "@/lib/queries";
import { SiteReportAlert } from "../../site-report";
import { sentBy } from "../sent-by";
import { FileOutcome } from "./file-outcome";
import { NoteTable } from "./note-table";
import { WaitingSummary } from "./waiting-summary";

const nounOf = (kinds: string[]): string => nounForAll(kinds.map((kind) => ({ kind })));

function statusMessage({ status, progress, counts, kinds }: VisiblePart): string {
  const { pages, pagesDone } = progress;
  if (status === "working" && pages === 0)
    return "Stored safely, and waiting to be read. You can leave this page.";
  if (status === "working")
    return pagesDone < pages
      ? `Read ${pagesDone} of ${counted(pages, "page")}. You can leave this page.`
      : "Checking the notes.";

  const count = (outcome: keyof typeof counts): number => counts[outcome] ?? 0;
  const noun = nounOf(kinds);
  const entered = count("entered_invoice");
  const filed = count("copy") + count("entered");
  const parts = [
    count("posted") && `${counted(count("posted"), "note")} posted`,
    entered && `${counted(entered, "invoice")} entered`,
    count("needs_review") && `${counted(count("needs_review"), noun)} to review`,
    count("reversed") && `${counted(count("reversed"), "note")} reversed`,
    count("withdrawn") && `${counted(count("withdrawn"), noun)} withdrawn`,
    filed && `${counted(filed, "document")} filed`,
    count("rejected") && `${counted(count("rejected"), noun)} rejected`,
    count("refused") && `${counted(count("refused"), "file")} refused`,
  ];
  return `Finished: ${parts.filter(Boolean).join(", ") || "no notes were found"}.`;
}

/** Shown here too, since a photo that was refused gives no note to show it on. */
function DamageReport({ batch }: { batch: VisiblePart }): ReactNode {
  const { id, origin, senderName, goodsPhotoIds: photoIds } = batch;
  const { damageRemark: remark } = origin;
  if (remark === undefined) return null;
  return <SiteReportAlert report={{ batchId: id, senderName, remark, photoIds, isShared: false }} />;
}

interface Props {
  initial: VisiblePart;
  query: PartQuery;
  mayReview: boolean;
}

export function LiveBatch({ initial, query, mayReview }: Props): ReactNode {
  const path = `/api/dn-batches/${initial.id}/part?page=${query.page}&show=${query.show}`;
  const { data: batch, error, reload } = usePolling(path, initial, ({ status }) => status === "working");
  const { progress, waiting } = batch;
  const waitingCount = batch.counts.needs_review ?? 0;
  useEffect(() => void mutate("/api/waiting"), [waitingCount]);

  return (
    <Page
      title={batch.title || "Batch"}
      back={{ href: "/batches", label: "All batches" }}
      description={
        <>
          {[sentBy(batch), batch.origin.detail].filter(Boolean).join(" · ")} ·{" "}
          <Timestamp value={batch.created} />
        </>
      }
      actions={
        mayReview &&
        waiting.firstId && (
          <Button
            component={Link}
            href={`/review/${waiting.firstId}`}
            rightSection={<IconArrowRight size={16} aria-hidden />}
          >
            Review {counted(waitingCount, nounOf(waiting.kinds))}
          </Button>
        )
      }
    >
      <StaleDataAlert error={error} />
      <ErrorAlert
        title="Work on this batch stopped, and will be tried again"
        error={batch.error ? { message: batch.error } : null}
      />
      <Paper px={{ base: "md", sm: "lg" }} py="md">
        <Text role="status" fw={500}>
          {statusMessage(batch)}
        </Text>
        {batch.status === "working" && (
          <Progress
            mt="xs"
            animated
            value={Math.max(3, Math.round((100 * progress.pagesDone) / (progress.pages || 1)))}
            aria-label="Pages read"
          />
        )}
        {batch.isLong && <WaitingSummary batch={batch} show={query.show} />}
      </Paper>
      <DamageReport batch={batch} />
      {batch.files.map((file) => (
        <FileOutcome key={file.id} {...{ batch, file, mayReview, reload }} />
      ))}
      <NoteTable notes={batch.keyed} {...{ batch, mayReview, reload }} />
      <Pager page={batch.page} hasMore={batch.hasMore} />
    </Page>
  );
}
