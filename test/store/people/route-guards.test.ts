/** The guards that every route shares, called with no web app. `browser/access` tries them on each route. */
import { afterAll, expect, test, vi } from "vitest";
import { changePeople, USERS } from "@/lib/people/records";
import { startSession } from "@/lib/people/sessions";
import { serveWith } from "@/lib/served";
import { newId } from "@/lib/store/collection";
import { startStore } from "../../support/store";

// Next.js gives a request's cookies only inside its own server.
const cookie = { value: undefined };
vi.doMock("next/headers", () => ({ headers: () => new Headers(), cookies: () => ({ get: () => cookie }) }));
// Another file may have imported the handler already, with the real module.
vi.resetModules();
const { publicRoute, route } = await import("@/app/http/handler");
afterAll(() => {
  vi.doUnmock("next/headers");
  vi.resetModules();
});

const { store } = await startStore();
serveWith({ store });

async function signInAs(role) {
  const id = newId();
  const user = { id, name: role, role, siteIds: [], email: `${id}@example.com`, epoch: 0 };
  await changePeople(store, async (tx) => tx.create(USERS, user));
  cookie.value = (await startSession(store, user)).token;
}

const statusOf = async (handler, options?) =>
  (await handler(new Request("http://localhost/", options), { params: Promise.resolve({}) })).status;

test("a route for the office refuses site staff and strangers", async () => {
  const handler = route("office", async () => ({}));
  expect(await statusOf(handler)).toBe(401);
  await signInAs("site");
  expect(await statusOf(handler)).toBe(403);
  await signInAs("approver");
  expect(await statusOf(handler)).toBe(403);
  await signInAs("clerk");
  expect(await statusOf(handler)).toBe(200);
});

test("a write from another site is refused, even by a route that needs no credentials", async () => {
  const handler = publicRoute(async () => ({}));
  const post = (headers) => statusOf(handler, { method: "POST", headers });
  expect(await post({ "sec-fetch-site": "cross-site" })).toBe(403);
  expect(await post({ origin: "https://elsewhere.example", "x-forwarded-host": "localhost" })).toBe(403);
  expect(await post({ "sec-fetch-site": "same-origin" })).toBe(200);
});
