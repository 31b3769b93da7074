import Big from "big.js";
import { GoodsinError } from "@/lib/errors";
import { loadMasterData, referenceKey } from "@/lib/ledger";
import type { Actor, Store } from "@/lib/store";
import type { NoteAnswer } from "../kinds/delivery-note/answers/answer";
import { answeredHeader } from "../kinds/delivery-note/answers/answer-header";
import { MAX_ANSWER_STEPS, nextStep } from "../kinds/delivery-note/answers/next-step";
import type { NoteLine } from "../kinds/delivery-note/assessment";
import { etagOf } from "../kinds/delivery-note/etag";
import { evaluateNote } from "../kinds/delivery-note/evaluate";
import { deliveryNote } from "../kinds/delivery-note/kind";
import { delivers } from "../kinds/delivery-note/lines";
import { NOTE_CANDIDATES, type NoteCandidate } from "../kinds/delivery-note/records";
import { sameJson } from "../model/same-json";
import { expectKind, expectOpen } from "./change-candidate";
import { editCandidate } from "./edit";
import { postCandidate } from "./post";

async function isPostedAs(
  store: Store,
  { stage, site, assessment, extracted }: NoteCandidate,
  answer: NoteAnswer,
): Promise<boolean> {
  if (stage !== "posted" || !assessment) return false;
  const figuresOf = (
    header: typeof answered | typeof assessment.header,
    lines: Pick<NoteLine, "quantity" | "orderLine">[],
  ): unknown[] => [
    [header.supplierId, referenceKey(header.number ?? ""), header.date, header.orderId],
    lines
      .filter(delivers)
      .map(({ quantity, orderLine }) => `${new Big(quantity!)} on ${orderLine}`)
      .sort(),
  ];
  const answered = answeredHeader(answer, await loadMasterData(store), extracted?.order ?? null);
  if ((answered.jobId ?? answered.siteId ?? site) !== site) return false;
  return sameJson(figuresOf(answered, answer.lines), figuresOf(assessment.header, assessment.lines));
}

/**
 * Types the answer on a waiting note and posts it, through the desk's commands. A note that needs a decision, such
 * as a repeat or an over-delivery, keeps the typing and waits. Giving a posted note the same answer does nothing.
 */
export async function resolveCandidate(store: Store, actor: Actor, answer: NoteAnswer): Promise<void> {
  for (let steps = 0; steps < MAX_ANSWER_STEPS; steps++) {
    const candidate = await store.get(NOTE_CANDIDATES, answer.id, "note");
    expectKind(candidate, deliveryNote);
    if (await isPostedAs(store, candidate, answer)) return;
    expectOpen(candidate);
    if (candidate.stage === "pending")
      throw new GoodsinError("note_pending", "This note is still being read. Answer it in a moment.");

    const { id, revision } = candidate;
    const { input, assessment } = await evaluateNote(store, candidate);
    const step = nextStep(answer, input, assessment);
    if (step === "wait") return;
    if (step === "post") return void (await postCandidate(store, actor, id, etagOf(assessment, revision)));
    await editCandidate(store, actor, id, { revision, typed: step });
  }
  throw new GoodsinError("note_changed", "The note did not take these values. Open it in Review.");
}
