import { chromium } from "playwright-core";
import which from "which";

const BROWSERS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"];

export function launchChromium() {
  const executablePath =
    process.env.GOODSIN_BROWSER ?? BROWSERS.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (!executablePath) throw new Error("Install Chromium, or name a browser's program in GOODSIN_BROWSER.");
  return chromium.launch({ executablePath, args: QUIET });
}
