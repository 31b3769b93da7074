import { randomBytes } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import getPort from "get-port";
import { expect, test } from "vitest";
import { packagePath } from "@/lib/folders";
import { PASSWORD, startOwnApp } from "../../support/app";
import { openPage, visit } from "../../support/browser";
import { notesPdf } from "../../support/paper";
import { makeCertificate, runServer } from "../../support/servers";
import { scratchFolder } from "../../support/store";
import { startFirm } from "../../support/firm";

/** Real nginx with the manual's own block. Only the name, the ports and the certificate are this machine's. */
async function startNginx(appUrl) {
  const folder = await scratchFolder();
  const port = await getPort({ host: "127.0.0.1" });
  const { certPath, keyPath } = await makeCertificate(folder);
  const [, block] = /```nginx\n(.*?)```/s.exec(
    await readFile(packagePath("docs", "running", "https.md"), "utf8"),
  );
  const server = [
    ["listen 443", `listen 127.0.0.1:${port}`],
    [/\S+fullchain\.pem/, certPath],
    [/\S+privkey\.pem/, keyPath],
    ["goodsin.example.com", "localhost"],
    ["http://127.0.0.1:3000", appUrl],
  ].reduce((text, [from, to]) => (expect(text).toMatch(from), text.replace(from, to)), block);

  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  const frame = `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${scratch.join(" ")} ${server} }`;
  await writeFile(join(folder, "nginx.conf"), frame);
  await runServer("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], port);
  return `https://127.0.0.1:${port}`;
}

test("signing in, a large upload and live updates work behind nginx, set up as the manual says", async () => {
  const firm = await startFirm();
  const app = await startOwnApp({ server: firm, args: ["--no-worker"] });
  const { email } = await app.addUser("clerk");
  const url = await startNginx(app.url);
  const page = await openPage(url, { ignoreHTTPSErrors: true });

  await visit(page, "/batches");
  expect(page.url()).toBe(`${url}/sign-in?next=%2Fbatches`);
  await page.getByLabel("E-mail address").fill(email);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await page.keyboard.press("Enter");
  await page.waitForURL(`${url}/batches`);
  expect(await page.context().cookies()).toMatchObject([
    { name: "__Host-goodsin", secure: true, httpOnly: true },
  ]);

  const note = await firm.newNote();
  // Past nginx's own limit of 1 MB, and the 10 MB at which Next.js can cut a request short.
  const large = Buffer.concat([Buffer.from("large"), randomBytes(12 << 20)]);
  await page.locator("html[data-ready]").waitFor({ state: "attached" });
  await page.getByLabel("Files to upload").setInputFiles([
    { name: "note.pdf", mimeType: "application/pdf", buffer: Buffer.from(await notesPdf(note)) },
    { name: "large.pdf", mimeType: "application/pdf", buffer: large },
  ]);
  await page.waitForURL(/\/batches\/\w+$/);
  await page.getByText("large.pdf").first().waitFor();
  expect(await firm.rows("dn_files", 'name = "large.pdf"')).toMatchObject([{ sizeBytes: large.length }]);
  expect(await page.getByText(note.number).count()).toBe(0);

  await page.evaluate(() => (window.wasNotReloaded = true));
  await firm.settle();
  await page.getByRole("row", { name: note.number }).getByText("Posted").waitFor();
  expect(await page.evaluate(() => window.wasNotReloaded)).toBe(true);
});
