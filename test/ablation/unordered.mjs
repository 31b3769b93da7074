/** Notes that name their job, and purchases with no order. See `ablations.mjs`. */
const HEADER = "src/lib/dn-pipeline/extract/header";
const INVOICES = "src/lib/ledger/invoices";

export const UNORDERED_ABLATIONS = {
  "job-alone": {
    guarantee: 26,
    guard: "Passing only a caller's name beside a job",
    patch: [`${HEADER}/job.ts`, "!isCallerName(rest) || ", ""],
    test: ["pure/check/jobs", "waits with"],
  },
  "printed-job": {
    guarantee: 26,
    guard: "Holding a note that names another job",
    patch: ["src/lib/dn-pipeline/kinds/delivery-note/checks/origin.ts", "extracted.jobIds ?? []", "[]"],
    test: ["pure/check/jobs", "waits where the paper names another job"],
  },
  "rule-no-delivery": {
    guarantee: 32,
    guard: "Keeping a rule from passing what looks like a delivery",
    patch: [`${INVOICES}/charge-rules.ts`, " || likeDeliveries(each).length > 0", ""],
    test: ["pure/ledger/unordered", "looks like no unbilled delivery"],
  },
  "goods-elsewhere": {
    guarantee: 32,
    guard: "Clearing the goods of a charge that was passed first",
    patch: [`${INVOICES}/match-lines.ts`, "if (takeGoods(work, settled))", "if (false)"],
    test: ["pure/ledger/goods-elsewhere", "clears its goods when they are posted"],
  },
  "billed-price-credit": {
    guarantee: 32,
    guard: "Taking goods with no order off a bill only at its price",
    patch: [`${INVOICES}/net-claim.ts`, " && mayBe(quantity)", ""],
    test: ["pure/ledger/unordered", "whichever is entered first"],
  },
};
