import { useWindowEvent } from "@mantine/hooks";
import { isOpen } from "@/lib/dn-pipeline/pure";
import type { QueuePosition } from "@/lib/queries";
import { focusAddLine } from "../lines/add-line";
import { confirmProposals } from "../lines/proposals";
import type { DeskServices } from "./context";
import type { NoteNavigation } from "./use-queue-position";
import { useSyncExternalStore } from "react";
import { LINE_KEYS, pressShortcut } from "../invoice/line-keys";
import { focusTotals } from "../invoice/totals";
import { useDeskKeys } from "./use-desk-keys";

/** The keys of a document that is under review. */
export function useShortcuts(
  services: DeskServices,
  queuePosition: QueuePosition | undefined,
  navigation: NoteNavigation,
): void {
  const { session, focusNav, actions, openDialog } = services;
  const whileOpen = (run: () => void) => () => isOpen(session.read().view) && run();
  const isInvoice = useSyncExternalStore(
    session.state.subscribe,
    () => session.read().view.handledAs === "invoice",
  );
  const ownKeys = isInvoice
    ? { ...LINE_KEYS, e: () => pressShortcut("e"), t: focusTotals }
    : { m: whileOpen(() => confirmProposals(services)) };
  useDeskKeys({
    ...ownKeys,
    enter: () => focusNav.next(null),
    "command+enter": () => actions.finish(),
    "?": () => openDialog({ name: "keys" }),
    n: () => queuePosition?.nextId && navigation.go(queuePosition.nextId),
    b: () => queuePosition?.previousId && navigation.go(queuePosition.previousId),
    q: () => navigation.go(null),
    r: whileOpen(() => openDialog({ name: "reject" })),
    p: whileOpen(() => session.read().view.pageImages.length > 0 && openDialog({ name: "pages" })),
    a: whileOpen(focusAddLine),
  });

  useWindowEvent("pointerdown", () => focusNav.release());
  useWindowEvent("focusin", (event) => focusNav.onFocusIn(event));
  useWindowEvent(
    "keydown",
    (event) => {
      if (event.key !== "Enter") return focusNav.release();
      // Ignore auto-repeat, or holding Enter would run through one note after another.
      if (!event.repeat) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
}
