"use client";

import { Button, Paper, Progress, Text } from "@mantine/core";
import { IconArrowRight } from "@tabler/icons-react";
import { useEffect, type ReactNode } from "react";
import { mutate } from "swr";
import { counted } from "@/app/components/format";
import { nounForAll } from "@/app/components/kind-name";
import { Link } from "@/app/components/link";
import { Page } from "@/app/components/page-body";
import { StaleDataAlert } from "@/app/components/stale-data-alert";
import { ErrorAlert } from "@/app/components/states";
import { Timestamp } from "@/app/components/values";
import { usePolling } from "@/app/http/use-polling";
import type { VisibleBatch } from "@/lib/queries";
import { SiteReportAlert } from "../../site-report";
import { sentBy } from "../sent-by";
import { FileOutcome } from "./file-outcome";
import { NoteTable } from "./note-table";

function statusMessage({ status, progress, files, candidates, invoices }: VisibleBatch): string {
  const { pages, pagesDone } = progress;
  if (status === "working" && pages === 0)
    return "Stored safely, and waiting to be read. You can leave this page.";
  if (status === "working")
    return pagesDone < pages
      ? `Read ${pagesDone} of ${counted(pages, "page")}. You can leave this page.`
      : "Checking the notes.";

  const outcomes = [...files.map((file) => file.status), ...candidates.map((note) => note.outcome)];
  const count = (...wanted: string[]): number => outcomes.filter((one) => wanted.includes(one)).length;
  const noun = nounForAll(candidates);
  const entered = invoices.filter((invoice) => invoice.status === "entered").length;
  const filed = count("copy", "entered") - entered;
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
function DamageReport({ batch: { id, origin, senderName, files } }: { batch: VisibleBatch }): ReactNode {
  const { damageRemark: remark } = origin;
  if (remark === undefined) return null;
  const photoIds = files
    .flatMap(({ pages }) => pages)
    .flatMap((page) => (page.setAside === "goods" ? page.id : []));
  return <SiteReportAlert report={{ batchId: id, senderName, remark, photoIds, isShared: false }} />;
}

export function LiveBatch({ initial, mayReview }: { initial: VisibleBatch; mayReview: boolean }): ReactNode {
  const {
    data: batch,
    error,
    reload,
  } = usePolling(`/api/dn-batches/${initial.id}`, initial, ({ status }) => status === "working");
  const { progress, candidates } = batch;
  const waiting = candidates.filter(({ status }) => status === "needs_review");
  const keyed = candidates.filter(({ pageIds }) => pageIds.length === 0);
  useEffect(() => void mutate("/api/waiting"), [waiting.length]);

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
        waiting[0] && (
          <Button
            component={Link}
            href={`/review/${waiting[0].id}`}
            rightSection={<IconArrowRight size={16} aria-hidden />}
          >
            Review {counted(waiting.length, nounForAll(waiting))}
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
      </Paper>
      <DamageReport batch={batch} />
      {batch.files.map((file) => (
        <FileOutcome key={file.id} {...{ batch, file, mayReview, reload }} />
      ))}
      <NoteTable notes={keyed} pages={[]} {...{ mayReview, reload }} />
    </Page>
  );
}
