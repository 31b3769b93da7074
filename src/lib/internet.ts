import { EnvHttpProxyAgent, fetch, type Dispatcher, type RequestInit } from "undici";
import { errorCode } from "./disk";
import { messageOf } from "./errors";

export interface InternetReply {
  ok: boolean;
  status: number;
  body: Buffer;
}

/** `fetch` says only "fetch failed", and puts the reason at the end of a chain of causes. */
export function rootCause(error: unknown): string {
  if (error instanceof Error && error.cause instanceof Error) return rootCause(error.cause);
  return messageOf(error) || String(errorCode(error));
}

/**
 * Fetches a whole reply from outside the firm, through the proxy that `HTTPS_PROXY`, `HTTP_PROXY` and
 * `NO_PROXY` name. Node's own `fetch` ignores them.
 */
export async function fetchFromInternet(url: string, options: RequestInit): Promise<InternetReply> {
  let dispatcher: Dispatcher | undefined;
  try {
    dispatcher = new EnvHttpProxyAgent();
    const response = await fetch(url, { ...options, dispatcher });
    return { ok: response.ok, status: response.status, body: Buffer.from(await response.arrayBuffer()) };
  } catch (cause) {
    const message = `${new URL(url).host} could not be reached: ${rootCause(cause).replace(/\.$/, "")}. Behind a proxy, set HTTPS_PROXY as docs/running/installing.md describes.`;
    throw new Error(message, { cause });
  } finally {
    await dispatcher?.destroy();
  }
}
