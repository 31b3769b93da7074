/** A note's lines and findings, each with its region on the page. */
import {
  allFindings,
  CHECKS,
  findingsOf,
  lineKey,
  lineSources,
  MAX_NOTE_LINES,
  type Doubt,
  type Finding,
  type NoteCandidate,
  type PageWithReading,
} from "@/lib/dn-pipeline";
import type { Decimal } from "@/lib/ledger";
import { regionOf, type PageRegion } from "./page-views";

export interface DeskFinding extends Finding {
  /** The key of the line that the finding is about. */
  lineKey: string | null;
  /** The region of the page to highlight. */
  region: PageRegion | null;
  /** Other possible readings of an ambiguous value. */
  alternatives: string[];
}

/** A line as it was extracted, before any edit. */
export interface ExtractedLineView {
  key: string;
  code: string | null;
  description: string;
  quantity: Decimal | null;
  unit: string | null;
  region: PageRegion | null;
  quantityRegion: PageRegion | null;
}

export function extractedLineViews(
  { extracted, pageIds }: NoteCandidate,
  pages: PageWithReading[],
): ExtractedLineView[] {
  const lines = extracted?.lines.slice(0, MAX_NOTE_LINES + 1) ?? [];
  return lineSources(lines, pageIds).map((key, at) => {
    const { code, description, quantity, unit, ...line } = lines[at]!;
    const regions = { region: regionOf(pages, line), quantityRegion: regionOf(pages, quantity) };
    return { key, code, description, unit, quantity: quantity?.value ?? null, ...regions };
  });
}

/** The key of each line, in the order of `Assessment.lines`, where added lines come last. */
export function lineKeysOf({ assessment, typed }: NoteCandidate): string[] {
  const added = (typed.lines ?? []).flatMap((line, at) =>
    line.source || line.removed ? [] : lineKey(line, at),
  );
  return (assessment?.lines ?? []).map((line) => line.source ?? added.shift() ?? "");
}

/** The doubt that a finding reports. `line` is the place of the finding's line among those that were read. */
export function doubtBehind(
  finding: Finding,
  findings: Finding[],
  doubts: Doubt[],
  line: number | undefined,
): Doubt | undefined {
  const alike = doubts.filter((doubt) => doubt.line === line && finding.message.endsWith(doubt.message));
  if (alike.length < 2) return alike[0];
  // Two doubts can have the same message, so pair findings with doubts by their position.
  return alike[findings.filter(({ key }) => key === finding.key).indexOf(finding)];
}

export function deskFindings(
  candidate: NoteCandidate,
  pages: PageWithReading[],
  keys: string[],
): DeskFinding[] {
  const { assessment, extracted } = candidate;
  if (!assessment || !extracted) return [];
  const open = new Set(findingsOf(assessment));
  // The store does not keep the order of JSON keys, so list the findings in the order of the checks.
  const inOrder = Object.keys(CHECKS).flatMap((name) => {
    const result = assessment.results[name];
    return result && !result.withheld ? result.findings : [];
  });
  // What does not stop a person from posting is never held back, or it could be passed unseen.
  const shown = [...new Set([...inOrder, ...allFindings(assessment)])].filter(
    (finding) => finding.accepted || finding.cure === "look" || open.has(finding),
  );
  return shown.map((finding) => {
    const { field, line, reason } = finding;
    const index = assessment.lines[line ?? -1]?.extractedIndex ?? undefined;
    const read = extracted.lines[index ?? -1];
    const doubt = doubtBehind(finding, shown, extracted.doubts, index);
    const value = field ? extracted[field] : read?.quantity;
    // Highlight the quantity for an over-delivery too, since that is often a misread figure.
    const isAboutFigure =
      ["ambiguous", "over_delivery"].includes(reason) ||
      (reason === "low_confidence" && !read?.secondWording);
    const alternatives = reason === "ambiguous" && value ? value.alternatives : [];
    return {
      ...finding,
      lineKey: keys[line ?? -1] ?? null,
      region: regionOf(pages, doubt) ?? regionOf(pages, field || isAboutFigure ? value : read),
      alternatives: alternatives.filter((reading) => typeof reading === "string"),
    };
  });
}
