import { expect, test } from "vitest";
import { transportOptions } from "@/lib/channels/mail-out/smtp";

const optionsFor = (host, port = 587) => transportOptions({ host, port, user: "", certificate: "" });

test.each(["smtp.example.com", "192.0.2.1", "127.0.0.1.example.com", "localhost.example.com"])(
  "nothing goes to %s without TLS",
  (host) => expect(optionsFor(host, 25)).toMatchObject({ requireTLS: true, ignoreTLS: false }),
);

test("a server on this machine needs no TLS, but on the port that begins with it", () => {
  expect(optionsFor("localhost")).toMatchObject({ host: "127.0.0.1", requireTLS: false, secure: false });
  expect(optionsFor("localhost", 465)).toMatchObject({ secure: true });
});
