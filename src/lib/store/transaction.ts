import { z } from "zod";
import { GoodsinError } from "../errors";
import type { Collection } from "./collection";
import { responseError, statusOf, type Connection } from "./connection";
import { throwIfDiskFull } from "./disk-space";
import { outcomeUnknown, storeBusy, transactionsRequired } from "./store-errors";

/** Bounds how long one transaction holds the store: this many writes take about 0.6 s. */
export const MAX_TRANSACTION_WRITES = 1000;

/** A record's fields, a `File` for a file field, or `"field+"` to add to a number. */
export type Fields<Row> = { [Key in keyof Row]?: Row[Key] | File } & {
  [Key in keyof Row & string as `${Key}+`]?: number;
};

/** Values that the stored record must still have, where its rule says `mustExpect` or `mayExpect`. */
export type Expected<Row> = { [Key in keyof Row]?: string | number };

export interface Write {
  action: "create" | "update" | "delete";
  collection: string;
  id: string;
  fields?: object;
  expected?: object;
  /** The lease that it is written under, where that is not its transaction's. */
  leaseId?: string;
}

/** The writes that are to commit together. Making one sends nothing. */
export class Transaction {
  readonly writes: Write[] = [];
  /** The ledger's lease, where `joinLedger` took it for this transaction. It is released whatever the outcome. */
  joined?: { release(): Promise<void> };

  /** The caller chooses the id, so that a resend collides with what it already made. */
  create<Row extends { id: string }>(
    collection: Collection<Row>,
    fields: Fields<Row> & { id: string },
  ): void {
    this.writes.push({ action: "create", collection: collection.name, id: fields.id, fields });
  }

  update<Row extends { id: string }>(
    collection: Collection<Row>,
    id: string,
    fields: Fields<Row>,
    expected?: Expected<Row>,
  ): void {
    this.writes.push({ action: "update", collection: collection.name, id, fields, expected });
  }

  delete(collection: Collection, id: string): void {
    this.writes.push({ action: "delete", collection: collection.name, id });
  }
}

/** A record as a committed write left it. */
export interface Written {
  collection: string;
  id: string;
  record: unknown;
}

/** The store rolled the transaction back at this write. */
export interface Refusal {
  write: Write;
  /** The record has moved on from what was expected, or another has taken its unique place. */
  raced: boolean;
  detail: string;
}

const failedRequests = z.object({
  data: z.object({
    requests: z.record(
      z.string(),
      z.object({
        response: z.object({
          status: z.number(),
          message: z.string(),
          data: z.record(z.string(), z.object({ code: z.string() }).loose()),
        }),
      }),
    ),
  }),
});
const rolledBack = z.object({ status: z.literal(400), message: z.string() });
const committed = z.array(z.object({ status: z.number(), body: z.unknown() }));

/** Null where the transaction committed. Throws `outcome_unknown` unless the reply proves one thing or the other. */
export async function sendTransaction(
  connection: Connection,
  writes: Write[],
  headers: Record<string, string>,
  onWritten?: (written: Written) => void,
): Promise<Refusal | null> {
  if (writes.length > MAX_TRANSACTION_WRITES)
    throw new Error(`A transaction of ${writes.length} writes would hold the store for too long.`);

  const transaction = (await connection.client()).createBatch();
  for (const { action, collection, id, fields, expected = {}, leaseId } of writes) {
    const query = Object.fromEntries(
      Object.entries(expected).map(([key, value]) => [`expect_${key}`, value]),
    );
    const options = { headers: { ...headers, ...(leaseId && { "X-Lease": leaseId }) }, query };
    const records = transaction.collection(collection);
    if (action === "create") records.create(fields, options);
    else if (action === "update") records.update(id, fields, options);
    else records.delete(id, options);
  }

  try {
    const replies = committed.length(writes.length).parse(await transaction.send());
    for (const [at, { collection, id }] of writes.entries())
      onWritten?.({ collection, id, record: replies[at]?.body });
    return null;
  } catch (error) {
    const reply = responseError(error)?.response ?? null;
    const refusal = refusalIn(reply, writes);
    if (refusal) return refusal;
    if (statusOf(error) === 403 && reply?.status === 403) throw transactionsRequired();
    if (rolledBack.safeParse(reply).success) {
      await throwIfDiskFull(connection.source.folder, error);
      throw storeBusy(error);
    }
    connection.forget();
    throw outcomeUnknown(error);
  }
}

function refusalIn(reply: unknown, writes: Write[]): Refusal | null {
  const [failed] = Object.entries(failedRequests.safeParse(reply).data?.data.requests ?? {});
  const write = failed && writes[Number(failed[0])];
  if (!write) return null;
  const { status, message, data } = failed[1].response;
  const faults = Object.entries(data).map(([field, { code }]) => `${field}: ${code}`);
  // This is PocketBase's reply when it cannot save a file, which is not a refusal of the write.
  const hasFile = Object.values(write.fields ?? {}).some((value) => value instanceof File);
  if (hasFile && status === 400 && faults.length === 0) return null;
  const taken = faults.some((fault) => /validation_(not_unique|pk_invalid)/.test(fault));
  return {
    write,
    raced: taken || (status === 404 && write.expected !== undefined),
    detail: `${write.action} in ${write.collection}: ${[message, ...faults].join(" ")}`,
  };
}

/** `write_conflict` asks for a fresh read and another try. `write_refused` is a fault. */
export function refusalError({ write, raced, detail }: Refusal): GoodsinError {
  const details = { collection: write.collection, id: write.id };
  return raced
    ? new GoodsinError("write_conflict", "Something else changed this at the same moment. Try again.", {
        cause: detail,
        status: 409,
        retryable: true,
        details,
      })
    : new GoodsinError("write_refused", `The store refused to ${detail}`, { status: 500, details });
}
