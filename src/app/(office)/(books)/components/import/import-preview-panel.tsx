import { Alert, Button, List } from "@mantine/core";
import { useId, useState, type ReactNode } from "react";
import useSWR from "swr";
import { DataTable } from "@/app/components/data-table";
import { counted, formatMessage, formatQuantity } from "@/app/components/format";
import { Section } from "@/app/components/page-body";
import { ErrorAlert, Loading } from "@/app/components/states";
import { api, type ApiError } from "@/app/http/api";
import { useAction } from "@/app/http/use-action";
import type { ImportKind, ImportPreview, ImportResult } from "@/lib/ledger";
import { DescriptionList, Caption, TableSection } from "../page-elements";
import { HeldRecords, ImportChanges } from "./import-remarks";
import { IMPORT_TEXTS } from "./import-texts";
import { ImportOptions, type Options } from "./import-options";

const PROBLEMS_SHOWN = 200;

export interface SelectedFile {
  name: string;
  body: Blob;
}

function Outcome({ preview, noun }: { preview: ImportPreview; noun: string }): ReactNode {
  const { missing, fields, problems, notices, added, updated, unchanged, changes, held } = preview;
  const unmapped = fields.filter(({ field }) => missing.includes(field)).map(({ label }) => label);
  if (unmapped.length > 0)
    return (
      <Alert color="orange" title="Say which column holds what">
        Choose a column below for: {unmapped.join(", ")}. goodsin will remember it for files like this one.
      </Alert>
    );
  if (problems.length > 0)
    return (
      <>
        <Alert
          color="red"
          title={`${counted(problems.length, "problem stops", "problems stop")} this import`}
        >
          Nothing has changed. Correct the file and choose it again, or change how it is read, below.
        </Alert>
        <DataTable
          label="Problems"
          rows={problems.slice(0, PROBLEMS_SHOWN)}
          rowKey={(_, at) => at}
          columns={[
            { title: "Row", width: "6rem", cell: ({ row }) => `Row ${row}` },
            { title: "Column", width: "12rem", cell: ({ column }) => column },
            { title: "What is wrong", cell: ({ cause }) => cause },
          ]}
        />
        <Caption>{problems.length > PROBLEMS_SHOWN && `These are the first ${PROBLEMS_SHOWN}.`}</Caption>
      </>
    );
  return (
    <>
      <DescriptionList
        large
        items={[
          [`New ${noun}s`, formatQuantity(added)],
          ["To be updated", formatQuantity(updated)],
          ["Unchanged", formatQuantity(unchanged)],
        ]}
      />
      <HeldRecords records={held} noun={noun} />
      <ImportChanges records={changes} noun={noun} />
      {notices.length > 0 && (
        <Alert color="blue" role="note" title="Worth knowing">
          <List size="sm">
            {notices.map((notice) => (
              <List.Item key={notice}>{formatMessage(notice)}</List.Item>
            ))}
          </List>
        </Alert>
      )}
    </>
  );
}

function Sample({ preview: { fields, columns, headers, sample } }: { preview: ImportPreview }): ReactNode {
  const mapped = fields.filter(({ field }) => columns[field]);
  if (mapped.length === 0 || sample.length === 0) return null;
  return (
    <TableSection
      title="The first rows"
      note="As they are in the file, under what goodsin takes each column for."
    >
      <DataTable
        label="The first rows"
        rows={sample}
        rowKey={(_, at) => at}
        columns={mapped.map(({ field, label }) => ({
          title: label,
          cell: (row: string[]) => row[headers.indexOf(columns[field]!)],
        }))}
      />
    </TableSection>
  );
}

interface Props {
  kind: ImportKind;
  file: SelectedFile;
  onCancel(): void;
  onImported(result: ImportResult): void;
}

export function ImportPreviewPanel({ kind, file: { name, body }, onCancel, onImported }: Props): ReactNode {
  const [options, setOptions] = useState<Options>({});
  const action = useAction({ refresh: false });
  const path = `/api/ledger/imports?${new URLSearchParams({ ...options, kind, name })}`;
  const {
    data: preview,
    error,
    isValidating,
  } = useSWR<ImportPreview, ApiError>(
    [path, useId()],
    () => api<ImportPreview>(`${path}&preview=true`, { body }),
    { keepPreviousData: true, revalidateOnFocus: false, shouldRetryOnError: (fault) => fault.retryable },
  );
  const isReady = preview && !error && preview.missing.length + preview.problems.length === 0;

  const buttons = (
    <>
      <Button variant="default" onClick={onCancel} disabled={action.busy}>
        Choose another file
      </Button>
      <Button
        disabled={!isReady || isValidating}
        loading={action.busy}
        onClick={() => action.run(() => api<ImportResult>(path, { body }).then(onImported))}
      >
        Import
      </Button>
    </>
  );
  const about =
    preview && `${counted(preview.rows, "row")} under the column names in row ${preview.headerRow}`;
  return (
    <>
      <Section title={name} description={about} actions={buttons}>
        <ErrorAlert error={error ?? action.error} />
        {!error &&
          (preview ? <Outcome preview={preview} noun={IMPORT_TEXTS[kind].noun} /> : <Loading rows={2} />)}
      </Section>
      {preview && (
        <>
          <ImportOptions kind={kind} preview={preview} options={options} onChange={setOptions} />
          <Sample preview={preview} />
        </>
      )}
    </>
  );
}
