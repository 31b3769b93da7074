import { readJson, route } from "@/app/http/handler";
import { removeSmtpServer, saveSmtpServer, smtpFormSchema } from "@/lib/channels";
import { served } from "@/lib/served";

export const PUT = route("administrator", async ({ request, person }) =>
  saveSmtpServer(served(), person, await readJson(request, smtpFormSchema)),
);

export const DELETE = route("administrator", ({ request, person }) => {
  const revision = request.nextUrl.searchParams.get("revision");
  return removeSmtpServer(served(), person, revision ? { revision } : undefined);
});
