import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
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

  const server = createServer(async (incoming, outgoing) => {
    const bytes = await buffer(incoming);
    const request = {
      method: incoming.method,
      url: decodeURIComponent(incoming.url),
      body: bytes.toString(),
    };
    seen.push(request);
    const forward = async () => {
      const { authorization = "", "content-type": type = "" } = incoming.headers;
      const reply = await fetch(storeUrl + incoming.url, {
        method: incoming.method,
        headers: { authorization, "content-type": type },
        body: bytes.length ? bytes : undefined,
      });
      return { status: reply.status, body: Buffer.from(await reply.arrayBuffer()) };
    };
    const trap = traps.find(({ matches }) => matches(request));
    if (trap && --trap.times === 0) traps.splice(traps.indexOf(trap), 1);
    const reply = down ? undefined : await (trap ? trap.fault(forward) : forward()).catch(() => undefined);
    if (!reply) return outgoing.destroy();
    outgoing.writeHead(reply.status, { "content-type": "application/json" }).end(reply.body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  atEnd(() => server.close().closeAllConnections());

  const intercept = (matches, fault, times = 1) => void traps.push({ matches, fault, times });
  return {
    url: `http://127.0.0.1:${server.address().port}`,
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

export const isTransaction = (request) => request.url === "/api/batch";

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
