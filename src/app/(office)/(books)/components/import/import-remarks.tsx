import { Alert, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { DataTable } from "@/app/components/data-table";
import { counted, formatMessage } from "@/app/components/format";
import type { ImportResult } from "@/lib/ledger";
import { Caption } from "../page-elements";

const RECORDS_SHOWN = 500;

interface Props {
  records: ImportResult["changes"];
  noun: string;
}

function RemarkTable({ records, noun, title }: Props & { title: string }): ReactNode {
  return (
    <>
      <DataTable
        label={title}
        rows={records.slice(0, RECORDS_SHOWN)}
        rowKey={(_, at) => at}
        columns={[
          { title: noun.charAt(0).toUpperCase() + noun.slice(1), width: "12rem", cell: ({ name }) => name },
          {
            title,
            cell: ({ remarks }) => (
              <Text inherit style={{ whiteSpace: "pre-line", overflowWrap: "anywhere" }}>
                {formatMessage(remarks.join("\n"))}
              </Text>
            ),
          },
        ]}
      />
      <Caption>{records.length > RECORDS_SHOWN && `These are the first ${RECORDS_SHOWN}.`}</Caption>
    </>
  );
}

export function ImportChanges(props: Props): ReactNode {
  return props.records.length > 0 && <RemarkTable {...props} title="What changes" />;
}

export function HeldRecords({ records, noun }: Props): ReactNode {
  if (records.length === 0) return null;
  return (
    <>
      <Alert color="orange" title={`${counted(records.length, `${noun} is`, `${noun}s are`)} held`}>
        These are left as they are on file. Put each one right as it says below, and import the file again.
      </Alert>
      <RemarkTable records={records} noun={noun} title="Why it is held" />
    </>
  );
}
