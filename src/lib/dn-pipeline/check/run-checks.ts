import { messageOf } from "@/lib/errors";
import type { Finding, CheckResult, Assessment } from "../model/assessment";
import type { TypedValues } from "../model/records";
import type { Trigger } from "../model/triggers";
import { found, finding, type Check } from "./define-check";

/** An earlier assessment, and all that has changed since. */
export interface Rerun<Previous extends Assessment> {
  previous: Previous;
  triggers: Trigger[];
}

export function checkFailure(step: string, error: unknown): CheckResult {
  const message = `The check “${step}” could not run (${messageOf(error)}). Read the pages again, or key the note by hand.`;
  return found(finding("check_failed", { cure: "mend", message }));
}

function isAccepted({ key, cure }: Finding, { accepted = {} }: TypedValues): boolean {
  const given = accepted[key];
  return cure !== "mend" && given !== undefined && (cure !== "explain" || given.trim() !== "");
}

/** Marks the findings that the clerk accepted. An acceptance never removes a finding. */
function withAcceptances(result: CheckResult, typed: TypedValues): CheckResult {
  if (result.withheld || result.findings.every((one) => one.accepted === isAccepted(one, typed)))
    return result;
  return found(...result.findings.map((one) => ({ ...one, accepted: isAccepted(one, typed) })));
}

const hasFailed = (result: CheckResult): boolean =>
  !result.withheld && result.findings.some(({ reason }) => reason === "check_failed");

/** The earlier assessment, where none of these triggers has fired since and none of its checks failed to run. */
export function stillValid<Previous extends Assessment>(
  since: Rerun<Previous> | undefined,
  triggers: Trigger[],
): Previous | undefined {
  if (!since || triggers.some((trigger) => since.triggers.includes(trigger))) return undefined;
  return Object.values(since.previous.results).some(hasFailed) ? undefined : since.previous;
}

/** With `since`, only the checks that its triggers invalidate run. One that throws does not stop the rest. */
export function runChecks<Context extends { typed: TypedValues }>(
  checks: Record<string, Check<Context>>,
  context: Context,
  since?: Rerun<Assessment>,
): Assessment["results"] {
  const results: Assessment["results"] = {};
  for (const [name, check] of Object.entries(checks)) {
    try {
      const result = stillValid(since, check.triggers)?.results[name] ?? check.run(context);
      results[name] = withAcceptances(result, context.typed);
    } catch (error) {
      results[name] = checkFailure(name, error);
    }
  }
  return results;
}
