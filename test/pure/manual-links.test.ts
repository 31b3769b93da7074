import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "@/lib/folders";

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync(packagePath("docs"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".md"))
    .map((name) => join("docs", name)),
];

const proseOf = (page) => readFileSync(packagePath(page), "utf8").replace(/```.*?```/gs, "");

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

function leadsSomewhere(page, link) {
  const [path, anchor] = link.split("#");
  const target = path ? join(dirname(page), path) : page;
  return existsSync(packagePath(target)) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

test("every relative link in the manual leads to a file, and every anchor to a heading", () => {
  const links = PAGES.flatMap((page) =>
    [...proseOf(page).matchAll(/\]\((?!\w+:)([^)]+)\)/g)].map(([, link]) => ({ page, link })),
  );
  expect(links).toContainEqual({ page: "README.md", link: "docs/using/README.md" });
  expect(links.filter(({ page, link }) => !leadsSomewhere(page, link))).toEqual([]);
});
