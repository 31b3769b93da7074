import Big from "big.js";
import type { FiledStatement } from "@/lib/ledger";
import { balanceOf, dateDoubt, isBilling, money } from "@/lib/ledger/pure";
import { knownSupplier, trustedSender, wholePages } from "../../check/common-checks";
import { defineCheck, finding, found, withheld, type Check } from "../../check/define-check";
import type { PageFault } from "../../check/page-faults";
import type { Origin } from "../../model/origin";
import type { ReferenceData } from "../../model/reference-data";
import { EXTRACTION_TRIGGERS, type Trigger } from "../../model/triggers";
import type { ExtractedStatement } from "./fields";
import { MAX_STATEMENT_ENTRIES, type StatementDraft, type TypedStatement } from "./typed";

export interface StatementContext {
  extracted: ExtractedStatement;
  typed: TypedStatement;
  header: Pick<StatementDraft, "supplierId" | "supplierName">;
  draft: StatementDraft;
  pageIds: string[];
  referenceData: ReferenceData;
  pageFaults: PageFault[];
  origin: Origin;
  /** The supplier's filed statements that this is a copy of, removed or not. */
  alike: Pick<FiledStatement, "id" | "removedBy" | "removedReason">[];
}

const check = (triggers: Trigger[], run: Check<StatementContext>["run"]): Check<StatementContext> =>
  defineCheck({ triggers: [...EXTRACTION_TRIGGERS, ...triggers], run });

/** A statement changes nothing that is owed, so a person may file it in spite of all but a missing supplier or date. */
export const STATEMENT_CHECKS: Record<string, Check<StatementContext>> = {
  knownSupplier,
  trustedSender: trustedSender("statement"),
  wholePages,

  supplier: check([], ({ extracted, typed }) => {
    const [other] = typed.supplierId ? [] : (extracted.supplier?.alternatives ?? []);
    return found(other && finding("ambiguous", { cure: "look", message: `It may be from ${other.name}.` }));
  }),

  date: check(["date", "origin"], ({ draft: { date }, origin: { arrivedOn } }) => {
    if (!date)
      return found(finding("missing_date", { cure: "mend", message: "Its date was not found. Enter it." }));
    const message = dateDoubt(date, { arrivedOn, orderDate: null });
    return found(message !== null && finding("implausible_date", { cure: "look", field: "date", message }));
  }),

  sums: check(["lines"], ({ draft }) => {
    const { balance, currency } = draft;
    const total = balanceOf(draft);
    if (balance !== null && total.eq(balance)) return found();
    const comesTo = `Its entries come to ${currency} ${money(total)}`;
    const message =
      balance === null
        ? `${comesTo}, and no balance was found to check that against.`
        : `${comesTo}, and its balance is ${balance}: a difference of ${money(new Big(balance).minus(total).abs())}.`;
    return found(finding("wrong_sums", { cure: "look", message }));
  }),

  entries: check(["lines"], ({ draft: { entries } }) => {
    const unnumbered = entries.find((entry) => isBilling(entry) && entry.number === null);
    return found(
      unnumbered &&
        finding("row_not_understood", {
          cure: "look",
          message: `The entry of ${unnumbered.amount} has no number, so it cannot be ticked.`,
        }),
      entries.length > MAX_STATEMENT_ENTRIES &&
        finding("too_many_lines", {
          cure: "mend",
          message: `A statement can have at most ${MAX_STATEMENT_ENTRIES} entries.`,
        }),
    );
  }),

  doubts: check([], ({ extracted }) =>
    found(...extracted.doubts.map(({ reason, message }) => finding(reason, { cure: "look", message }))),
  ),

  repeat: check(["date", "lines", "postings"], ({ draft, alike }) => {
    if (!draft.supplierId || !draft.date) return withheld("the supplier and the date");
    const standing = alike.find(({ removedBy }) => !removedBy);
    if (standing) {
      const repeats = { noteId: standing.id, differences: [] };
      return found(
        finding("duplicate", { cure: "mend", message: "This statement is filed already.", repeats }),
      );
    }
    const [removed] = alike;
    return found(
      removed &&
        finding("rejected_before", {
          cure: "look",
          message: `${removed.removedBy} removed another copy of this statement: ${removed.removedReason}`,
        }),
    );
  }),
};
