import { z } from "zod";
import { sendFile } from "@/app/http/ledger-routes";
import { readQuery, route } from "@/app/http/handler";
import { ACCOUNTS_PROGRAMS, exportJournal, field } from "@/lib/ledger";
import { served } from "@/lib/served";

export const GET = route("office", async ({ request }) => {
  const { month, layout } = readQuery(
    request,
    z.object({ month: field.month, layout: z.enum(ACCOUNTS_PROGRAMS) }),
  );
  return sendFile(await exportJournal(served().store, month, layout));
});
