import type PocketBase from "pocketbase";
import { z } from "zod";
import { GoodsinError, isGoodsinError, messageOf, notFound } from "../errors";
import type { Collection } from "./collection";
import { Connection, statusOf, WORKERS, type StoreSource } from "./connection";
import { allOf, among, where, type Filter } from "./filter";
import { probeStore, type StoreLimits } from "./probe";
import { redirect, withSubjectAsId, type Redirection } from "./redirection";
import { outcomeUnknown, schemaRequired, storeUnreachable } from "./store-errors";
import { fetchFromStore } from "./transport";
import type { Fields } from "./transaction";

const MAX_PAGE_ROWS = 1000;
/** A filter holds 3,500 bytes and 200 expressions. */
const VALUES_PER_FILTER = 50;
const FILE_TIME_LIMIT_MS = 15 * 60_000;
/** PocketBase honours a file token for three minutes. */
const KEEP_FILE_TOKEN_MS = 10_000;

export interface Query {
  filter?: Filter;
  /** PocketBase's form, such as "-created,id". */
  sort?: string;
  /** At most 1,000. */
  limit?: number;
  /** From 1, by offset: for showing rows to a person, not for visiting each one. */
  page?: number;
}

const listReply = z.object({
  items: z.array(z.unknown()),
  totalItems: z.number(),
  /** From `pb_hooks/`, which a firm's own server may not have. */
  signedIn: z.boolean().optional(),
});
const recordReply = z.object({ id: z.string() });

/** The store takes a client whose token has expired for a guest, who cannot see the worker's own record. */
async function hasExpired(client: PocketBase): Promise<boolean> {
  const self = await client.collection(WORKERS).getList(1, 1, { fields: "id", skipTotal: true });
  return z.object({ items: z.array(recordReply) }).parse(self).items.length === 0;
}

/** Reads, and the few writes that need no lease. Business writes go through `Lease.commit`. */
export class Store {
  readonly connection: Connection;
  private readonly fileTokens = new WeakMap<PocketBase, { token: string; untilMs: number }>();
  private probe: Promise<StoreLimits> | null = null;
  private readonly redirection?: Redirection;

  constructor(source: StoreSource) {
    this.connection = new Connection(source);
  }

  /** This store, on the same connection, with some of its reads redirected. */
  redirected(redirection: Redirection): Store {
    return Object.assign(Object.create(this), { redirection });
  }

  /** Concurrent callers share one probe, and only its success is remembered. */
  ready(): Promise<StoreLimits> {
    this.probe ??= probeStore(this).catch((error: unknown) => {
      this.probe = null;
      throw error;
    });
    return this.probe;
  }

  async list<Row extends { id: string }>(collection: Collection<Row>, query: Query = {}): Promise<Row[]> {
    const { items } = await this.fetchList(collection, query, false);
    return items.map((item) => collection.schema.parse(item));
  }

  async count(collection: Collection, filter?: Filter): Promise<number> {
    return (await this.fetchList({ ...collection, fields: ["id"] }, { filter, limit: 1 }, true)).totalItems;
  }

  async first<Row extends { id: string }>(collection: Collection<Row>, query: Query): Promise<Row | null> {
    return (await this.list(collection, { ...query, limit: 1 }))[0] ?? null;
  }

  find<Row extends { id: string }>(collection: Collection<Row>, id: string): Promise<Row | null> {
    return this.first(collection, { filter: where`id = ${id}` });
  }

  /** Like `find`, but an absent record is a 404 about a `what`. */
  async get<Row extends { id: string }>(collection: Collection<Row>, id: string, what: string): Promise<Row> {
    const row = await this.find(collection, id);
    if (!row) throw notFound(what);
    return row;
  }

  /** Every match, a page at a time. By id, since paging by offset skips rows that move meanwhile. */
  async *pages<Row extends { id: string }>(
    collection: Collection<Row>,
    filter?: Filter,
  ): AsyncGenerator<Row[]> {
    for (let after: string | undefined; ;) {
      const rows = await this.list(collection, {
        filter: allOf(filter, after && where`id > ${after}`),
        sort: "id",
      });
      if (rows.length) yield rows;
      if (rows.length < MAX_PAGE_ROWS) return;
      after = rows.at(-1)?.id;
    }
  }

  /** Every match, in the order of their ids. */
  async all<Row extends { id: string }>(collection: Collection<Row>, filter?: Filter): Promise<Row[]> {
    const pages: Row[][] = [];
    for await (const rows of this.pages(collection, filter)) pages.push(rows);
    return pages.flat();
  }

  /** Every record whose `field` is one of any number of short values. */
  async allAmong<Row extends { id: string }>(
    collection: Collection<Row>,
    field: string,
    values: Iterable<string>,
    filter?: Filter,
  ): Promise<Row[]> {
    const distinct = [...new Set(values)];
    const found: Row[][] = [];
    for (let at = 0; at < distinct.length; at += VALUES_PER_FILTER) {
      const some = among(field, distinct.slice(at, at + VALUES_PER_FILTER));
      found.push(await this.all(collection, allOf(some, filter)));
    }
    return found.flat();
  }

  /** A stored file's bytes, as a response whose body has yet to be read. */
  async download(collection: Collection, id: string, fileName: string): Promise<Response> {
    const reply = await this.read(async (client) => {
      const before = this.fileTokens.get(client)?.token;
      const token = await this.fileToken(client);
      const url = client.files.getURL({ id, collectionName: collection.name }, fileName, { token });
      const response = await fetchFromStore(url, { signal: AbortSignal.timeout(FILE_TIME_LIMIT_MS) });
      // The store answers 404 to a token that it no longer honours, too.
      if (!response.ok && (response.status !== 404 || token === before))
        throw new Error(`The store answered ${response.status} for a file.`);
      return response;
    });
    if (reply.ok) return reply;
    const message = "A stored file is missing from the store's folder. Restore a backup.";
    throw new GoodsinError("stored_file_missing", message, { status: 500 });
  }

  /** For sessions, tokens and the like. The store's rules refuse a business record here. */
  readonly unfenced = {
    create: <Row extends { id: string }>(collection: Collection<Row>, fields: Fields<Row>): Promise<void> =>
      this.write(async (client) => {
        const options = { fields: "id", signal: AbortSignal.timeout(FILE_TIME_LIMIT_MS) };
        recordReply.parse(await client.collection(collection.name).create(fields, options));
      }),
    update: <Row extends { id: string }>(
      collection: Collection<Row>,
      id: string,
      fields: Fields<Row>,
    ): Promise<void> =>
      this.write(async (client) => {
        recordReply.parse(await client.collection(collection.name).update(id, fields, { fields: "id" }));
      }),
    delete: (collection: Collection, id: string): Promise<void> =>
      this.write((client) => client.collection(collection.name).delete(id)),
  };

  close(): Promise<void> {
    return this.connection.close();
  }

  private async fileToken(client: PocketBase): Promise<string> {
    const kept = this.fileTokens.get(client);
    if (kept && performance.now() < kept.untilMs) return kept.token;
    const untilMs = performance.now() + KEEP_FILE_TOKEN_MS;
    const token = z
      .string()
      .min(1)
      .parse(await client.files.getToken());
    this.fileTokens.set(client, { token, untilMs });
    return token;
  }

  private fetchList(
    collection: Collection,
    { filter, sort, limit = MAX_PAGE_ROWS, page = 1 }: Query,
    withTotal: boolean,
  ): Promise<z.infer<typeof listReply>> {
    const asked = {
      name: collection.view ?? collection.name,
      filter,
      sort,
      fields: collection.fields.join(),
    };
    const redirected = this.redirection && redirect(asked, this.redirection);
    const { name, ...options } = redirected ?? asked;
    return this.read(async (client) => {
      const records = client.collection(name);
      const reply = listReply.parse(
        await records.getList(page, limit, { ...options, skipTotal: !withTotal }),
      );
      if (redirected) reply.items = reply.items.map(withSubjectAsId);
      // An expired token gets an empty list too, so emptiness counts only while the token holds.
      if (reply.items.length === 0 && !reply.signedIn && (await hasExpired(client)))
        throw new Error("The store no longer honours goodsin's token.");
      return reply;
    });
  }

  /** A read that fails is tried once more, on a fresh connection, and is never taken as absence. */
  private async read<T>(run: (client: PocketBase) => Promise<T>, triesLeft = 1): Promise<T> {
    const client = await this.connection.client();
    try {
      return await run(client);
    } catch (error) {
      if (statusOf(error) === 400) throw new Error("The store refused a query.", { cause: error });
      if (statusOf(error) === 404) throw schemaRequired();
      this.connection.forget();
      if (triesLeft > 0) return this.read(run, triesLeft - 1);
      throw storeUnreachable(error);
    }
  }

  /** Only a write that was refused to an expired token is sent again. One with no clear answer may have been stored. */
  private async write(run: (client: PocketBase) => Promise<unknown>, triesLeft = 1): Promise<void> {
    const client = await this.connection.client();
    try {
      await run(client);
    } catch (error) {
      if (isGoodsinError(error)) throw error;
      if (![400, 403, 404].includes(statusOf(error))) {
        this.connection.forget();
        throw outcomeUnknown(error);
      }
      if (triesLeft > 0 && (await hasExpired(client).catch(() => false))) {
        this.connection.forget();
        return this.write(run, triesLeft - 1);
      }
      throw new GoodsinError("write_refused", `The store refused a write: ${messageOf(error)}`, {
        cause: error,
        status: 409,
      });
    }
  }
}
