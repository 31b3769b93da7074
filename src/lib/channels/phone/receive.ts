import { z } from "zod";
import { createBatch, receiveUpload } from "@/lib/dn-pipeline";
import type { Actor, Store } from "@/lib/store";
import { GoodsinError } from "@/lib/errors";
import { PLAIN_MESSAGES } from "@/lib/input-messages";
import { MAX_REMARK_LENGTH } from "./limits";
import { SENDER_HEADER } from "./sender-header";

const fieldsSchema = z.object({
  /**
   * The idempotency key. The phone makes it at random, and repeats it on every retry, even after joining
   * again.
   */
  key: z.string().regex(/^[0-9a-f]{32}$/),
  site: z
    .string()
    .regex(/^[a-z0-9]{15}$/)
    .optional(),
  /**
   * Present, even if empty, if the delivery is short or damaged. The limit is doubled because a form sends
   * each line break as CRLF.
   */
  damage: z
    .string()
    .trim()
    .max(2 * MAX_REMARK_LENGTH)
    .optional(),
  /** The places among the `page` files, from 0, of those that the damage is about, such as "0,2". */
  damaged: z
    .string()
    .regex(/^\d{1,3}(,\d{1,3}){0,99}$/)
    .transform((list) => list.split(",").map(Number))
    .optional(),
});

/** Takes a note's photos, in the form fields `page` and `goods`. Returns the batch's id. */
export async function receivePhotos(
  store: Store,
  sender: Actor & { key: string; codeId?: string },
  request: Request,
): Promise<string> {
  // A note that the first release's page queued names nobody.
  const takenBy = request.headers.get(SENDER_HEADER) ?? sender.key;
  if (takenBy !== sender.key)
    throw new GoodsinError(
      "other_sender",
      "Someone else photographed this note. It will be sent when they use this phone again.",
      {
        status: 409,
      },
    );
  // Whoever has a QR code can join as many phones, so those share its quota.
  const upload = await receiveUpload(store, request, sender.codeId ?? sender.id);
  const { key, site, damage, damaged } = fieldsSchema.parse(
    Object.fromEntries(upload.fields),
    PLAIN_MESSAGES,
  );
  const pages = upload.files.flatMap(({ field, file }) => (field === "goods" ? [] : file));
  const goods = upload.files.flatMap(({ field, file }) =>
    field === "goods" ? { ...file, setAside: "goods" as const } : [],
  );
  if (pages.length === 0) throw new GoodsinError("no_pages", "Photograph the note as well as the goods.");
  return createBatch(store, [...pages, ...goods], {
    channel: "phone",
    sender: { id: sender.id, name: sender.name },
    key,
    siteId: site,
    origin: { damageRemark: damage ?? (goods.length ? "" : undefined), damagedFiles: damaged },
  });
}
