import { Badge } from "@mantine/core";
import type { ReactNode } from "react";
import { DOCUMENT_STATUSES, type DocumentStatus } from "@/lib/dn-pipeline/pure";

const STATUS_COLOURS: Record<DocumentStatus, string> = {
  pending: "blue",
  needs_review: "orange",
  posted: "green",
  reversed: "gray",
  withdrawn: "gray",
  copy: "green",
  entered: "green",
  rejected: "gray",
  superseded: "gray",
};

export function NoteStatus({ status }: { status: DocumentStatus }): ReactNode {
  return (
    <Badge color={STATUS_COLOURS[status]} miw="max-content">
      {DOCUMENT_STATUSES[status]}
    </Badge>
  );
}
