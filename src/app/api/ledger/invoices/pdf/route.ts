import { z } from "zod";
import { download } from "@/app/http/download";
import { readQuery, route } from "@/app/http/handler";
import { invoicePdf } from "@/lib/queries";
import { served } from "@/lib/served";

const querySchema = z.object({ id: z.string().min(1).max(50) });

export const GET = route("office", async ({ request, person }) =>
  download(await invoicePdf(served(), person, readQuery(request, querySchema).id)),
);
