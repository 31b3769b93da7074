import { useRouter } from "next/navigation";
import { useState, useTransition } from "react";
import { ApiError } from "./api";

export interface Action {
  /** Never throws an `ApiError`. After a success the page's server data is loaded again. */
  run(work: () => Promise<unknown>): Promise<void>;
  busy: boolean;
  error: ApiError | null;
  /** For each input's `error`. */
  fields: Record<string, string>;
}

/** The state of a form or a button that calls `api`. */
export function useAction({ refresh = true } = {}): Action {
  const router = useRouter();
  const [sending, setSending] = useState(false);
  const [refreshing, startTransition] = useTransition();
  const [error, setError] = useState<ApiError | null>(null);

  async function run(work: () => Promise<unknown>): Promise<void> {
    setSending(true);
    setError(null);
    try {
      await work();
      if (refresh) startTransition(() => router.refresh());
    } catch (fault) {
      if (!(fault instanceof ApiError)) throw fault;
      setError(fault);
    } finally {
      setSending(false);
    }
  }
  return { run, busy: sending || refreshing, error, fields: error?.fields ?? {} };
}
