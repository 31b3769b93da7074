import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { formatQuantity } from "@/app/components/format";
import { TextLink } from "@/app/components/link";
import { REASONS } from "@/lib/dn-pipeline/pure";
import type { PartQuery, VisiblePart } from "@/lib/queries";

/** Why the whole of a long batch waits, since its rows may be on other pages. */
export function WaitingSummary({ batch, show }: { batch: VisiblePart; show: PartQuery["show"] }): ReactNode {
  const reasons = batch.waiting.reasons.map(
    ({ reason, count }) => `${REASONS[reason]} (${formatQuantity(count)})`,
  );
  if (reasons.length === 0 && show === "all") return null;
  return (
    <Text size="sm" mt="xs">
      {reasons.length > 0 && `To review: ${reasons.join(" · ")}. `}
      {show === "all" ? (
        <TextLink href={`/batches/${batch.id}?show=waiting`}>Show only those to review</TextLink>
      ) : (
        <TextLink href={`/batches/${batch.id}`}>Show the whole batch</TextLink>
      )}
    </Text>
  );
}
