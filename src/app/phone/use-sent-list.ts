import { useCallback, useEffect } from "react";
import useSWR from "swr";
import type { PhoneUpload } from "@/lib/queries";
import { forgetOfflineCopy, NOTES_PATH } from "./offline-copy";
import { fetchSentList, loadSavedList } from "./sent-list";

const REFRESH_MS = { whileRead: 2000, otherwise: 30_000, afterFailure: 5000 };

export interface Sent {
  /** Undefined until goodsin or the phone's saved list has answered. */
  uploads: PhoneUpload[] | undefined;
  hasNoSignal: boolean;
  isSignedOut: boolean;
  refresh(hasSignal: boolean): Promise<unknown>;
}

/** The sender's uploads, as goodsin gives them now or else as it last did. */
export function useSentList(senderKey: string): Sent {
  const { data: saved, mutate: reloadSaved } = useSWR("saved list", loadSavedList);
  const {
    data: fetched,
    error,
    mutate: refetch,
  } = useSWR(NOTES_PATH, fetchSentList, {
    refreshInterval: (latest) =>
      latest?.uploads.some(({ isBeingRead }) => isBeingRead) ? REFRESH_MS.whileRead : REFRESH_MS.otherwise,
    onSuccess: () => void reloadSaved(),
    onErrorRetry: (_error, _key, _config, retry) => void setTimeout(retry, REFRESH_MS.afterFailure),
  });

  // Someone else has signed in or joined since this page was made.
  const isOtherSender = Boolean(fetched && fetched.senderKey !== senderKey);
  useEffect(() => {
    if (isOtherSender) void forgetOfflineCopy().then(() => location.reload());
  }, [isOtherSender]);

  const refresh = useCallback(
    (hasSignal: boolean) => Promise.all([reloadSaved(), hasSignal && refetch()]),
    [reloadSaved, refetch],
  );
  const isSignedOut = fetched === null;
  const list = error ? (saved ?? fetched) : (fetched ?? saved);
  const uploads = !isSignedOut && list?.senderKey === senderKey ? list.uploads : undefined;
  return { uploads, hasNoSignal: Boolean(error), isSignedOut, refresh };
}
