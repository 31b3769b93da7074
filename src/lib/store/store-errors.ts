import { GoodsinError, isGoodsinError } from "../errors";

export const storeUnreachable = (cause: unknown): GoodsinError =>
  new GoodsinError("store_unreachable", "goodsin's database did not answer. Try again in a moment.", {
    cause,
    status: 503,
    retryable: true,
  });

export const outcomeUnknown = (cause: unknown): GoodsinError =>
  new GoodsinError(
    "outcome_unknown",
    "goodsin could not confirm the change, so it may or may not be saved. Look, and try again if it is not.",
    { cause, status: 503, retryable: true },
  );

export const storeBusy = (cause: unknown): GoodsinError =>
  new GoodsinError(
    "store_busy",
    "goodsin could not save this. Try again in a moment. If it keeps happening, ask an administrator whether the disk is full.",
    { cause, status: 503, retryable: true },
  );

export const schemaRequired = (): GoodsinError =>
  new GoodsinError(
    "dn_pipeline_schema_required",
    "The store does not have goodsin's current schema. Run `goodsin migrate`.",
    { status: 503 },
  );

export const storeTooNew = (version: number): GoodsinError =>
  new GoodsinError(
    "store_too_new",
    `The store was written by a newer goodsin (schema version ${version}). Upgrade goodsin to open it.`,
    { status: 503 },
  );

export const transactionsRequired = (): GoodsinError =>
  new GoodsinError(
    "dn_pipeline_transactions_required",
    "The store does not run transactions, and goodsin writes no other way. Run `goodsin migrate`, which turns on PocketBase's batch API.",
    { status: 503 },
  );

export const leaseLost = (cause?: unknown): GoodsinError =>
  new GoodsinError("lease_lost", "Someone else took over this work. Nothing was changed.", {
    cause,
    status: 409,
    retryable: true,
  });

export const locked = (): GoodsinError =>
  new GoodsinError("batch_locked", "Someone else is working on this. Try again in a moment.", {
    status: 409,
    retryable: true,
  });

/** Whether the work should simply be looked at again later: nothing is wrong with the work itself. */
export function isRetryable(error: unknown): boolean {
  return isGoodsinError(error) && error.retryable;
}
