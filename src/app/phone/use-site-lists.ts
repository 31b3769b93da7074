import { useEffect } from "react";
import useSWR from "swr";
import type { SiteLists } from "@/lib/queries";
import { fetchAndSave, loadSavedAnswer, SITE_PATH } from "./offline-copy";
import type { Sent } from "./use-sent-list";

const REFRESH_MS = 60_000;

interface Answer {
  senderKey: string;
  sites: SiteLists[];
}

export interface OwnSites {
  sites: SiteLists[];
  refresh(): Promise<unknown>;
}

/** What is wanted from the sender's sites and on hire there, as goodsin gives it now or else as it last did. */
export function useSiteLists(senderKey: string, { uploads, hasNoSignal, isSignedOut }: Sent): OwnSites {
  const { data: saved } = useSWR("saved sites", () => loadSavedAnswer<Answer>(SITE_PATH));
  const { data: fetched, mutate: refresh } = useSWR(
    SITE_PATH,
    () => fetchAndSave<Answer>(SITE_PATH, "sites"),
    { refreshInterval: REFRESH_MS },
  );
  // A photo that has been read may be of a wanted ticket.
  const outcomes = uploads?.flatMap(({ notes }) => notes.map(({ status }) => status)).join();
  useEffect(() => {
    if (!hasNoSignal && outcomes !== undefined) void refresh();
  }, [outcomes, hasNoSignal, refresh]);

  const answer = fetched === undefined ? saved : fetched;
  return { sites: !isSignedOut && answer?.senderKey === senderKey ? answer.sites : [], refresh };
}
