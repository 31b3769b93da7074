"use client";

import { Button } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import { IconDownload } from "@tabler/icons-react";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { offline, unwrapResponse } from "@/app/http/api";

const KEEP_FILE_MS = 60_000;

async function save(path: string): Promise<void> {
  const lost = (): never => {
    throw offline();
  };
  const response = await fetch(path).catch(lost);
  if (!response.ok) unwrapResponse(response.status, await response.json().catch(() => null));
  const href = URL.createObjectURL(await response.blob().catch(lost));
  const download = /filename="?([^";]+)/.exec(response.headers.get("content-disposition") ?? "")?.[1] ?? "";
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

interface Props {
  path: string;
  /** The download changes what the page shows. */
  refresh?: boolean;
  children: ReactNode;
}

/** Downloads by `fetch`, so that the server's error can be shown. A plain link would hide it. */
export function DownloadButton({ path, refresh, children }: Props): ReactNode {
  const [busy, setBusy] = useState(false);
  const router = useRouter();
  async function download(): Promise<void> {
    setBusy(true);
    await save(path).catch(({ message }: Error) =>
      notifications.show({ color: "red", title: "Nothing was downloaded", message, autoClose: false }),
    );
    setBusy(false);
    if (refresh) router.refresh();
  }
  return (
    <Button
      variant="default"
      leftSection={<IconDownload size={16} aria-hidden />}
      loading={busy}
      onClick={download}
    >
      {children}
    </Button>
  );
}
