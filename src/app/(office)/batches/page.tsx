import type { ReactNode } from "react";
import { Page } from "@/app/components/page-body";
import { queryOf, requirePerson, type PageInput } from "@/app/http/guard";
import { inMegabytes, MAX_BATCH_FILES, MAX_FILE_BYTES } from "@/lib/dn-pipeline";
import { batchQuerySchema, listBatches } from "@/lib/queries";
import { served } from "@/lib/served";
import { withTitle } from "../../components/document-title";
import { BatchTable } from "./batch-table";
import { Uploader } from "./uploader";

async function BatchesPage(input: PageInput): Promise<ReactNode> {
  const person = await requirePerson("staff");
  const query = batchQuerySchema.catch({ page: 1, show: "all" }).parse(await queryOf(input));
  return (
    <Page
      title="Upload"
      description="What you send together is one batch. goodsin sorts its pages into notes."
    >
      <Uploader maxFiles={MAX_BATCH_FILES} maxSize={inMegabytes(MAX_FILE_BYTES)} />
      <BatchTable
        key={JSON.stringify(query)}
        {...query}
        initial={await listBatches(served().store, person, query)}
      />
    </Page>
  );
}

export default withTitle("Upload", BatchesPage);
