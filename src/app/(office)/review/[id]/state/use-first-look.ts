import { useWindowEvent } from "@mantine/hooks";
import { useCallback, useEffect, useRef } from "react";

/** As long as a double click may take. */
const FIRST_LOOK_MS = 500;
const PRESSING = ["Enter", " "];
const MODIFIERS = ["Control", "Meta", "Alt", "Shift"];

/**
 * Keeps a key or a click that comes twice from confirming or posting the next note unseen. Call what it
 * returns as a note is finished. Presses then count again only after a pause with the next one in sight,
 * or after another key.
 */
export function useFirstLook(shownId: string): () => void {
  const deafUntil = useRef(0);
  useEffect(() => {
    if (deafUntil.current === Infinity) deafUntil.current = performance.now() + FIRST_LOOK_MS;
  }, [shownId]);

  function passOver(event: Event): void {
    if (event.timeStamp >= deafUntil.current) return;
    deafUntil.current = Math.max(deafUntil.current, event.timeStamp + FIRST_LOOK_MS);
    event.preventDefault();
    event.stopPropagation();
  }
  useWindowEvent(
    "keydown",
    (event) => {
      if (PRESSING.includes(event.key)) passOver(event);
      else if (!MODIFIERS.includes(event.key)) deafUntil.current = 0;
    },
    { capture: true },
  );
  useWindowEvent("click", (event) => (event.target as Element).closest("[data-finish]") && passOver(event), {
    capture: true,
  });
  return useCallback(() => void (deafUntil.current = Infinity), []);
}
