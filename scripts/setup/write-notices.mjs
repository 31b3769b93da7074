// The built app holds code from other packages, whose licences must go with it. This gathers those of every
// installed package, so that none that the bundler takes in can be missed.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const NOTICE = /^(licen[cs]e|copying|notice)([-_][\w.-]+?)?(\.md|\.txt)?$/i;
const CODE = /\.([cm]?[jt]sx?|map|json|svg)$/;

/** At any depth, since some packages carry copies of others. */
function noticesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return entry.name === "node_modules" ? [] : noticesIn(path);
    return NOTICE.test(entry.name) && !CODE.test(entry.name) ? [path] : [];
  });
}

function textsOf(folder) {
  const texts = noticesIn(folder).map((path) => readFileSync(path, "utf8").trim());
  if (texts.length > 0) return texts;
  const { license = "no licence", author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return [`It has no licence file, and states ${license}.${author ? ` By ${author.name ?? author}.` : ""}`];
}

export function writeNotices(path) {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const namesByText = new Map();
  for (const [folder, { version }] of Object.entries(packages).filter(([folder]) => existsSync(folder)))
    for (const text of textsOf(folder)) {
      const name = `${folder.split("node_modules/").pop()} ${version}`;
      namesByText.set(text, (namesByText.get(text) ?? new Set()).add(name));
    }
  const sections = [...namesByText].map(([text, names]) => `${[...names].join("\n")}\n\n${text}\n`);
  writeFileSync(path, sections.join(`\n${"=".repeat(80)}\n\n`));
}
