/** Opens goodsin in a scratch folder, and saves pictures of its pages in docs/images. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Browser, Page } from "playwright-core";
import sharp from "sharp";
import { packagePath } from "@/lib/folders";

const DESKTOP = { width: 1280, height: 760 };
const TIME_LIMIT_MS = 180_000;
const MAX_HEIGHT = 1060;
const MARGIN = 8;

type Box = Record<"x" | "y" | "width" | "height", number>;

async function firstLink(output: NodeJS.ReadableStream): Promise<string> {
  for await (const line of createInterface(output)) {
    const [link] = /http:\S+/.exec(line) ?? [];
    if (link) return link;
  }
  throw new Error("goodsin ended before it printed a link.");
}

/** Runs `goodsin serve` on an empty folder, and gives `work` a page that has followed its first link. */
export async function withFirm(
  browser: Browser,
  args: string[],
  work: (page: Page) => Promise<void>,
): Promise<void> {
  const data = await mkdtemp(join(tmpdir(), "goodsin-screenshots-"));
  const command = [
    packagePath("scripts", "goodsin.mjs"),
    "serve",
    "--port",
    "0",
    "--no-backups",
    "--data",
    data,
    ...args,
  ];
  // Never the real firm's store.
  const env = { ...process.env, POCKETBASE_URL: undefined };
  const server = spawn(process.execPath, command, { env, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(server, "exit");
  try {
    const link = await firstLink(server.stdout);
    const baseURL = new URL(link).origin;
    const page = await browser.newPage({
      baseURL,
      viewport: DESKTOP,
      reducedMotion: "reduce",
      locale: "en-GB",
    });
    page.setDefaultTimeout(TIME_LIMIT_MS);
    await open(page, link);
    await work(page);
    await page.close();
  } finally {
    server.kill();
    await exited;
    await rm(data, { recursive: true, maxRetries: 5 });
  }
}

export async function open(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await page.locator("html[data-ready]").waitFor({ state: "attached" });
}

/** Opens a list, and then the page that the row with this text leads to. */
export async function openRow(page: Page, list: string, text: string): Promise<void> {
  await open(page, list);
  const link = page.getByRole("row").filter({ hasText: text }).locator(`a[href^="${list}/"]`).first();
  await open(page, (await link.getAttribute("href"))!);
}

/** The page down to its last block that fits whole, with or without the menus around it. */
async function contentArea(page: Page, hasMenus: boolean): Promise<Box> {
  await page.setViewportSize({ ...DESKTOP, height: MAX_HEIGHT });
  const main = page.getByRole("main");
  const blocks = await main.locator("> *, section, table, .mantine-Paper-root").all();
  const boxes = (await Promise.all(blocks.map((block) => block.boundingBox()))).filter((box) => box !== null);
  const bottoms = boxes.map(({ y, height }) => y + height + MARGIN);
  const bottom = Math.max(...bottoms.filter((each) => each <= MAX_HEIGHT));
  const { x, y } = hasMenus ? { x: 0, y: 0 } : boxes[0]!;
  return { x, y, width: DESKTOP.width - x, height: bottom - y };
}

export async function shoot(
  page: Page,
  name: string,
  frame: "content" | "with menus" | "window",
): Promise<void> {
  await page.waitForLoadState("networkidle");
  await page.locator(".mantine-Skeleton-root").first().waitFor({ state: "detached" });
  const clip = frame === "window" ? undefined : await contentArea(page, frame === "with menus");
  const picture = await page.screenshot({ clip, animations: "disabled" });
  await page.setViewportSize(DESKTOP);
  await mkdir(packagePath("docs", "images"), { recursive: true });
  const { size } = await sharp(picture)
    .png({ palette: true, dither: 0 })
    .toFile(packagePath("docs", "images", `${name}.png`));
  console.log(`docs/images/${name}.png, ${Math.round(size / 1024)} KB`);
}
