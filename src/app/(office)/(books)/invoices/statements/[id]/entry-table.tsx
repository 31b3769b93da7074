import { Badge } from "@mantine/core";
import type { ReactNode } from "react";
import { DataTable } from "@/app/components/data-table";
import { formatDay, formatMoney } from "@/app/components/format";
import { TextLink } from "@/app/components/link";
import { Money } from "@/app/components/values";
import { lowersBalance } from "@/lib/ledger/pure";
import type { EntryView, StatementView } from "@/lib/queries";
import { notePath } from "../../../../review/paths";
import { withCaption } from "../../../components/columns";
import { DialogActions } from "../../../components/dialog-actions";
import { InvoiceLink } from "../../../components/links";
import { ENTRY_TYPES } from "./entry-types";
import { DropEntryForm, EntryForm, type Seen } from "./forms";

function Result({ entry: { tick, waitingId }, currency }: { entry: EntryView; currency: string }): ReactNode {
  if (!tick) return "–";
  const shown = (colour: string, label: string, remark?: ReactNode): ReactNode =>
    withCaption(
      <Badge color={colour} miw="max-content">
        {label}
      </Badge>,
      remark,
    );
  if (tick.match === "missing")
    return shown(
      "orange",
      "Not entered",
      waitingId && <TextLink href={notePath(waitingId)}>It is waiting for review</TextLink>,
    );
  const { gross, net, currency: ours } = tick.ours;
  if (tick.match === "differs") {
    const more = tick.difference.startsWith("-") ? "less" : "more";
    const remark = tick.isRepeat
      ? "It is listed twice."
      : `${formatMoney(tick.difference.replace("-", ""), currency)} ${more} than our ${formatMoney(gross!, currency)}`;
    return shown("red", "Differs", remark);
  }
  if (tick.match === "other_currency")
    return shown("red", "Differs", `Ours is in ${ours}: ${formatMoney(gross ?? net, ours)}`);
  if (tick.match === "no_vat")
    return shown(
      "gray",
      "Found",
      `Ours is ${formatMoney(net, ours)} without VAT, so it cannot be ticked to the penny.`,
    );
  return shown("green", "Agreed");
}

/** With `seen`, each entry can be changed. */
export function EntryTable({
  view: { entries, currency },
  seen,
}: {
  view: StatementView;
  seen: Seen | null;
}): ReactNode {
  return (
    <DataTable
      label="Entries"
      rows={entries}
      rowKey={({ key }) => key}
      columns={[
        {
          title: "Entry",
          cell: ({ tick, number, type, date }) =>
            withCaption(
              <InvoiceLink id={tick && tick.match !== "missing" ? tick.ours.id : null} number={number} />,
              [ENTRY_TYPES[type], formatDay(date)].filter(Boolean).join(", "),
            ),
        },
        {
          title: "Amount",
          right: true,
          cell: ({ type, amount, outstanding }) =>
            withCaption(
              <Money amount={lowersBalance(type) ? `-${amount}` : amount} currency={currency} />,
              outstanding !== null && `${formatMoney(outstanding, currency)} outstanding`,
            ),
        },
        { title: "Result", cell: (entry) => <Result entry={entry} currency={currency} /> },
        !!seen && {
          title: "Actions",
          untitled: true,
          right: true,
          cell: (entry) => (
            <DialogActions
              of={`entry ${entry.number ?? entry.amount}`}
              actions={[
                { label: "Change", title: "Change the entry", form: <EntryForm seen={seen} entry={entry} /> },
                {
                  label: "Take out",
                  title: "Take the entry out",
                  explanation: `${ENTRY_TYPES[entry.type]} ${entry.number ?? ""} for ${formatMoney(entry.amount, currency)}`,
                  form: <DropEntryForm seen={seen} entryKey={entry.key} />,
                },
              ]}
            />
          ),
        },
      ]}
    />
  );
}

export function MissingThereTable({ view: { missingThere, currency } }: { view: StatementView }): ReactNode {
  return (
    <DataTable
      label="Not on the statement"
      rows={missingThere}
      rowKey={({ id }) => id}
      columns={[
        {
          title: "Ours",
          cell: ({ id, number, type, date }) =>
            withCaption(<InvoiceLink id={id} number={number} />, `${ENTRY_TYPES[type]}, ${formatDay(date)}`),
        },
        {
          title: "Amount",
          right: true,
          cell: ({ gross, net }) =>
            withCaption(<Money amount={gross ?? net} currency={currency} />, gross === null && "without VAT"),
        },
      ]}
    />
  );
}
