"use client";

import { useDidUpdate, useMounted, useWindowEvent } from "@mantine/hooks";
import { usePathname, useRouter, useSearchParams } from "next/navigation";
import { useEffect, useMemo, useState, type ReactNode } from "react";
import { Page } from "@/app/components/page-body";
import { ErrorAlert, Loading } from "@/app/components/states";
import type { ApiError } from "@/app/http/api";
import type { DeskView } from "@/lib/queries";
import { notePath, queuePath } from "../paths";
import { OpenNote } from "./open-note";
import type { Clerk } from "./state/desk-session";
import { PrefetchCache } from "./state/prefetch-cache";
import { useDoublePressGuard } from "./state/use-double-press-guard";
import type { NoteNavigation } from "./state/use-queue-position";

const idIn = (path: string): string | undefined => /^\/review\/([^/]+)/.exec(path)?.[1];

/**
 * The review desk. The server renders only the first note; later ones load in the browser and update the URL.
 */
export function Desk({ clerk, initial }: { clerk: Clerk; initial: DeskView }): ReactNode {
  const router = useRouter();
  const path = usePathname();
  const query = useSearchParams().toString();
  const [id, setId] = useState(idIn(path) ?? initial.id);
  const [cache] = useState(() => new PrefetchCache());
  const [view, setView] = useState(initial);
  const [failure, setFailure] = useState<{ id: string; message: string }>();
  const armDoublePressGuard = useDoublePressGuard(view.id);
  // Unsaved edits are in localStorage, so the note is rendered only after mounting.
  const isInBrowser = useMounted();

  // The router's path lags: it may name a note that was already left, and misses a quick step there and back.
  const followAddress = (): void => setId((shown) => idIn(location.pathname) ?? shown);
  useWindowEvent("popstate", followAddress);
  useDidUpdate(followAddress, [path, initial]);

  const prefetched = view.id === id ? undefined : cache.get(id);
  if (prefetched) setView(prefetched);
  useEffect(() => {
    if (view.id === id) return cache.evict(id);
    // A note that arrives after the clerk has left it must not replace the one that they are typing on.
    let isLeft = false;
    cache.fetch(id).then(
      (fetched) => isLeft || setView(fetched),
      ({ code, message }: ApiError) => {
        // The server sends a document of another kind to its own page.
        if (code === "other_kind" && !isLeft) location.replace(notePath(id, query));
        else setFailure({ id, message });
      },
    );
    return () => void (isLeft = true);
  }, [id, view.id, cache, query]);

  const navigation = useMemo(
    (): NoteNavigation => ({
      query,
      prefetch: (nextId) => void cache.fetch(nextId).catch(() => undefined),
      go(nextId, { isFinished } = {}) {
        if (!nextId) return router.push(queuePath(query));
        if (isFinished) armDoublePressGuard();
        // Bypass the router, which would re-render the whole layout before showing the note.
        setId(nextId);
        history.pushState(null, "", notePath(nextId, query));
      },
    }),
    [query, cache, router, armDoublePressGuard],
  );

  if (isInBrowser && view.id === id)
    return <OpenNote key={id} clerk={clerk} initial={view} navigation={navigation} />;
  return (
    <Page title="Note" back={{ href: queuePath(query), label: "Queue" }}>
      {failure?.id === id ? (
        <ErrorAlert error={failure} title="This note could not be opened" />
      ) : (
        <Loading rows={8} />
      )}
    </Page>
  );
}
