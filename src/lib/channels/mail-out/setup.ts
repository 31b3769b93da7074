/** Saves, loads and removes the outgoing mail server. With none, nothing is ever sent. */
import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { expectAsSeen, type Seen } from "@/lib/edits";
import { GoodsinError } from "@/lib/errors";
import { changeLedger, today } from "@/lib/ledger";
import { fieldError } from "@/lib/people/pure";
import {
  defineCollection,
  derivedId,
  newId,
  stored,
  writeLedger,
  type Actor,
  type RowOf,
  type Store,
} from "@/lib/store";
import type { Settings } from "@/lib/settings";
import { readSecrets, writeSecrets } from "../private-files";
import { smtpSecretSchema, type smtpFormSchema, type SmtpSettings } from "./settings";
import { checkServer, type SmtpAccount } from "./smtp";

const SMTP_SERVERS = defineCollection("dn_smtp_servers", {
  settings: stored<SmtpSettings>(),
  revision: z.string(),
  /** The last day whose digests need no more work. */
  digestDay: z.string(),
  /** Why the digests that are due cannot be sent, or empty. */
  trouble: z.string(),
});
const SERVER_ID = derivedId("smtp server");

export type SmtpServer = RowOf<typeof SMTP_SERVERS>;

export interface MailContext {
  store: Store;
  settings: Pick<Settings, "dataFolder" | "demo">;
}

const secretPath = ({ settings }: MailContext): string => join(settings.dataFolder, "secrets", "smtp.json");

const destinationOf = ({ host, port, user, certificate }: SmtpSettings): string =>
  derivedId(host, port, user, certificate);

const loadSecret = (context: MailContext, settings: SmtpSettings): Promise<{ password: string } | null> =>
  readSecrets(secretPath(context), destinationOf(settings), smtpSecretSchema);

export const loadSmtpServer = (store: Store): Promise<SmtpServer | null> =>
  store.find(SMTP_SERVERS, SERVER_ID);

function refuseSampleFirm({ settings }: MailContext): void {
  if (settings.demo) throw new GoodsinError("sample_firm", "The sample firm sends no mail.");
}

/** The secret's file is needed even with no password, so that a copy of the store sends nothing from elsewhere. */
export async function loadSmtpAccount(context: MailContext): Promise<SmtpAccount> {
  refuseSampleFirm(context);
  const server = await loadSmtpServer(context.store);
  if (!server)
    throw new GoodsinError(
      "no_smtp",
      "No mail server is set up. An administrator does that under Phones and e-mail.",
    );
  const secret = await loadSecret(context, server.settings);
  if (!secret)
    throw new GoodsinError(
      "smtp_unusable",
      "The mail server was set up in another data folder. An administrator must save its settings here.",
    );
  return { ...server.settings, ...secret };
}

async function loadAsSeen(store: Store, seen: Seen): Promise<SmtpServer | null> {
  const server = await loadSmtpServer(store);
  expectAsSeen("The mail server", { revision: server?.revision }, seen);
  return server;
}

/** Signs in first, so that settings which do not work are never saved. */
export async function saveSmtpServer(
  context: MailContext,
  actor: Actor,
  { password: typed, seen, ...settings }: z.output<typeof smtpFormSchema>,
): Promise<void> {
  const { store } = context;
  refuseSampleFirm(context);
  await loadAsSeen(store, seen);
  const password = settings.user && (typed || (await loadSecret(context, settings))?.password || "");
  if (settings.user && !password)
    throw fieldError(
      "password",
      "secret_needed",
      "Enter this. A saved one is kept only while the server and the user stay the same.",
    );
  await checkServer({ ...settings, password });

  // A store that is new to this folder may be a restored one, whose digests for today went from another.
  const isNewHere = !existsSync(secretPath(context));
  await changeLedger(store, actor, async (change) => {
    // Again under the lease, since signing in takes a while.
    const before = await loadAsSeen(store, seen);
    await writeSecrets(secretPath(context), destinationOf(settings), { password });
    const digestDay = before && !isNewHere ? before.digestDay : today();
    const fields = { settings, revision: newId(), digestDay, trouble: "" };
    if (before) change.tx.update(SMTP_SERVERS, SERVER_ID, fields);
    else change.tx.create(SMTP_SERVERS, { ...fields, id: SERVER_ID });
    const summary = `${before ? "Changed" : "Set up"} outgoing e-mail: from ${settings.from}, through ${settings.host}`;
    change.record({ kind: "mail_out", subject: SERVER_ID, summary });
  });
}

export function removeSmtpServer(context: MailContext, actor: Actor, seen?: Seen): Promise<void> {
  return changeLedger(context.store, actor, async (change) => {
    const server = await loadSmtpServer(context.store);
    if (server) expectAsSeen("The mail server", { revision: server.revision }, seen);
    await rm(secretPath(context), { force: true });
    if (!server) return;
    change.tx.delete(SMTP_SERVERS, SERVER_ID);
    const summary = `Stopped outgoing e-mail through ${server.settings.host}`;
    change.record({ kind: "mail_out", subject: SERVER_ID, summary });
  });
}

/** Records how a round of digests went, unless the settings have changed since it began. */
export function recordDigestRound(
  store: Store,
  { revision }: SmtpServer,
  fields: Partial<Pick<SmtpServer, "digestDay" | "trouble">>,
): Promise<void> {
  return writeLedger(store, async (tx) => {
    if ((await loadSmtpServer(store))?.revision === revision) tx.update(SMTP_SERVERS, SERVER_ID, fields);
  });
}
