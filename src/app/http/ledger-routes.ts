import type { Seen } from "@/lib/edits";
import { z } from "zod";
import { download } from "@/app/http/download";
import { readJson, route } from "@/app/http/handler";
import type { Lesson } from "@/lib/dn-pipeline";
import type { ExportedFile } from "@/lib/ledger";
import type { Access, Person } from "@/lib/people";
import { describeWithdrawal } from "@/lib/queries";
import type { Store } from "@/lib/store";
import { PLAIN_MESSAGES } from "@/lib/input-messages";
import { served } from "@/lib/served";

/** A route that changes the ledger. It then wakes the worker, since the change may unblock waiting notes. */
export function ledgerWrite<Schema extends z.ZodType>(
  access: Access,
  schema: Schema,
  write: (store: Store, person: Person, input: z.input<Schema>) => Promise<unknown>,
): ReturnType<typeof route> {
  return route(access, async ({ request, person }) => {
    const { store, runner } = served();
    // The ledger parses its own input, and needs it as it was typed. This check names every bad field at once.
    const input = (await readJson(request, z.unknown())) as z.input<Schema>;
    schema.parse(input, PLAIN_MESSAGES);
    const result = await write(store, person, input);
    runner.wake();
    return typeof result === "string" ? { id: result } : result;
  });
}

/** A route that edits a record. A request that does not say what it saw overwrites nothing. */
export function ledgerEdit<Schema extends z.ZodType<unknown, { seen?: Seen }>>(
  access: Access,
  schema: Schema,
  write: (store: Store, person: Person, input: z.input<Schema>) => Promise<unknown>,
): ReturnType<typeof route> {
  return ledgerWrite(access, schema, (store, person, input) => write(store, person, { seen: {}, ...input }));
}

/** A route that corrects a posted note. It replies with the supplier rules that this withdrew, and their other notes. */
export function noteCorrection<Schema extends z.ZodType<unknown, { noteId: string }>>(
  schema: Schema,
  correct: (store: Store, person: Person, input: z.input<Schema>) => Promise<Lesson[]>,
): ReturnType<typeof route> {
  return ledgerWrite("office", schema, async (store, person, input) =>
    describeWithdrawal(store, await correct(store, person, input), input.noteId),
  );
}

export const sendFile = ({ bytes, ...file }: ExportedFile): Response => download({ ...file, body: bytes });
