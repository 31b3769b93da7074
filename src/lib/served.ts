import type { Goodsin } from "./goodsin";

// The command and the web app are bundled apart and run in one process, so they meet on `globalThis`.
const SERVED = Symbol.for("goodsin.served");
const shared = globalThis as { [SERVED]?: Goodsin };

export function serveWith(goodsin: Goodsin): void {
  shared[SERVED] = goodsin;
}

/** The goodsin that `goodsin serve` opened, for pages and routes. */
export function served(): Goodsin {
  const goodsin = shared[SERVED];
  if (!goodsin) throw new Error("Start the web app with `goodsin serve`.");
  return goodsin;
}
