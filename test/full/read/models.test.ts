import { createHash } from "node:crypto";
import { once } from "node:events";
import { cp, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterEach, beforeEach, expect, inject, onTestFinished, test, vi } from "vitest";
import { parse, stringify } from "yaml";
import { findModels } from "@/lib/dn-pipeline/read/ocr/models";
import { createReader } from "@/lib/dn-pipeline/read/reader-pool";
import { newDataFolder } from "../../support/data-folder";
import { testModels } from "../../support/models";
import { useWebProxy } from "../../support/web-proxy";
import { notePdf, notePicture, startReader, wordIn } from "../../store/read/files";

const { folder, save } = startReader();
const realModels = await testModels();
const FILES = [
  {
    path: "det/inference.onnx",
    address: "det/weights",
    sha256: createHash("sha256").update("weights").digest("hex"),
  },
];

beforeEach(async () => {
  vi.stubEnv("GOODSIN_CACHE", await mkdtemp(join(folder, "cache-")));
  vi.stubEnv("GOODSIN_MODELS", "");
});
afterEach(() => vi.unstubAllEnvs());

/** Starts a hub, and gives the list of what it is asked for. */
async function hub(status, body) {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(status).end(body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${server.address().port}`);
  return asked;
}

function readerAndPage(bytes) {
  const reader = createReader();
  onTestFinished(() => reader.close());
  return { reader, reading: reader.readPage({ file: save(bytes), document: 0, index: 0 }) };
}

test("the models are fetched once, however many pages wait for them", async () => {
  const asked = await hub(200, "weights");
  const models = findModels(FILES);
  const [fetched] = await Promise.all([models.folder(), models.folder()]);
  expect(await findModels(FILES).folder()).toBe(fetched);
  expect(await readFile(join(fetched, FILES[0].path), "utf8")).toBe("weights");
  expect(asked).toEqual(["/det/weights"]);
  expect(await models.warning()).toBeNull();
});

test("a file with the wrong checksum is not kept, and another process can say why", async () => {
  await hub(200, "<html>Sign in to the guest network</html>");
  expect(await findModels(FILES).folder()).toBeNull();
  expect((await readdir(process.env.GOODSIN_CACHE, { recursive: true })).join()).not.toContain("onnx");
  expect(await findModels(FILES).warning()).toMatch(/wrong checksum.*GOODSIN_MODELS/);

  await hub(200, "weights");
  await findModels(FILES).folder();
  expect(await findModels(FILES).warning()).toBeNull();
});

test("the models come through the office's proxy, unless NO_PROXY names their hub", async () => {
  const { tunnels, signInWith } = await useWebProxy();
  const asked = await hub(200, "weights");
  signInWith("mistyped");
  expect(await findModels(FILES).folder()).toBeNull();
  expect(await findModels(FILES).warning()).toContain("Proxy response (407)");

  signInWith("let-me-out");
  await rm(await findModels(FILES).folder(), { recursive: true });
  expect([tunnels.length, asked.length]).toEqual([2, 1]);

  vi.stubEnv("NO_PROXY", "127.0.0.1");
  await findModels(FILES).folder();
  expect([tunnels.length, asked.length]).toEqual([2, 2]);
});

test("a digital note asks for no models", async () => {
  const asked = await hub(403, "");
  const { reader, reading } = readerAndPage(await notePdf());
  await reading;
  expect([asked, await reader.modelWarning()]).toEqual([[], null]);
});

test("ingest of a digital PDF with a blank page neither asks for the models nor warns of them, and that of a photo does", async () => {
  const asked = await hub(403, "");
  vi.stubEnv("POCKETBASE_BIN", inject("pocketBaseProgram"));
  const { goodsin } = await newDataFolder();
  const ingest = (bytes) => goodsin("ingest", save(bytes).path);
  const digital = await notePdf({ change: (_, pdf) => void pdf.addPage() });
  expect([await ingest(digital), asked]).toMatchObject([{ status: 0, stderr: "" }, []]);

  expect((await ingest(notePicture())).stderr).toMatch(/Tesseract alone.*answered 403/);
  expect([await ingest(digital), asked.length]).toMatchObject([{ status: 0, stderr: "" }, 1]);
});

test("where the hub refuses, Tesseract reads alone and says so", async () => {
  await hub(403, "");
  const { reader, reading } = readerAndPage(notePicture());
  const page = await reading;
  expect(page.reading.source).toBe("single_reader");
  for (const text of ["DN-204518", "19.42", "360"])
    expect(wordIn(page, text)).toMatchObject({ second: text });
  expect(await reader.modelWarning()).toMatch(/Tesseract alone.*answered 403/);
});

test("a named folder that lacks a file is told of, and nothing is downloaded into it", async () => {
  const asked = await hub(200, "weights");
  vi.stubEnv("GOODSIN_MODELS", folder);
  const models = findModels(FILES);
  expect([await models.folder(), asked]).toEqual([null, []]);
  expect(await models.warning()).toContain("has no det/inference.onnx");
});

test("models that load but would read one digit as another are not used", async () => {
  const wrong = join(folder, "wrong-alphabet");
  await cp(realModels, wrong, { recursive: true });
  const settings = parse(await readFile(join(wrong, "rec/inference.yml"), "utf8"), { schema: "failsafe" });
  settings.PostProcess.character_dict = settings.PostProcess.character_dict.map(
    (sign) => ({ 3: "5", 5: "3" })[sign] ?? sign,
  );
  await writeFile(join(wrong, "rec/inference.yml"), stringify(settings));
  vi.stubEnv("GOODSIN_MODELS", wrong);

  const { reader, reading } = readerAndPage(notePicture());
  expect(wordIn(await reading, "360")).toBeDefined();
  expect(await reader.modelWarning()).toContain("misread a test line");
});
