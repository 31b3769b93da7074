import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { packagePath } from "@/lib/folders";
import { PASSWORD, startOwnApp } from "../support/app";
import { OTHER_DOORS, PAGES, PUBLIC_FILES, ROUTES } from "./access";

const ROLES = ["administrator", "clerk", "approver", "site"];
/** Written out again here, so that a slip in the product's own table is caught. */
const ADMITTED = {
  everyone: ROLES,
  staff: ["administrator", "clerk", "site"],
  costs: ["administrator", "clerk", "approver"],
  office: ["administrator", "clerk"],
  administrator: ["administrator"],
  nobody: [],
};
const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"];
const CRON_SECRET = "a secret for the tick";

const sources = readdirSync(packagePath("src", "app"), { recursive: true }).map(
  (file) => `/${file.replaceAll(sep, "/")}`,
);
const textOf = (file) => readFileSync(packagePath("src", "app", file), "utf8");
const pathsOf = (kind) =>
  sources
    .filter((file) => new RegExp(`/${kind}\\.[jt]sx?$`).test(file))
    .map((file) => file.replace(/\/\(.*?\)|\/[^/]+$/g, "") || "/")
    .sort();
const addressOf = (pattern) => pattern.replace(/\[.*?\]+/g, "nosuchrecord000");

let app;
beforeAll(async () => {
  app = await startOwnApp({ args: ["--no-worker"], env: { CRON_SECRET } });
  await app.userOf("administrator");
});

async function statusOf(who, pattern, options?) {
  const response = await app.request(who, addressOf(pattern), options);
  await response.arrayBuffer();
  return response.status;
}

test("no page, route, public file or server action exists that this test does not know", () => {
  expect(pathsOf("page")).toEqual(Object.keys(PAGES).sort());
  expect(pathsOf("route")).toEqual(Object.keys(ROUTES).sort());
  expect(readdirSync(packagePath("public")).sort()).toEqual(PUBLIC_FILES);
  expect(sources.filter((file) => /\.tsx?$/.test(file) && /["']use server["']/.test(textOf(file)))).toEqual(
    [],
  );
});

test("no page leaves its guard to the layout, which a request can skip", () => {
  const framed = sources.filter((file) => /^\/\(office\)\/(.*\/)?page\.tsx$/.test(file));
  expect(framed.length).toBeGreaterThan(0);
  expect(framed.filter((file) => !textOf(file).includes("await requirePerson("))).toEqual([]);
});

test.each(Object.entries(PAGES))("the page %s is for: %s", async (page, access) => {
  if (access === "open") return expect([200, 404]).toContain(await statusOf(null, page));
  const { status, headers } = await app.request(null, addressOf(page));
  expect([status, headers.get("location")?.split("?")[0]]).toEqual([307, "/sign-in"]);
  const inside = await app.request(null, `${addressOf(page)}?_rsc`, { headers: { rsc: "1" } });
  expect(await inside.text(), "as the app's own script asks").toContain("NEXT_REDIRECT;replace;/sign-in");
  for (const role of ROLES)
    expect(ADMITTED[access].includes(role) ? [200, 307, 404] : [403], role).toContain(
      await statusOf(role, page),
    );
});

test.each(Object.entries(ROUTES))("the route %s is for: %j", async (route, methods) => {
  const asking = { origin: "https://elsewhere.example", "access-control-request-method": "POST" };
  const { headers } = await app.request("administrator", addressOf(route), {
    method: "OPTIONS",
    headers: asking,
  });
  expect(headers.get("access-control-allow-origin"), "leave for another site").toBeNull();
  if (methods.GET && methods.GET !== "open")
    expect(await statusOf(null, route, { method: "HEAD" })).toBe(401);

  for (const method of METHODS) {
    const access = methods[method];
    const call = (who, headers?) =>
      statusOf(who, route, { method, headers, json: method === "GET" ? undefined : {} });
    if (!access || access === "open") {
      const status = await call(null);
      expect(access ? status < 500 && status !== 405 : status === 405, `${method} gave ${status}`).toBe(true);
    } else {
      expect(await call(null), `${method} as a stranger`).toBe(401);
      expect(await call({ token: "made-up" }), `${method} with a made-up session`).toBe(401);
      for (const role of ROLES) {
        const refusal = access === "nobody" ? 401 : 403;
        const status = await call(role);
        if (!ADMITTED[access].includes(role)) expect(status, `${method} as ${role}`).toBe(refusal);
        else
          expect(
            status < 500 && ![401, 403, 405].includes(status),
            `${method} as ${role} gave ${status}`,
          ).toBe(true);
      }
    }
    if (!access || method === "GET") continue;
    for (const headers of [{ origin: "https://elsewhere.example" }, { "sec-fetch-site": "same-site" }])
      expect(await call("administrator", headers), `${method} from another site`).toBe(403);
  }
});

const asAdministrator = async (path, options) => (await app.request("administrator", path, options)).json();
const newToken = (...scopes) =>
  asAdministrator("/api/channels/tokens", { json: { name: "Accounts", scopes } });
const bearing = ({ token }) => ({ authorization: `Bearer ${token}` });

async function newPhone() {
  const { id, path } = await asAdministrator("/api/channels/codes", { json: { name: "Wharf Road" } });
  const json = { code: path.split("/").at(-1), name: "Pat" };
  const { headers } = await app.request(null, "/api/phone/join", { json });
  return { codeId: id, cookie: headers.get("set-cookie").split(";")[0] };
}

const HEADERS_OF = {
  "a token that sends": async () => bearing(await newToken("send")),
  "a token that reads": async () => bearing(await newToken("read")),
  "a phone": async () => ({ cookie: (await newPhone()).cookie }),
  "the tick's secret": async () => bearing({ token: CRON_SECRET }),
  async "a revoked token"() {
    const token = await newToken("send", "read");
    await asAdministrator(`/api/channels/tokens/${token.id}`, { method: "DELETE" });
    return bearing(token);
  },
  async "a revoked phone"() {
    const { codeId, cookie } = await newPhone();
    await asAdministrator(`/api/channels/codes/${codeId}`, { method: "DELETE" });
    return { cookie };
  },
  async "a disabled administrator"() {
    const { id, token } = await app.addUser("administrator");
    await asAdministrator(`/api/people/${id}/disabled`, { method: "PUT", json: { disabled: true } });
    return { cookie: `goodsin=${token}` };
  },
};

test.each(Object.entries(OTHER_DOORS))("%s opens only: %j", async (who, doors) => {
  const headers = await HEADERS_OF[who]();
  const pages = Object.entries(PAGES).map(([path, access]) => [path, { GET: access }]);
  const opened = [];
  for (const [path, methods] of [...Object.entries(ROUTES), ...pages])
    for (const [method, access] of Object.entries(methods))
      if (access !== "open" && ![307, 401, 403].includes(await statusOf(null, path, { method, headers })))
        opened.push(`${method} ${path}`);
  expect(opened.sort()).toEqual(doors);
});

test("a route that needs no session lets nobody in on a made-up credential", async () => {
  const { email } = await app.userOf("administrator");
  const json = { token: "made-up", code: "made-up", name: "Eve", email, password: "a made-up password" };
  const open = Object.entries(ROUTES).flatMap(([path, methods]) =>
    Object.keys(methods).flatMap((method) => (methods[method] === "open" ? [[method, path]] : [])),
  );
  const answers = {};
  for (const [method, path] of open) {
    const { status, headers } = await app.request(null, addressOf(path), {
      method,
      ...(method === "POST" && { json }),
    });
    expect(headers.getSetCookie().filter((cookie) => !/^[^=]+=;/.test(cookie))).toEqual([]);
    if (status !== 401) answers[`${method} ${path}`] = status;
  }
  expect(answers).toEqual({ "GET /api/health": 200, "DELETE /api/session": 200, "GET /demo/[token]": 303 });
});

test("a guesser is stopped, whatever address it claims to have", async () => {
  const { email } = await app.addUser("clerk");
  const signIn = (password, claimed) =>
    statusOf(null, "/api/session", {
      json: { email, password },
      headers: { "x-goodsin-address": claimed, "x-forwarded-for": `${claimed}, 192.0.2.1` },
    });
  for (let guess = 0; guess < 10; guess++) expect(await signIn("a guess", `192.0.2.${guess + 2}`)).toBe(401);
  expect(await signIn(PASSWORD, "192.0.2.99")).toBe(429);
});

test.each(["/", "/sign-in", "/no-such-page", "/api/health", "/api/no-such-route", "/phone-offline.js"])(
  "%s cannot be framed, sniffed or read by another site, and loads nothing from one",
  async (path) => {
    const headers = Object.fromEntries((await app.request("clerk", path)).headers);
    expect(headers).toMatchObject({
      "content-security-policy": expect.stringMatching(/^default-src '(self|none)';.*frame-ancestors 'none'/),
      "x-content-type-options": "nosniff",
      "cross-origin-resource-policy": "same-origin",
      "referrer-policy": "same-origin",
    });
    expect(headers["content-security-policy"]).not.toMatch(/\*|https?:|unsafe-eval|script-src[^;]*unsafe/);
  },
);
