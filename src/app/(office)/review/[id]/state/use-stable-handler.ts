import { useCallback, useLayoutEffect, useRef } from "react";

/** A function that keeps its identity, and calls the handler of the latest render. */
export function useStableHandler<Event>(handler: (event: Event) => unknown): (event: Event) => void {
  const latest = useRef(handler);
  // Not Mantine's `useCallbackRef`, whose passive effect may come after the next key.
  useLayoutEffect(() => void (latest.current = handler));
  return useCallback((event) => void latest.current(event), []);
}
