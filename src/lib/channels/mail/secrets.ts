/** The mailbox's password is in a private file, and never in the store. */
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { derivedId } from "@/lib/store";
import { readSecrets, writeSecrets } from "../private-files";
import { mailSecretsSchema, type MailboxSettings, type MailSecrets } from "./settings";

const pathIn = (dataFolder: string): string => join(dataFolder, "secrets", "mailbox.json");

function destinationOf({ host, port, user, certificate, oauth }: MailboxSettings): string {
  return derivedId(host, port, user, certificate, oauth?.tokenUrl ?? "", oauth?.clientId ?? "");
}

export function loadMailSecrets(dataFolder: string, settings: MailboxSettings): Promise<MailSecrets | null> {
  return readSecrets(pathIn(dataFolder), destinationOf(settings), mailSecretsSchema);
}

export function saveMailSecrets(
  dataFolder: string,
  settings: MailboxSettings,
  secrets: MailSecrets,
): Promise<void> {
  return writeSecrets(pathIn(dataFolder), destinationOf(settings), secrets);
}

export function deleteMailSecrets(dataFolder: string): Promise<void> {
  return rm(pathIn(dataFolder), { force: true });
}
