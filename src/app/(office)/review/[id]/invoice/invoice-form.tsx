import { Text } from "@mantine/core";
import { lowerFirst, upperFirst } from "@mantine/hooks";
import { useEffect, type ReactNode } from "react";
import useSWR from "swr";
import { counted, formatMoney } from "@/app/components/format";
import { isOpen, REASONS } from "@/lib/dn-pipeline/pure";
import type { MatchPreview } from "@/lib/queries";
import { noteApi } from "../../paths";
import { FindingList } from "../findings/finding-list";
import { openFindings, sectionOf, shownFindings } from "../findings/selectors";
import { useInvoice } from "../state/context";
import type { InvoiceState } from "../state/desk-session";
import { wordsFor } from "../state/view-kinds";
import { InvoiceHeaderFields } from "./header";
import { InvoiceLines } from "./lines";
import { Totals } from "./totals";

function whyItWaits(state: InvoiceState): string {
  const reasons = new Set(openFindings(state).map(({ reason }) => lowerFirst(REASONS[reason])));
  return reasons.size > 0 ? `Why it needs review: ${[...reasons].join("; ")}.` : "Nothing is left to check.";
}

function matchOutlook({ summary }: MatchPreview): string {
  if (!summary) return "Its lines are matched once it has a supplier, a number, a date and totals.";
  const { heldLines, held, currency } = summary;
  return heldLines > 0
    ? `Once it is entered, ${counted(heldLines, "line")} will be on hold, for ${formatMoney(held, currency)}.`
    : "Every line agrees with what was ordered and received.";
}

/** An invoice or a credit note that is not yet entered. */
export function InvoiceForm(): ReactNode {
  const state = useInvoice();
  const { view } = state;
  const { header, totals } = view;
  // A repeat would only show as billed twice.
  const isMatched =
    view.stage === "needs_review" &&
    !openFindings(state).some(({ repeats, reason }) => repeats || reason === "too_many_lines");
  // The match is loaded apart from the view, so that saving a field does not wait for it.
  const { data, error } = useSWR<MatchPreview, Error>(
    isMatched ? `${noteApi(view.id, "match")}?of=${view.etag}` : null,
    {
      keepPreviousData: true,
    },
  );
  const preview = isMatched && !error ? data : undefined;
  // The lines grow when their match first comes, which would push the focused field out of sight.
  const hasRows = Boolean(preview?.summary);
  useEffect(
    () => void document.querySelector("[data-stop]:focus")?.scrollIntoView({ block: "nearest" }),
    [hasRows],
  );
  if (!header) return null;

  const total = totals?.gross ? ` for ${formatMoney(totals.gross, header.currency)} with VAT` : "";
  return (
    <>
      <Text size="sm" role="note" aria-label="Summary">
        <b>
          {upperFirst(wordsFor(view).noun)}
          {total}.
        </b>{" "}
        {isOpen(view) && whyItWaits(state)}
        {isMatched && (
          <Text span inherit c="dimmed" display="block">
            {error
              ? `Its lines could not be matched. ${error.message}`
              : preview
                ? matchOutlook(preview)
                : "Matching its lines…"}
          </Text>
        )}
      </Text>
      <FindingList findings={shownFindings(state).filter((finding) => sectionOf(finding) === "top")} />
      <InvoiceHeaderFields header={header} />
      <InvoiceLines preview={preview} />
      <Totals />
    </>
  );
}
