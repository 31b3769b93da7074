/**
 * Each ablation takes one guard out of the source, and names the test that must then fail.
 *
 * - `patch` is a file, a text that it holds exactly once, and what replaces that.
 * - `test` is a file under `test/`, then words of the test's name as the file has them, then any words that
 *   pick one of its cases.
 */
import { ACCESS_ABLATIONS } from "./access.mjs";
import { APPROVAL_ABLATIONS } from "./approval.mjs";
import { BOOKS_ABLATIONS } from "./books.mjs";
import { DURABILITY_ABLATIONS } from "./durability.mjs";
import { EXPORT_ABLATIONS } from "./exports.mjs";
import { INVOICE_ABLATIONS } from "./invoices.mjs";
import { LEASE_ABLATIONS } from "./lease.mjs";
import { MONEY_ABLATIONS } from "./money.mjs";
import { PIPELINE_ABLATIONS } from "./pipeline.mjs";
import { UNORDERED_ABLATIONS } from "./unordered.mjs";

export const ABLATIONS = [
  LEASE_ABLATIONS,
  MONEY_ABLATIONS,
  BOOKS_ABLATIONS,
  EXPORT_ABLATIONS,
  APPROVAL_ABLATIONS,
  INVOICE_ABLATIONS,
  UNORDERED_ABLATIONS,
  PIPELINE_ABLATIONS,
  DURABILITY_ABLATIONS,
  ACCESS_ABLATIONS,
]
  .flatMap(Object.entries)
  .map(([name, { patch, test, ...about }]) => ({
    name,
    ...about,
    file: patch[0],
    testFile: `test/${test[0]}.test.ts`,
    testWords: test.slice(1),
    /** Null where the patch no longer applies. */
    patched(source) {
      const parts = source.split(patch[1]);
      return parts.length === 2 ? parts.join(patch[2]) : null;
    },
  }));
