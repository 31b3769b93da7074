import { fork, spawn } from "node:child_process";
import { once } from "node:events";
import { inject } from "vitest";
import { packagePath } from "@/lib/folders";
import { newId } from "@/lib/store/collection";
import { changePeople, USERS } from "@/lib/people/records";
import { hashPassword } from "@/lib/people/secrets";
import { startSession } from "@/lib/people/sessions";
import { borrowPage, openPage } from "./browser";
import { atEnd, scratchFolder, startStore } from "./store";

export const PASSWORD = "a password for tests";

const NAMES = {
  administrator: "Ada Administrator",
  clerk: "Clare Clerk",
  approver: "Quinn Surveyor",
  site: "Sam Site",
};

/** Runs `goodsin serve`. `link` is the first URL that it printed. GOODSIN_TEST_DEV=1 spares a build. */
export async function serve({ args = [], env = {}, data } = {}) {
  const options = ["--port", "0", "--data", data ?? (await scratchFolder()), ...args];
  if (process.env.GOODSIN_TEST_DEV) options.push("--dev");
  const child = spawn(process.execPath, [packagePath("scripts", "goodsin.mjs"), "serve", ...options], {
    env: { ...process.env, NODE_ENV: undefined, GOODSIN_LOG: "error", ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const exited = once(child, "exit");
  const stop = async (signal?) => void (child.kill(signal), await exited);
  let logged = "";
  child.stderr.on("data", (chunk) => (logged += chunk)).pipe(process.stderr);
  atEnd(stop);

  let output = "";
  const link = await new Promise((resolve, reject) => {
    child.stdout.on("data", (chunk) => {
      const found = /(http:\S+)\s/.exec((output += chunk));
      if (found) resolve(found[1]);
    });
    exited.then(([status]) => reject(new Error(`goodsin serve ended with status ${status}.`)));
  });
  return { url: new URL(link).origin, link, stop, output: () => output, logged: () => logged };
}

/** `goodsin serve` on a store of its own, or on the one from `startStore()` that is given as `server`. */
export async function startOwnApp({ server, args, env } = {}) {
  server ??= await startStore();
  return withUsers(await serve({ args, env: { ...server.env, ...env } }), server);
}

/** Starts app-process.ts. It ends when this process does. */
async function startAppProcess() {
  const child = fork(inject("appBundle"), {
    env: { ...process.env, NODE_ENV: undefined, GOODSIN_LOG: "error" },
    execArgv: [],
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });
  child.stderr.pipe(process.stderr);
  const exited = once(child, "exit").then(([status]) => [{ error: `The app ended with status ${status}.` }]);
  async function nextReply() {
    const [reply] = await Promise.race([once(child, "message"), exited]);
    if (reply.error) throw new Error(reply.error);
    return reply;
  }
  const { url } = await nextReply();
  return { url, send: (message) => (child.send(message), nextReply()) };
}

let appProcess;

/**
 * The app that test files share, on this file's own store until the file ends. Each of Vitest's workers has one
 * such app and runs one file at a time, so no file sees another's records. `worker` runs the app's worker too.
 */
export async function startSharedApp({ server, worker = false, env } = {}) {
  appProcess ??= startAppProcess();
  server ??= await startStore();
  const { url, send } = await appProcess;
  await send({ command: "open", dataFolder: await scratchFolder(), env: { ...server.env, ...env }, worker });
  atEnd(() => send({ command: "close" }));
  return withUsers({ url, isShared: true }, server);
}

let passwordHash;

/** Adds the ways to call a running app as one of its users. */
function withUsers(served, server) {
  const { store } = server;

  /** A new user with `PASSWORD`, already signed in. */
  async function addUser(role, { name = NAMES[role], siteIds = [] } = {}) {
    const id = newId();
    const user = { id, name, role, siteIds, email: `${id}@example.com`, epoch: 0 };
    passwordHash ??= await hashPassword(PASSWORD);
    await changePeople(store, async (tx) => tx.create(USERS, { ...user, passwordHash }));
    return { ...user, token: (await startSession(store, user)).token };
  }

  const usual = {};
  /** `who` is a role, a user from `addUser`, or null for a stranger. */
  const userOf = (who) => (typeof who === "string" ? (usual[who] ??= addUser(who)) : who);

  /** `json` is a body, and makes it a POST. Redirects are not followed. */
  async function request(who, path, { json, headers, ...options } = {}) {
    const user = await userOf(who);
    return fetch(served.url + path, {
      redirect: "manual",
      ...(json !== undefined && { method: "POST", body: JSON.stringify(json) }),
      ...options,
      headers: { ...(user && { cookie: `goodsin=${user.token}` }), ...headers },
    });
  }

  async function pageAs(who, options) {
    const user = await userOf(who);
    const page = await (served.isShared && !options ? borrowPage(served.url) : openPage(served.url, options));
    if (user) await page.context().addCookies([{ name: "goodsin", value: user.token, url: served.url }]);
    return page;
  }

  return { ...served, server, store, addUser, userOf, request, pageAs };
}
