import type { ReactNode } from "react";
import { orNotFound, queryOf, requirePerson, type PageInput } from "@/app/http/guard";
import { isOffice } from "@/lib/people/pure";
import { loadBatchPart, partQuerySchema } from "@/lib/queries";
import { served } from "@/lib/served";
import { withTitle } from "../../../components/document-title";
import { LiveBatch } from "./live-batch";

async function BatchPage(input: PageInput<{ id: string }>): Promise<ReactNode> {
  const person = await requirePerson("staff");
  const query = partQuerySchema.catch({ page: 1, show: "all" }).parse(await queryOf(input));
  const part = await orNotFound(loadBatchPart(served().store, person, (await input.params).id, query));
  return (
    <LiveBatch
      key={JSON.stringify([part.id, query])}
      initial={part}
      query={query}
      mayReview={isOffice(person)}
    />
  );
}

export default withTitle("Batch", BatchPage);
