/** Setting the mailbox up. The collector notices a change by its revision. */
import { z } from "zod";
import { fieldError } from "@/lib/people/field-error";
import { defineCollection, derivedId, newId, stored, type RowOf } from "@/lib/store/collection";
import type { Store } from "@/lib/store/store";
import { forgetChannel, MAILBOX_CHANNEL, Pulse } from "../health";
import { put } from "../put";
import { openMailbox } from "./imap";
import { forgetSecrets, loadSecrets, saveSecrets } from "./secrets";
import type { MailboxSettings, mailboxFormSchema } from "./settings";

const MAILBOXES = defineCollection("dn_mailboxes", {
  settings: stored<MailboxSettings>(),
  revision: z.string(),
});
const MAILBOX_ID = derivedId("mailbox");

export type Mailbox = RowOf<typeof MAILBOXES>;

export const loadMailbox = (store: Store): Promise<Mailbox | null> => store.find(MAILBOXES, MAILBOX_ID);

/** Signs in first, so that settings which do not work are never saved. */
export async function saveMailbox(
  store: Store,
  dataFolder: string,
  { secret, refreshToken, ...settings }: z.output<typeof mailboxFormSchema>,
): Promise<void> {
  const kept = await loadSecrets(dataFolder, settings);
  let secrets = {
    secret: secret || kept?.secret || "",
    refreshToken: refreshToken || kept?.refreshToken || "",
  };
  if (!secrets.secret && !(settings.oauth && secrets.refreshToken))
    throw fieldError(
      "secret",
      "secret_needed",
      "Enter this. A saved one is kept only while the server and the user stay the same.",
    );

  const { client } = await openMailbox(settings, secrets, (renewed) => (secrets = renewed));
  client.close();
  await saveSecrets(dataFolder, settings, secrets);
  await put(store, MAILBOXES, MAILBOX_ID, { settings, revision: newId() });
  await new Pulse(store, "mailbox", settings.user).worked();
}

export async function removeMailbox(store: Store, dataFolder: string): Promise<void> {
  if (await loadMailbox(store)) await store.unfenced.delete(MAILBOXES, MAILBOX_ID);
  await forgetSecrets(dataFolder);
  await forgetChannel(store, MAILBOX_CHANNEL);
}
