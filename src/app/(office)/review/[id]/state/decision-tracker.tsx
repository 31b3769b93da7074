import { List } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import { mutate } from "swr";
import { TextLink } from "@/app/components/link";
import type { ApiError } from "@/app/http/api";
import type { DeskView } from "@/lib/queries";
import { notePath } from "../../paths";
import { Observable } from "./observable";
import { orderIdOf, wordsFor } from "./view-kinds";

const WORDS = {
  attach: { doing: "Attaching", done: "attached as a second copy" },
  reject: { doing: "Rejecting", done: "rejected" },
};
/** The decision may have been stored, and only the reply lost. */
const UNKNOWN_OUTCOMES = ["offline", "outcome_unknown"];

export type Decision = "post" | keyof typeof WORDS;

export interface Outcome {
  noteId: string;
  orderId: string | null;
  stage: "sent" | "done" | "failed";
  /** For the top bar, such as "DN-204518 posted". */
  summary: string;
}

export interface PostReply {
  invoiceId?: string;
  heldLines?: number;
  /** What the posting taught, in sentences. */
  lessons?: string[];
}

const LESSONS_SHOWN_MS = 12_000;

/** Clicks pass through the notice, since it lies over the next note. */
function showLessons(supplierName: string, lessons: string[]): void {
  if (lessons.length === 0) return;
  notifications.show({
    ...{ role: "status", autoClose: LESSONS_SHOWN_MS, withCloseButton: false },
    style: { pointerEvents: "none" },
    title: `Remembered for ${supplierName}`,
    message: (
      <>
        <List size="sm" mb={4}>
          {lessons.map((lesson) => (
            <List.Item key={lesson}>{lesson}</List.Item>
          ))}
        </List>
        You can change or remove these under Supplier rules.
      </>
    ),
  });
}

const askBeforeLeaving = (event: Event): void => event.preventDefault();

/**
 * Tracks a post, attach or reject request while the clerk works on the next note, and reports it if it fails.
 */
class DecisionTracker {
  readonly latest = new Observable<Outcome | null>(null);
  /** Resolves, and never rejects, once the latest decision has its answer. */
  answered: Promise<void> = Promise.resolve();
  /** The error message for each note whose decision failed, by the note's id. */
  readonly returned = new Map<string, string>();

  /** `query` is the queue's filter, for the link back to the note. */
  track(view: DeskView, decision: Decision, request: Promise<unknown>, query: string): void {
    const { id, header } = view;
    const { noun, posting, posted } = wordsFor(view);
    const { doing, done } = decision === "post" ? { doing: posting, done: posted } : WORDS[decision];
    const name = header?.number ?? `The ${noun}`;
    const announce = (stage: Outcome["stage"], summary: string): void =>
      this.latest.set({ noteId: id, orderId: orderIdOf(view), stage, summary });

    const succeed = (reply: unknown): void => {
      announce("done", `${name} ${done}`);
      showLessons(header?.supplierName ?? "this supplier", (reply as PostReply | null)?.lessons ?? []);
      void mutate("/api/waiting");
    };
    const fail = ({ code, message }: ApiError): void => {
      const verdict = `${UNKNOWN_OUTCOMES.includes(code) ? "may not have been" : "was not"} ${done}`;
      announce("failed", `${name} ${verdict}`);
      this.returned.set(id, message);
      // A notification stays in sight on whatever page the clerk has gone to.
      notifications.show({
        ...{ id, color: "red", bg: "red.0", position: "top-center", autoClose: false },
        title: [name, header?.supplierName && `from ${header.supplierName}`, verdict]
          .filter(Boolean)
          .join(" "),
        message: (
          <>
            {message} <TextLink href={notePath(id, query)}>Go back to it</TextLink>
          </>
        ),
      });
    };

    this.forget(id);
    announce("sent", `${doing} ${name}…`);
    addEventListener("beforeunload", askBeforeLeaving);
    this.answered = request
      .then(succeed, fail)
      .finally(() => removeEventListener("beforeunload", askBeforeLeaving));
  }

  /** Clears a note's failure. Call it when the clerk opens the note again. */
  forget(noteId: string): void {
    if (this.returned.delete(noteId)) notifications.hide(noteId);
  }
}

/** One tracker for the tab, since a reply can come after the clerk has left the desk. */
export const decisionTracker = new DecisionTracker();
