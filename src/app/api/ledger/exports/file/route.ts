import { z } from "zod";
import { readQuery, route } from "@/app/http/handler";
import { sendFile } from "@/app/http/ledger-routes";
import { exportFile, markSaved } from "@/lib/ledger";
import { served } from "@/lib/served";

export const GET = route("office", async ({ request, person }) => {
  const { number } = readQuery(request, z.object({ number: z.coerce.number().int().positive() }));
  const file = await exportFile(served().store, number);
  await markSaved(served().store, person, number);
  return sendFile(file);
});
