import { beforeAll, expect, test } from "vitest";
import { endSession } from "@/lib/people/sessions";
import { PASSWORD, startSharedApp } from "../../support/app";
import { visit } from "../../support/browser";
import { expectAccessible, expectFitsScreen } from "../../support/page-checks";
import { startFirm } from "../../support/firm";

let firm, app;
beforeAll(async () => {
  firm = await startFirm();
  app = await startSharedApp({ server: firm });
  await app.userOf("administrator");
});

const button = (page, name) => page.getByRole("button", { name, exact: true });

async function signIn(form, email, password = PASSWORD) {
  await form.getByLabel("E-mail address").fill(email);
  await form.getByLabel("Password", { exact: true }).fill(password);
  await button(form, "Sign in").click();
}

test("signing in leads to the page that was asked for, and signing out ends the session", async () => {
  const { email, name } = await app.addUser("clerk");
  const page = await app.pageAs(null);
  await visit(page, "/search?q=cement");
  await signIn(page, email, "not the password");
  await page.getByText("do not match").waitFor();
  await expectAccessible(page);
  await signIn(page, email.toUpperCase());
  await page.waitForURL("**/search?q=cement");
  await page.locator("html[data-ready]").waitFor();

  const [{ value: token }] = await page.context().cookies();
  await button(page, `Account of ${name}`).click();
  await page.getByRole("menuitem", { name: "Sign out" }).click();
  await page.waitForURL("**/sign-in");
  expect((await app.request({ token }, "/api/waiting")).status).toBe(401);
});

test("a link in an e-mail does not ask someone who is signed in to sign in again", async () => {
  const page = await app.pageAs(null);
  await visit(page, "/");
  await signIn(page, (await app.userOf("clerk")).email);
  await page.getByRole("heading", { name: "Home" }).waitFor();
  await page.goto(`data:text/html,<a href="${app.url}/lessons">Look</a>`);
  await page.getByRole("link").click();
  await page.getByText("No rules yet").waitFor();
  await expectFitsScreen(page, "no lessons");
});

test("someone invited for a site sees only that site's work, and is out once disabled", async () => {
  const [posted] = await firm.take(await firm.newNote());
  const [elsewhere] = await firm.take({ number: firm.newNumber(), po: "PO-1" });
  const office = await app.pageAs("administrator");
  await visit(office, "/people");
  await button(office, "Invite someone").click();
  await office.getByLabel("Name").fill("Fran <b>Foreman</b>");
  await office.getByLabel("E-mail address").fill("fran@example.com");
  await office.getByLabel("Site staff").check();
  await button(office, "Make the invitation").click();
  await office.getByText("Choose at least one site").waitFor();
  await expectFitsScreen(office, "invite");
  await office.getByRole("combobox", { name: "Sites" }).fill("wharf");
  await office.getByRole("option", { name: "Wharf Road" }).click();
  await office.getByLabel("E-mail address").press("Enter");
  const link = await office.getByRole("textbox", { name: "Link" }).inputValue();
  await expectFitsScreen(office, "handover");
  await button(office, "Close").click();

  const site = await app.pageAs(null);
  await visit(site, link);
  await site.getByText("Welcome, Fran <b>Foreman</b>").waitFor();
  await expectAccessible(site, "join");
  await site.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await site.keyboard.press("Enter");
  await site.getByRole("link", { name: posted.number }).waitFor();
  expect(await site.getByText(elsewhere.number).count()).toBe(0);
  expect(await site.getByRole("link", { name: "Review" }).count()).toBe(0);
  await expectFitsScreen(site, "site home");
  await visit(site, "/people");
  await site.getByText("Your role does not include this page").waitFor();
  await expectAccessible(site, "forbidden");

  await button(office, "Disable Fran <b>Foreman</b>").click();
  await button(office, "Disable").click();
  await office.getByText("Disabled", { exact: true }).waitFor();
  await office.getByRole("row", { name: /Disabled Fran <b>Foreman<\/b>.*Ada Administrator/ }).waitFor();
  await expectAccessible(office);
  await site.getByRole("link", { name: "Home" }).click();
  await site.waitForURL("**/sign-in");
});

test("the last administrator is told why they cannot disable themselves", async () => {
  const page = await app.pageAs("administrator");
  await visit(page, "/people");
  await button(page, "Disable Ada Administrator").click();
  await button(page, "Disable").click();
  expect(await page.getByRole("dialog").getByRole("alert").textContent()).toContain("only administrator");
});

test("typing outlives a lost connection and an expired sign-in", async () => {
  const user = await app.addUser("site");
  const page = await app.pageAs(user);
  await visit(page, "/account");
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("a brand new password");

  await page.context().setOffline(true);
  await button(page, "Change password").click();
  await page.getByText("cannot be reached").waitFor();
  await page.context().setOffline(false);
  await expectAccessible(page);

  await endSession(app.store, user.token);
  await button(page, "Change password").click();
  await signIn(page.getByRole("dialog", { name: "Sign in again" }), user.email);
  await button(page, "Change password").click();
  await page.getByText("Your password is changed").waitFor();
  const json = { email: user.email, password: "a brand new password" };
  expect((await app.request(null, "/api/session", { json })).status).toBe(200);
});

test("after a restore, an administrator ticks who may come in", async () => {
  const [stayer, leaver] = [await app.addUser("clerk"), await app.addUser("clerk", { name: "Lee Leaver" })];
  for (const { id } of [stayer, leaver])
    await firm.superuser.collection("dn_users").update(id, { unconfirmed: true });
  const signInStatus = async ({ email }) =>
    (await app.request(null, "/api/session", { json: { email, password: PASSWORD } })).status;
  expect(await signInStatus(stayer)).toBe(403);

  const page = await app.pageAs("administrator");
  await visit(page, "/people");
  await button(page, "Tick all").click();
  await page.getByRole("checkbox", { name: leaver.email }).uncheck();
  await page.getByLabel("Keep the passwords").check();
  await expectFitsScreen(page, "people after a restore");
  await button(page, "Confirm").click();
  await page.getByRole("dialog").getByText(leaver.email).waitFor();
  await button(page.getByRole("dialog"), "Confirm").click();
  await page.getByRole("row", { name: leaver.email }).getByText("Disabled").waitFor();
  expect([await signInStatus(stayer), await signInStatus(leaver)]).toEqual([200, 401]);
});
