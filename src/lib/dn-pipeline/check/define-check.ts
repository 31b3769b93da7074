import type { CheckResult, Finding } from "../model/assessment";
import type { Reason } from "../model/reasons";
import type { Trigger } from "../model/triggers";
import { digest } from "./digest";

export interface Check<Context> {
  /** Everything that can change its result. */
  triggers: Trigger[];
  run(context: Context): CheckResult;
}

export function defineCheck<Context>(check: Check<Context>): Check<Context> {
  if (check.triggers.length === 0) throw new Error("A check must declare what invalidates it.");
  return check;
}

type Details = Pick<
  Finding,
  "cure" | "message" | "field" | "total" | "line" | "repeats" | "carried" | "job"
> & {
  /**
   * Values that the finding depends on, beyond those in its message. An acceptance lapses when any of them
   * changes.
   */
  about?: unknown[];
};

export function finding(reason: Reason, { about = [], ...details }: Details): Finding {
  return { key: `${reason}:${digest(details.message, about)}`, reason, accepted: false, ...details };
}

export function found(...findings: (Finding | false | null | undefined)[]): CheckResult {
  return { withheld: false, findings: findings.filter((one) => !!one) };
}

export function withheld(needs: string): CheckResult {
  return { withheld: true, needs };
}
