import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";
import { atEnd } from "./store";

export const SMTP_PASSWORD = "a password for sending";

/**
 * A real mail server on loopback. With a `certificate` it offers STARTTLS. `nextMessage` is how it treats the next
 * message that it has heard in full: "refuse", or "hang up" once it has kept it.
 */
export async function startSmtp({ certificate } = {}) {
  const smtp = { received: [], nextMessage: null, isDown: false };
  const server = new SMTPServer({
    ...(certificate ? { key: certificate.key, cert: certificate.cert } : { disabledCommands: ["STARTTLS"] }),
    ...{ allowInsecureAuth: true, disableReverseLookup: true, closeTimeout: 100 },
    onConnect: (_, done) => done(smtp.isDown ? new Error("Closed for the night") : undefined),
    onAuth: ({ username, password }, _, done) =>
      password === SMTP_PASSWORD ? done(null, { user: username }) : done(new Error(`${password} is wrong`)),
    async onData(stream, { envelope, secure }, done) {
      const [message, fate] = [await PostalMime.parse(await buffer(stream)), smtp.nextMessage];
      smtp.nextMessage = null;
      if (fate === "refuse") return done(Object.assign(new Error("Mailbox full"), { responseCode: 552 }));
      smtp.received.push({ ...message, recipients: envelope.rcptTo.map(({ address }) => address), secure });
      if (fate === "hang up") sockets.forEach((socket) => socket.destroy());
      else done();
    },
  });
  const sockets = [];
  server.on("error", () => undefined).server.on("connection", (socket) => sockets.push(socket));
  await once(server.listen(0, "127.0.0.1"), "listening");
  atEnd(() => new Promise((closed) => server.close(closed)));
  const settings = {
    ...{ host: "127.0.0.1", port: server.server.address().port, user: "goodsin", password: SMTP_PASSWORD },
    ...{ from: "accounts@firm.example", appUrl: "https://goodsin.example" },
  };
  return Object.assign(smtp, { settings });
}
