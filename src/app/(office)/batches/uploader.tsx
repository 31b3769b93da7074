"use client";

import { Alert, Button, Group, Paper, Progress, Stack, Text, ThemeIcon } from "@mantine/core";
import { Dropzone } from "@mantine/dropzone";
import { useWindowEvent } from "@mantine/hooks";
import { IconAlertTriangle, IconCloudUpload } from "@tabler/icons-react";
import { useRouter } from "next/navigation";
import { useRef, useState, type ReactNode } from "react";
import { counted } from "@/app/components/format";
import { ApiError, SIGNED_IN } from "@/app/http/api";
import { sendFiles, type Upload } from "./send-files";

const HEIGHT = 190;

export function Uploader({ maxFiles, maxSize }: { maxFiles: number; maxSize: string }): ReactNode {
  const router = useRouter();
  const [sending, setSending] = useState<Upload | null>(null);
  const [fractionSent, setFractionSent] = useState(0);
  const [error, setError] = useState<ApiError | null>(null);
  const cancel = useRef<AbortController>(null);
  const frame = useRef<HTMLDivElement>(null);

  async function send(what: Upload): Promise<void> {
    const { signal } = (cancel.current = new AbortController());
    setSending(what);
    setFractionSent(0);
    setError(null);
    try {
      if (what.files.length > maxFiles)
        throw new ApiError("too_many_files", `Send at most ${maxFiles} files at a time.`);
      const id = await sendFiles(what, setFractionSent, signal);
      // Someone who has gone on to another page meanwhile is left there.
      if (frame.current) router.push(`/batches/${id}`);
    } catch (fault) {
      if (signal.aborted) setSending(null);
      else setError(fault as ApiError);
    }
  }

  const isUnderWay = sending !== null && !error;
  useWindowEvent("beforeunload", (event) => isUnderWay && fractionSent < 1 && event.preventDefault());
  useWindowEvent(SIGNED_IN, () => sending && error && void send(sending));

  const what =
    sending?.files.length === 1 ? sending.files[0]?.name : counted(sending?.files.length ?? 0, "file");
  return (
    <Stack ref={frame}>
      {sending && error && (
        <Alert color="red" title={`Could not send ${what}`} icon={<IconAlertTriangle aria-hidden />}>
          <Group justify="space-between">
            {error.message}
            {error.code !== "too_many_files" && (
              <Button size="xs" color="red" onClick={() => send(sending)}>
                Try again
              </Button>
            )}
          </Group>
        </Alert>
      )}
      {isUnderWay ? (
        <Paper p="lg">
          <Stack mih={HEIGHT - 40} justify="center" maw={480} mx="auto" gap="sm">
            <Text fw={600} ta="center" role="status">
              {fractionSent < 1 ? "Sending" : "Storing"} {what}
            </Text>
            <Progress
              value={Math.round(fractionSent * 100)}
              animated={fractionSent === 1}
              aria-label="Sent so far"
            />
            <Button
              variant="subtle"
              size="xs"
              mx="auto"
              disabled={fractionSent === 1}
              onClick={() => cancel.current?.abort()}
            >
              Cancel
            </Button>
          </Stack>
        </Paper>
      ) : (
        <Dropzone
          onDrop={(files) => send({ files, key: crypto.getRandomValues(new Uint32Array(4)).join("-") })}
          inputProps={{ "aria-label": "Files to upload" }}
          p={0}
          bd="1.5px dashed gray.4"
        >
          <Stack mih={HEIGHT} align="center" justify="center" gap={6} p="md" ta="center">
            <ThemeIcon variant="light" size={48} radius="xl" aria-hidden>
              <IconCloudUpload />
            </ThemeIcon>
            <Text fw={600}>
              Drop delivery notes, invoices or statements here, or{" "}
              <Text span inherit c="teal" td="underline">
                choose files
              </Text>
            </Text>
            <Text size="sm" c="dimmed">
              PDFs, scans, photos, e-invoices, e-mails (.eml or .msg) and ZIP files, up to {maxSize} each
            </Text>
          </Stack>
        </Dropzone>
      )}
    </Stack>
  );
}
