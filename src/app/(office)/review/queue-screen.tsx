"use client";

import { Button, Kbd } from "@mantine/core";
import { useDisclosure, useWindowEvent } from "@mantine/hooks";
import { IconChecks, IconFilterOff } from "@tabler/icons-react";
import { useRouter } from "next/navigation";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { counted } from "@/app/components/format";
import { nounForAll } from "@/app/components/kind-name";
import { Link } from "@/app/components/link";
import { Page } from "@/app/components/page-body";
import { Pager } from "@/app/components/pager";
import { EmptyState, ErrorAlert } from "@/app/components/states";
import { api } from "@/app/http/api";
import type { Queue, QueueFilter } from "@/lib/queries";
import { KeyNoteDialog } from "./key-note-dialog";
import { notePath, queuePath } from "./paths";
import { QueueFilters, queryOfFilter } from "./queue-filters";
import { QueueTable } from "./queue-table";

const REFRESH_MS = 3000;

function NothingToShow({ filter, isReading }: { filter: QueueFilter; isReading: boolean }): ReactNode {
  if (filter.supplier || filter.site || filter.reason) {
    const all = (
      <Button component={Link} href={queuePath(queryOfFilter({ show: filter.show }))} variant="default">
        Clear the filters
      </Button>
    );
    return <EmptyState title="No note matches these filters" icon={<IconFilterOff />} actions={all} />;
  }
  if (filter.show) return <EmptyState title="No note has been rejected" />;
  const upload = (
    <Button component={Link} href="/batches" variant="default">
      Upload notes
    </Button>
  );
  return (
    <EmptyState title="Nothing is waiting for review" icon={<IconChecks />} actions={upload}>
      {isReading ? "More notes are being read. " : ""}A note that goodsin is sure of posts by itself. Any
      other shows here as soon as it is read.
    </EmptyState>
  );
}

export function QueueScreen({ filter, loaded }: { filter: QueueFilter; loaded: Queue }): ReactNode {
  const router = useRouter();
  const [keying, keyingDialog] = useDisclosure();
  const [live, setLive] = useState<{ since: Queue; queue: Queue; error?: Error }>();
  const { queue, error } = live?.since === loaded ? live : { queue: loaded, error: undefined };
  const query = queryOfFilter(filter);
  const start = !filter.show && queue.firstId && notePath(queue.firstId, query);

  const refresh = useEffectEvent(() => {
    if (document.hidden) return;
    api<Queue>(`/api/review?${query}&page=${filter.page}`).then(
      (fresh) => setLive({ since: loaded, queue: fresh }),
      (failure: Error) => setLive({ since: loaded, queue, error: failure }),
    );
  });
  useEffect(() => {
    // Refresh at once, since the Back button restores a stale queue.
    refresh();
    const timer = setInterval(() => refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  useWindowEvent("keydown", ({ key, repeat, target }) => {
    const isOnControl = (target as Element).closest("a, button, input, [role=dialog]");
    if (key === "Enter" && !repeat && !isOnControl && start) router.push(start);
  });

  const noun = nounForAll(queue.rows);
  const count = filter.show
    ? `${counted(queue.matching, `rejected ${noun}`)}, latest first.`
    : queue.matching > 0 &&
      `${counted(queue.matching, `${noun} is waiting`, `${noun}s are waiting`)}, oldest first.`;
  const reading =
    queue.batchesWorking > 0 && `${counted(queue.batchesWorking, "batch is", "batches are")} being read.`;

  return (
    <Page
      title="Review"
      description={[count, reading].filter(Boolean).join(" ") || "Notes and invoices that need checking."}
      actions={
        <>
          <Button variant="default" onClick={keyingDialog.open}>
            Key a note
          </Button>
          {start && (
            <Button
              component={Link}
              href={start}
              rightSection={
                <Kbd size="xs" visibleFrom="sm" aria-hidden>
                  Enter
                </Kbd>
              }
            >
              Start reviewing
            </Button>
          )}
        </>
      }
    >
      <QueueFilters filter={filter} facets={queue.facets} />
      <ErrorAlert error={error} title="This list may be out of date" />
      {queue.rows.length > 0 ? (
        <QueueTable rows={queue.rows} query={query} />
      ) : (
        <NothingToShow filter={filter} isReading={queue.batchesWorking > 0} />
      )}
      <Pager page={queue.page} hasMore={queue.page < queue.pageCount} />
      {keying && <KeyNoteDialog onClose={keyingDialog.close} onKeyed={(id) => router.push(notePath(id))} />}
    </Page>
  );
}
