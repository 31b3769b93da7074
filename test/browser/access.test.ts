import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { packagePath } from "@/lib/folders";
import { startApp } from "../support/browser";
import { PAGES, ROUTES } from "./access";

const ROLES = ["administrator", "clerk", "site"];
/** Written out again here, so that a slip in the product's own table is caught. */
const ADMITTED = {
  everyone: ROLES,
  office: ["administrator", "clerk"],
  administrator: ["administrator"],
  nobody: [],
};
const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"];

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
  app = await startApp({ args: ["--no-worker"] });
  await app.userOf("administrator");
});

async function statusOf(who, pattern, options?) {
  const response = await app.request(who, addressOf(pattern), options);
  await response.arrayBuffer();
  return response.status;
}

test("no page, route or server action exists that this test does not know", () => {
  expect(pathsOf("page")).toEqual(Object.keys(PAGES).sort());
  expect(pathsOf("route")).toEqual(Object.keys(ROUTES).sort());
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
  for (const role of ROLES)
    expect(ADMITTED[access].includes(role) ? [200, 307, 404] : [403], role).toContain(
      await statusOf(role, page),
    );
});

test.each(Object.entries(ROUTES))("the route %s is for: %j", async (route, methods) => {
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
