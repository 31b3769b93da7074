import { z } from "zod";
import { readJson, route } from "@/app/http/handler";
import { sendAsPerson, sendingSchema } from "@/lib/channels";
import { field } from "@/lib/ledger/pure";
import { LETTER_KINDS, letterAttachments, loadSupplierLetter } from "@/lib/queries";
import { GoodsinError } from "@/lib/errors";
import { served } from "@/lib/served";

const letterSchema = sendingSchema.extend({ kind: z.enum(LETTER_KINDS), about: field.id, etag: field.id });

export const POST = route("office", async ({ request, person }) => {
  const { to, after, etag, ...topic } = await readJson(request, letterSchema);
  const letter = await loadSupplierLetter(served().store, topic.kind, topic.about);
  if (letter?.etag !== etag) {
    const message = "The letter has changed since you opened it, so it was not sent. Read it again.";
    throw new GoodsinError("edit_conflict", message, { status: 409 });
  }
  const attachments = await letterAttachments(served(), letter);
  const draft = { to, subject: letter.subject, text: letter.body, attachments };
  return sendAsPerson(served(), person, { topic, draft }, after);
});
