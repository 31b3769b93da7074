/** The browser's client for goodsin's API routes. */

/** Events on `window`. On `SIGNED_OUT`, `SignInAgain` opens a dialog over the current page. */
export const SIGNED_OUT = "goodsin:signed-out";
export const SIGNED_IN = "goodsin:signed-in";

/**
 * `code` is the server's error code, or `offline` where no reply came. A write may then have happened or not.
 */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly retryable = false,
    readonly details: unknown = null,
  ) {
    super(message);
  }

  /** What is wrong with each field, by its path, such as `email` or `lines.2.quantity`. */
  get fields(): Record<string, string> {
    return (this.details as { fields?: Record<string, string> } | null)?.fields ?? {};
  }
}

export const offline = (): ApiError =>
  new ApiError("offline", "goodsin cannot be reached. Check the connection, and try again.", true);

interface ErrorReply {
  error?: Pick<ApiError, "code" | "message" | "retryable" | "details">;
}

/**
 * Returns a successful reply, or throws an `ApiError`. `reply` is null where the body was not JSON, such as a
 * proxy's error page.
 */
export function unwrapResponse<T>(status: number, reply: unknown): T {
  if (status >= 200 && status < 300 && reply !== null) return reply as T;
  const error = (reply as ErrorReply | null)?.error;
  if (!error?.code && status === 413)
    throw new ApiError(
      "too_large",
      "This is too large for your firm's web server. Send it in smaller parts, or ask an administrator to raise the limit.",
    );
  if (!error?.code) throw offline();
  if (error.code === "signed_out") window.dispatchEvent(new Event(SIGNED_OUT));
  throw new ApiError(error.code, error.message, error.retryable, error.details);
}

interface Options extends Omit<RequestInit, "body"> {
  /** Sent as JSON, unless it is a form or a file. With a body the method defaults to POST. */
  body?: unknown;
}

/** Resolves with the reply's JSON, or throws an `ApiError`. It serves as SWR's fetcher too. */
export async function api<T = unknown>(
  path: string,
  { body, headers, ...options }: Options = {},
): Promise<T> {
  const isRaw = body === undefined || body instanceof FormData || body instanceof Blob;
  const response = await fetch(path, {
    method: body === undefined ? "GET" : "POST",
    headers: { ...(!isRaw && { "content-type": "application/json" }), ...headers },
    body: isRaw ? body : JSON.stringify(body),
    ...options,
  }).catch((error: unknown) => {
    throw options.signal?.aborted ? error : offline();
  });
  return unwrapResponse<T>(response.status, await response.json().catch(() => null));
}
