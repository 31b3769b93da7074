import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { afterEach, expect } from "vitest";
import { packagePath } from "@/lib/folders";
import { newId } from "@/lib/store/collection";
import { changePeople, USERS } from "@/lib/people/records";
import { hashPassword } from "@/lib/people/secrets";
import { startSession } from "@/lib/people/sessions";
import { launchChromium } from "./chromium";
import { atEnd, scratchFolder, startStore } from "./store";

export const PASSWORD = "a password for tests";
export const DESKTOP = { width: 1366, height: 850 };
export const PHONE = { width: 390, height: 844 };

const NAMES = { administrator: "Ada Administrator", clerk: "Clare Clerk", site: "Sam Site" };

const scriptErrors = [];
const contexts = [];
afterEach(async () => {
  for (const context of contexts.splice(0)) await context.close();
  expect(scriptErrors.splice(0), "script errors").toEqual([]);
});

let browser;
async function launch() {
  const launched = await launchChromium();
  atEnd(() => launched.close());
  return launched;
}

/** A page in a profile of its own, closed when the test ends. A script error but `expectedError` fails it. */
export async function openPage(baseURL, { expectedError, ...options } = {}) {
  const context = await (
    await (browser ??= launch())
  ).newContext({
    baseURL,
    viewport: DESKTOP,
    reducedMotion: "reduce",
    ...options,
  });
  contexts.push(context);
  context.setDefaultTimeout(60_000);
  const note = (error) => expectedError?.test(error) || scriptErrors.push(error);
  context.on("weberror", (error) => note(error.error().message));
  context.on("console", (message) => {
    // The browser logs every refusal and lost connection, which tests bring about on purpose.
    if (message.type() === "error" && !message.text().startsWith("Failed to load resource"))
      note(message.text());
  });
  return context.newPage();
}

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

let passwordHash;

/** The app on a store of its own, or on the one from `startStore()` that is given as `server`. */
export async function startApp({ server, args, env } = {}) {
  server ??= await startStore();
  const { store } = server;
  const served = await serve({ args, env: { ...server.env, ...env } });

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
    const page = await openPage(served.url, options);
    if (user) await page.context().addCookies([{ name: "goodsin", value: user.token, url: served.url }]);
    return page;
  }

  return { ...served, server, store, addUser, userOf, request, pageAs };
}

/** Goes to a page and waits until its script answers keys and clicks. */
export async function visit(page, path) {
  const response = await page.goto(path);
  await page.locator("html[data-ready]").waitFor({ state: "attached" });
  return response;
}

const axeSource = readFile(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/**
 * Fails on a serious axe-core finding or a sideways scroll, at a desktop's width and at 390 px.
 * With GOODSIN_SCREENSHOTS set to a folder, it leaves a picture of each there.
 */
export async function expectSoundPage(page, name = new URL(page.url()).pathname) {
  const before = page.viewportSize();
  await page.evaluate(await axeSource);
  for (const size of [DESKTOP, PHONE]) {
    await page.setViewportSize(size);
    const excess = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    await expect
      .poll(excess, { message: `${name} scrolls sideways`, timeout: 10_000 })
      .toBeLessThanOrEqual(0);
    // Colours are judged only once nothing is fading in.
    await page.waitForFunction(() =>
      document.getAnimations().every((one) => !(one instanceof CSSTransition) || one.playState !== "running"),
    );
    if (process.env.GOODSIN_SCREENSHOTS) {
      const path = join(process.env.GOODSIN_SCREENSHOTS, `${name.replace(/\W+/g, "-")}-${size.width}.png`);
      await page.screenshot({ path, fullPage: true, caret: "initial" });
    }
    const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
    const serious = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
    expect(serious, `axe-core on ${name} at ${size.width} px`).toEqual([]);
  }
  await page.setViewportSize(before);
}
