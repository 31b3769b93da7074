"use client";

import { Box, Group, Text } from "@mantine/core";
import Big from "big.js";
import { use, type ReactNode } from "react";
import { formatQuantity } from "@/app/components/format";
import type { NoteDetails } from "@/lib/ledger";
import { isValued, isZero, sumBy } from "@/lib/ledger/pure";
import type { CorrectingDocument } from "@/lib/queries";
import {
  ChoiceField,
  DateField,
  FieldList,
  FieldRow,
  DecimalField,
  ReasonField,
  TextField,
} from "../../components/fields";
import { LedgerForm } from "../../components/ledger-form";
import { Caption } from "../../components/page-elements";
import { OnwardContext } from "./desk-keys";
import { noteVersionRef, unitOf, type Line, type NoteFormProps } from "./lines";
import { MisreadField } from "./misread-field";
import { NotYetCountedField } from "./opening-field";

/** With a `source`, the form is filled in from that document. */
type Props = NoteFormProps & { source?: CorrectingDocument };

const BLANK_LINE = { description: "", quantity: "", orderLine: "", notYetCounted: false };

function returnedOn(note: NoteDetails, line: number): string {
  const movements = note.entries.flatMap((entry) => (entry.kind === "return" ? entry.movements : []));
  return sumBy(
    movements.filter((moved) => moved.line === line),
    (moved) => moved.quantity,
  )
    .neg()
    .toFixed();
}

const deliveredOn = (note: NoteDetails, line: Line): string =>
  new Big(line.receivedQuantity).plus(returnedOn(note, line.line)).toFixed();

function startingValues({ note, source }: Props, otherwise: (line: Line) => string) {
  const lines = note.lines.filter(isValued).map((line) => {
    const read = source?.draft.lines.find((each) => each.line === line.line);
    return { line: line.line, quantity: read?.quantity ?? otherwise(line), unit: read?.unit ?? unitOf(line) };
  });
  return { ...noteVersionRef(note), candidateId: source?.id, lines };
}

/** A form that was filled in from a document leaves that document's address behind. */
function useGoTo({ note, source }: Props): (() => string) | undefined {
  const onward = use(OnwardContext);
  return source && (() => onward ?? `/receipts/${note.id}`);
}

function QuantityRows({ note, source, label }: Props & { label: string }): ReactNode {
  return note.lines.filter(isValued).map((line, at) => {
    const some = (quantity: string): string => formatQuantity(quantity, unitOf(line));
    const returned = returnedOn(note, line.line);
    const isCorrected = note.entries.some(
      ({ kind, movements }) => kind === "correction" && movements.some((moved) => moved.line === line.line),
    );
    return (
      <Group key={line.line} role="group" aria-label={line.description} gap="xs" align="flex-start">
        <Box flex="1 1 12rem" miw={0} pt={at === 0 ? { xs: 22 } : 0}>
          <Text size="sm">{line.description}</Text>
          <Caption>
            {isCorrected ? "Corrected to" : "Posted as"} {some(deliveredOn(note, line))}
            {!isZero(returned) && `, and ${some(returned)} returned already`}
            {source?.draft.unread.includes(line.line) && ". Not found on this document"}
          </Caption>
        </Box>
        <DecimalField
          name={`lines.${at}.quantity`}
          label={at === 0 && label}
          aria-label={label}
          w={130}
          data-autofocus
        />
        <TextField name={`lines.${at}.unit`} label={at === 0 && "Unit"} aria-label="Unit" w={90} />
      </Group>
    );
  });
}

export function ReturnForm(props: Props): ReactNode {
  const { source, today } = props;
  const goTo = useGoTo(props);
  const reason = source?.number ? `Returns note ${source.number}` : "";
  return (
    <LedgerForm
      route="receipts/return"
      // If the document has no date, the user must enter one. It never defaults to today.
      initial={{
        ...startingValues(props, () => ""),
        date: source ? source.date : today,
        returnNumber: source?.number ?? "",
        reason,
      }}
      toBody={(typed) => ({
        ...typed,
        lines: typed.lines.map((line) => ({ ...line, quantity: line.quantity.trim() || "0" })),
      })}
      submitLabel="Record the return"
      done="The return is recorded."
      goTo={goTo}
    >
      <QuantityRows {...props} label="Returned" />
      <FieldRow>
        <DateField name="date" label="Returned on" />
        <TextField name="returnNumber" label="Returns note number" />
        <ReasonField />
      </FieldRow>
    </LedgerForm>
  );
}

export function CorrectionForm(props: Props): ReactNode {
  const { note, orderLines, inOpening, source } = props;
  const goTo = useGoTo(props);
  const drafted = (source?.draft.added ?? []).map(
    ({ code, description, quantity, unit, orderLine, unitPrice }) => ({
      ...{ ...BLANK_LINE, code, description, quantity, unit, unitPrice },
      orderLine: String(orderLine ?? ""),
    }),
  );
  return (
    <LedgerForm
      route="receipts/correction"
      initial={{
        ...startingValues(props, (line) => deliveredOn(note, line)),
        added: drafted as (typeof BLANK_LINE)[],
        reason: source ? (source.role === "page" ? "A late page" : "As on the second copy") : "",
        isMisread: false,
      }}
      toBody={(typed) => ({
        ...typed,
        added: typed.added.map((line) => ({ ...line, orderLine: Number(line.orderLine) || null })),
      })}
      submitLabel="Record the correction"
      done="The correction is recorded."
      goTo={goTo}
    >
      {({ added }) => (
        <>
          {source?.role !== "page" && <QuantityRows {...props} label="Actually accepted" />}
          <FieldList name="added" noun="added line" addLabel="Add a missing line" blank={BLANK_LINE}>
            {(path, at) => (
              <FieldRow>
                <TextField name={`${path}.description`} label="Description" />
                <ChoiceField
                  name={`${path}.orderLine`}
                  label="Order line"
                  choices={orderLines}
                  none="None: an extra"
                />
                <DecimalField name={`${path}.quantity`} label="Quantity" data-autofocus />
                <TextField
                  name={`${path}.unit`}
                  label="Unit"
                  placeholder={added[at]?.orderLine ? "The order's" : ""}
                />
                {!added[at]?.orderLine && (
                  <DecimalField name={`${path}.unitPrice`} label="Unit price" unit={note.currency} />
                )}
                {added[at]?.orderLine && inOpening && <NotYetCountedField name={`${path}.notYetCounted`} />}
              </FieldRow>
            )}
          </FieldList>
          <ReasonField />
          {!source && <MisreadField note={note} />}
        </>
      )}
    </LedgerForm>
  );
}
