import { download } from "@/app/http/download";
import { route } from "@/app/http/handler";
import { noteDocument } from "@/lib/dn-pipeline/documents";
import { maySeePaper } from "@/lib/dn-pipeline/entitlement";
import { notFound } from "@/lib/errors";
import { served } from "@/lib/served";

export const GET = route("everyone", async ({ person, params }) => {
  if (!(await maySeePaper(served().store, person, params.id))) throw notFound("note");
  return download(await noteDocument(served(), params.id));
});
