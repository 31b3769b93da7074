import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { connect } from "node:net";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { vi } from "vitest";
import which from "which";
import { atEnd } from "./store";

/** A self-signed certificate for this machine, in `folder`. */
export async function makeCertificate(folder) {
  const [certPath, keyPath] = [join(folder, "cert.pem"), join(folder, "key.pem")];
  await promisify(execFile)("openssl", [
    ..."req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=localhost".split(
      " ",
    ),
    ...["-addext", "subjectAltName=DNS:localhost,IP:127.0.0.1", "-out", certPath, "-keyout", keyPath],
  ]);
  return { certPath, keyPath, cert: await readFile(certPath, "utf8"), key: await readFile(keyPath, "utf8") };
}

/** Runs a server in the foreground until the test file ends. Resolves, once it listens, with what stops it. */
export async function runServer(name, args, port, options = {}) {
  // Debian keeps servers out of an ordinary user's path.
  const program = which.sync(name, { path: `${process.env.PATH}${delimiter}/usr/sbin` });
  const child = spawn(program, args, { stdio: ["ignore", "ignore", "inherit"], ...options });
  const exited = once(child, "exit");
  const stop = async () => void (child.kill(), await exited);
  atEnd(stop);

  const answers = async () => {
    const socket = connect(port, "127.0.0.1");
    await once(socket, "connect").finally(() => socket.destroy());
  };
  await Promise.race([
    vi.waitFor(answers, { timeout: 60_000, interval: 100 }),
    exited.then(([status]) => Promise.reject(new Error(`${name} ended with status ${status}.`))),
  ]);
  return stop;
}
