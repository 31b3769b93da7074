"use client";

import { useMounted } from "@mantine/hooks";
import { usePathname, useRouter, useSearchParams } from "next/navigation";
import { useEffect, useState, type ReactNode } from "react";
import { mutate } from "swr";
import { Page } from "@/app/components/page-body";
import { Failure, Loading } from "@/app/components/states";
import type { NoteView } from "@/lib/dn-pipeline/review/note-view";
import { notePath, queuePath } from "../paths";
import { OpenNote } from "./open-note";
import type { Outcome } from "./state/note-actions";
import type { Clerk } from "./state/note-session";
import { Shelf } from "./state/shelf";
import type { Travel } from "./state/use-standing";

/** Moves from note to note in the browser. The address follows, and the server draws only the first. */
export function Desk({ clerk, first }: { clerk: Clerk; first: NoteView }): ReactNode {
  const router = useRouter();
  const id = usePathname().split("/")[2] ?? first.id;
  const query = useSearchParams().toString();
  const [shelf] = useState(() => new Shelf());
  const [view, setView] = useState(first);
  const [failure, setFailure] = useState<{ id: string; message: string }>();
  const [outcome, setOutcome] = useState<Outcome>();
  // Unsaved typing lies in the browser's storage, which the server cannot draw.
  const isInBrowser = useMounted();

  const shelved = view.id === id ? undefined : shelf.take(id);
  if (shelved) setView(shelved);
  useEffect(() => {
    if (view.id === id) return shelf.forget(id);
    shelf.fetch(id).then(setView, ({ message }: Error) => setFailure({ id, message }));
  }, [id, view.id, shelf]);

  const travel: Travel = {
    query,
    prepare: (nextId) => void shelf.fetch(nextId).catch(() => undefined),
    go(nextId, done) {
      if (done) {
        setOutcome(done);
        void mutate("/api/waiting");
      }
      if (nextId) history.pushState(null, "", notePath(nextId, query));
      else router.push(queuePath(query));
    },
  };

  if (isInBrowser && view.id === id)
    return <OpenNote key={id} clerk={clerk} first={view} travel={travel} outcome={outcome} />;
  return (
    <Page title="Note" back={{ href: queuePath(query), label: "Queue" }}>
      {failure?.id === id ? (
        <Failure error={failure} title="This note could not be opened" />
      ) : (
        <Loading rows={8} />
      )}
    </Page>
  );
}
