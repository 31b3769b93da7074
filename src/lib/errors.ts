const BRAND = Symbol.for("goodsin.error");

export interface ErrorOptions {
  cause?: unknown;
  /** The HTTP status that a route answers with. The default, 400, blames the input. */
  status?: number;
  /** Whether the same call may succeed later, with nothing changed. */
  retryable?: boolean;
  /** Facts for the caller to show: bad rows, the field at fault, another clerk's change. */
  details?: unknown;
}

/** A fault that a user can act on: a stable code, and a message with the cause and the next step. */
export class GoodsinError extends Error {
  readonly [BRAND] = true;
  readonly status: number;
  readonly retryable: boolean;
  readonly details: unknown;

  constructor(
    readonly code: string,
    message: string,
    options: ErrorOptions = {},
  ) {
    super(message, { cause: options.cause });
    this.status = options.status ?? 400;
    this.retryable = options.retryable ?? false;
    this.details = options.details;
  }
}

/** Use this, not `instanceof`: the app and the command each bundle their own copy of the class. */
export function isGoodsinError(error: unknown, ...codes: string[]): error is GoodsinError {
  if (!(error instanceof Error) || !(BRAND in error)) return false;
  return codes.length === 0 || codes.includes((error as GoodsinError).code);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function notFound(what: string): GoodsinError {
  return new GoodsinError("not_found", `There is no such ${what}.`, { status: 404 });
}
