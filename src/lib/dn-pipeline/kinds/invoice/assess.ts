import { knownSupplier, trustedSender, wholePages } from "../../check/common-checks";
import type { Check } from "../../check/define-check";
import { runChecks, type Rerun } from "../../check/run-checks";
import type { Assessment } from "../../model/assessment";
import type { InvoiceAssessment, InvoiceCheckInput } from "./assessment";
import { sameBank } from "./checks/bank";
import {
  hasDate,
  hasNumber,
  lineCount,
  pageDoubts,
  plausibleDate,
  proForma,
  typingInPlace,
} from "./checks/document";
import { headerEvidence, lineEvidence } from "./checks/evidence";
import { sameFigures, sameNumber } from "./checks/repeats";
import { hasTotals, lineProducts, linesToNet, netAndVatToGross, vatByRate } from "./checks/sums";
import { misplacedTicket, overlookedTicket, unlikelyTicket } from "./checks/tickets";

/** In the order in which a clerk should meet their findings. */
export const INVOICE_CHECKS: Record<string, Check<InvoiceCheckInput>> = {
  proForma,
  sameNumber,
  sameFigures,
  wholePages,
  trustedSender: trustedSender("invoice"),
  knownSupplier,
  sameBank,
  hasNumber,
  hasDate,
  plausibleDate,
  headerEvidence,
  lineCount,
  typingInPlace,
  pageDoubts,
  lineEvidence,
  overlookedTicket,
  unlikelyTicket,
  misplacedTicket,
  lineProducts,
  hasTotals,
  linesToNet,
  vatByRate,
  netAndVatToGross,
};

/** With `since`, only the checks that its triggers invalidate run. */
export function assessInvoice(input: InvoiceCheckInput, since?: Rerun<Assessment>): InvoiceAssessment {
  const { header, lines, totals } = input;
  return { header, lines, totals, results: runChecks(INVOICE_CHECKS, input, since) };
}
