import type { ReactNode } from "react";
import { counted } from "@/app/components/format";
import { EmptyState } from "@/app/components/states";
import type { HomeOverview } from "@/lib/queries";
import { LinkButton } from "../(books)/components/page-elements";

/** Stands in for the charts until the first note is posted. */
export function NothingPosted({
  overview: { start, waiting, batches },
}: {
  overview: HomeOverview;
}): ReactNode {
  const actions = (
    <>
      {waiting.count > 0 && (
        <LinkButton href="/review" variant="filled">
          Review {counted(waiting.count, "document")}
        </LinkButton>
      )}
      {start.orders === 0 && <LinkButton href="/orders/import">Import orders</LinkButton>}
      <LinkButton href="/batches">Upload a note</LinkButton>
    </>
  );
  return (
    <EmptyState title="No delivery is posted yet" actions={actions}>
      {batches.working > 0
        ? "goodsin is reading what you sent."
        : "A note that agrees with its order posts automatically. Any other waits in Review, and says why."}
    </EmptyState>
  );
}
