import { z } from "zod";
import { readQuery, route } from "@/app/http/handler";
import { sendFile } from "@/app/http/ledger-routes";
import { field, jobWorkbook } from "@/lib/ledger";
import { jobQueryFor } from "@/lib/queries";
import { served } from "@/lib/served";

export const GET = route("costs", async ({ request, person }) => {
  const { store } = served();
  const { job, asOf } = readQuery(request, z.object({ job: field.id, asOf: field.day.optional() }));
  return sendFile(await jobWorkbook(store, await jobQueryFor(store, person, job, asOf)));
});
