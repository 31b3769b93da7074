import type { ReactNode } from "react";
import { Failure } from "./states";

/** For a page that updates itself, while it cannot. */
export function Stale({ error }: { error?: Error }): ReactNode {
  return <Failure title="This page may be out of date" error={error} />;
}
