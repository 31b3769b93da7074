import type { ReactNode } from "react";
import { orNotFound, requirePerson, type PageInput } from "@/app/http/guard";
import { isOffice } from "@/lib/people/pure";
import { getVisibleBatch } from "@/lib/queries";
import { served } from "@/lib/served";
import { withTitle } from "../../../components/document-title";
import { LiveBatch } from "./live-batch";

async function BatchPage({ params }: PageInput<{ id: string }>): Promise<ReactNode> {
  const person = await requirePerson("staff");
  const batch = await orNotFound(getVisibleBatch(served().store, person, (await params).id));
  return <LiveBatch key={batch.id} initial={batch} mayReview={isOffice(person)} />;
}

export default withTitle("Batch", BatchPage);
