"use client";

import { Anchor, Stack, Text, ThemeIcon } from "@mantine/core";
import { Dropzone } from "@mantine/dropzone";
import { IconCheck, IconTableImport } from "@tabler/icons-react";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { counted, formatMessage } from "@/app/components/format";
import { EmptyState, ErrorAlert } from "@/app/components/states";
import type { ImportKind, ImportResult } from "@/lib/ledger";
import { LinkButton } from "../page-elements";
import { ImportPreviewPanel, type SelectedFile } from "./import-preview-panel";
import { HeldRecords } from "./import-remarks";
import { IMPORT_TEXTS } from "./import-texts";
import { SAMPLE_FILES } from "./sample-files";

function Imported({ kind, result }: { kind: ImportKind; result: ImportResult }): ReactNode {
  const { noun, list } = IMPORT_TEXTS[kind];
  const { added, updated, unchanged, notices, held } = result;
  const next = (
    <>
      <LinkButton href={list.href} variant="filled">
        See the {list.label.toLowerCase()}
      </LinkButton>
      {kind === "orders" && <LinkButton href="/batches">Upload delivery notes</LinkButton>}
      {kind === "invoices" && <LinkButton href="/invoices/holds">See what is on hold</LinkButton>}
    </>
  );
  return (
    <Stack role="status">
      <EmptyState
        icon={<IconCheck />}
        title={
          added + updated > 0 ? "Imported" : held.length > 0 ? "Nothing was imported" : "Nothing had changed"
        }
        actions={next}
      >
        {counted(added, noun)} added, {updated} updated and {unchanged} unchanged.{" "}
        {formatMessage(notices.join(" "))}
      </EmptyState>
      <HeldRecords records={held} noun={noun} />
    </Stack>
  );
}

function SampleFileLink({ kind }: { kind: ImportKind }): ReactNode {
  const text = SAMPLE_FILES[kind];
  return (
    text && (
      <Text size="sm" c="dimmed">
        <Anchor
          inherit
          underline="always"
          href={`data:text/csv,${encodeURIComponent(text)}`}
          download={`sample-${kind}.csv`}
        >
          Download a sample file
        </Anchor>
        , and put your own rows in place of its examples.
      </Text>
    )
  );
}

/** Takes a file, shows what importing it would do, and imports it. */
export function Importer({ kind, maxBytes }: { kind: ImportKind; maxBytes: number }): ReactNode {
  const router = useRouter();
  const [chosen, setChosen] = useState<SelectedFile | null>(null);
  const [result, setResult] = useState<ImportResult | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);

  async function choose([file, another]: File[]): Promise<void> {
    if (!file || another) return setRefusal("Choose one file at a time.");
    if (file.size > maxBytes)
      return setRefusal(`${file.name} is over ${maxBytes >> 20} MB. Import it in parts.`);
    // Copy the bytes, so that what is imported is what was previewed even if the file changes on disk.
    const bytes = await file.arrayBuffer().catch(() => null);
    setRefusal(
      bytes ? null : `${file.name} could not be opened. Close it in other programs, and choose it again.`,
    );
    setResult(null);
    if (bytes) setChosen({ name: file.name, body: new Blob([bytes]) });
  }

  function finish(imported: ImportResult): void {
    setResult(imported);
    setChosen(null);
    router.refresh();
  }

  if (chosen)
    return (
      <ImportPreviewPanel kind={kind} file={chosen} onCancel={() => setChosen(null)} onImported={finish} />
    );
  return (
    <>
      {result && <Imported kind={kind} result={result} />}
      <ErrorAlert error={refusal ? { message: refusal } : null} />
      <Dropzone
        onDrop={choose}
        inputProps={{ "aria-label": "File to import" }}
        p="xl"
        bd="1.5px dashed gray.4"
      >
        <Stack align="center" gap={6} ta="center" maw={560} mx="auto">
          <ThemeIcon variant="light" size={48} radius="xl" aria-hidden>
            <IconTableImport />
          </ThemeIcon>
          <Text fw={600}>
            Drop {result ? "another" : "an"} Excel or CSV file here, or{" "}
            <Text span inherit c="teal" td="underline">
              choose one
            </Text>
          </Text>
          <Text size="sm" c="dimmed">
            {IMPORT_TEXTS[kind].columns} You will see what it would do before anything changes.
          </Text>
        </Stack>
      </Dropzone>
      <SampleFileLink kind={kind} />
    </>
  );
}
