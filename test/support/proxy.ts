import { isTransaction, startRelay } from "./relay";
import { atEnd } from "./store";

/**
 * A loopback proxy in front of the store. `intercept(matches, fault)` catches the next request that
 * matches. Its fault gets `forward()`, which may be called late, twice or never, and returns the reply
 * to send, or nothing to cut the connection.
 */
export async function startProxy(storeUrl) {
  const traps = [];
  const seen = [];
  let down = false;

  const { url, close } = await startRelay(
    () => storeUrl,
    (request, forward) => {
      seen.push(request);
      const trap = traps.find(({ matches }) => matches(request));
      if (trap && --trap.times === 0) traps.splice(traps.indexOf(trap), 1);
      if (!down) return trap ? trap.fault(() => forward()) : forward();
    },
  );
  atEnd(close);

  const intercept = (matches, fault, times = 1) => void traps.push({ matches, fault, times });
  return {
    url,
    seen,
    intercept,
    setDown: (value) => void (down = value),
    heal: () => void traps.splice(0),
    /** Resolves, once such a request has come, with a function that lets it go on. */
    hold: (matches) =>
      new Promise((caught) =>
        intercept(matches, (forward) => new Promise((reply) => caught(() => reply(forward())))),
      ),
  };
}

export { isTransaction };

/** Matches a transaction whose body holds all of these. */
export const transactionWith =
  (...texts) =>
  (request) =>
    isTransaction(request) && texts.every((text) => request.body.includes(text));

export const loseReply = async (forward) => void (await forward());
export const loseRequest = async () => undefined;
export const truncateReply = async (forward) => {
  const { status, body } = await forward();
  return { status, body: body.subarray(0, body.length >> 1) };
};
