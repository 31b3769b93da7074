import { once } from "node:events";
import { Agent, createServer, request as send } from "node:http";
import { buffer } from "node:stream/consumers";

const agent = new Agent({ keepAlive: true });

/** With `hangUp`, it sends only so many bytes, waits so long, and breaks the connection. */
function deliver(storeUrl, { method, url, headers }, bytes, hangUp?) {
  const { host, connection, "transfer-encoding": chunked, ...kept } = headers;
  return new Promise((resolve, reject) => {
    const options = { method, agent, headers: { ...kept, "content-length": bytes.length } };
    const outgoing = send(storeUrl + url, options, (reply) =>
      buffer(reply).then((body) => resolve({ status: reply.statusCode, body }), reject),
    ).on("error", reject);
    if (!hangUp) return void outgoing.end(bytes);
    outgoing.write(bytes.subarray(0, hangUp.afterBytes), () =>
      setTimeout(() => outgoing.destroy(), hangUp.afterMs),
    );
  });
}

/**
 * Stands on loopback between a client and the store. `handle(request, forward)` may forward late, twice or
 * never. It returns the reply to send, or nothing to cut the connection. A reply with `breakAt` breaks off
 * after that many bytes.
 */
export async function startRelay(storeUrl: () => string, handle) {
  const server = createServer({ keepAliveTimeout: 0 }, async (incoming, outgoing) => {
    const reply = await buffer(incoming)
      .then((bytes) =>
        handle(
          { method: incoming.method, url: decodeURIComponent(incoming.url), body: bytes.toString() },
          async (hangUp?) => deliver(storeUrl(), incoming, bytes, hangUp),
        ),
      )
      .catch(() => undefined);
    if (!reply) return outgoing.destroy();
    const { status, body, breakAt } = reply;
    outgoing.writeHead(status, { "content-type": "application/json", "content-length": body.length });
    if (breakAt === undefined) outgoing.end(body);
    else outgoing.write(body.subarray(0, breakAt), () => outgoing.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}

export const isTransaction = (request) => request.url === "/api/batch";
