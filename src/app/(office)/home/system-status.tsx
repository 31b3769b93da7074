import { Alert, Text } from "@mantine/core";
import { IconDatabaseExclamation } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { TextLink } from "@/app/components/link";
import type { Goodsin } from "@/lib/goodsin";
import { hasAccess, hasUnconfirmed, type Person } from "@/lib/people";
import { backupState, diskWarning, OWN_SERVER } from "@/lib/store";

const UNCONFIRMED_WARNING = {
  title: "Confirm who has access",
  text: (
    <>
      goodsin was restored from a backup. People, tokens and phones are shut out until you{" "}
      <TextLink href="/people">confirm them</TextLink>.
    </>
  ),
};

interface SystemStatus {
  warnings: { title: string; text: ReactNode }[];
  /** The summary of the backups, when they need no attention. */
  remark: string | null;
}

/**
 * Disk space, backups and restores. Everyone in the office sees a disk warning; only administrators see the rest.
 */
export async function loadSystemStatus({ store, settings }: Goodsin, person: Person): Promise<SystemStatus> {
  const { folder } = store.connection.source;
  const seesBackups = hasAccess(person, "administrator") && !settings.demo;
  if (!folder) return { warnings: [], remark: seesBackups ? OWN_SERVER : null };
  const disk = await diskWarning(folder.path);
  const backups = seesBackups ? await backupState(folder) : null;
  const awaitsConfirming = seesBackups && (await hasUnconfirmed(store));
  return {
    warnings: [
      ...(awaitsConfirming ? [UNCONFIRMED_WARNING] : []),
      ...(disk ? [{ title: "The disk is running out of space", text: disk }] : []),
      ...(backups?.isHealthy === false ? [{ title: "Backups need attention", text: backups.summary }] : []),
    ],
    remark: backups?.isHealthy ? backups.summary : null,
  };
}

export function SystemWarnings({ warnings }: SystemStatus): ReactNode {
  return warnings.map(({ title, text }) => (
    <Alert
      key={title}
      color="red"
      title={title}
      icon={<IconDatabaseExclamation aria-hidden />}
      styles={{ message: { overflowWrap: "anywhere" } }}
    >
      {text}
    </Alert>
  ));
}

export function BackupStatus({ remark }: SystemStatus): ReactNode {
  if (!remark) return null;
  return (
    <Text size="sm" c="dimmed" style={{ overflowWrap: "anywhere" }}>
      {remark}
    </Text>
  );
}
