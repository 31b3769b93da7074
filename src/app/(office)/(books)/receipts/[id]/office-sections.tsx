import { Alert } from "@mantine/core";
import type { ReactNode } from "react";
import { formatMessage } from "@/app/components/format";
import {
  exceptionRows,
  findPosted,
  identityOf,
  isInOpening,
  loadOrder,
  today,
  type NoteDetails,
} from "@/lib/ledger";
import { hasAccess, type Person } from "@/lib/people/pure";
import { approvedInvoicesOf, loadCorrectingDocument, type DocumentPages } from "@/lib/queries";
import type { Store } from "@/lib/store";
import { AlreadyHandledAlert } from "../../components/already-handled-alert";
import { InvoiceLink, ReceiptLink } from "../../components/links";
import { FromDocument } from "./from-document";
import { NoteActions } from "./note-actions";
import { ValueAction } from "./value-action";
import type { Choice } from "../../components/choices";

interface OfficeSections {
  actions: ReactNode;
  notices: ReactNode;
  lineActions(line: number): ReactNode;
  /** The returns note or second copy that is being entered. */
  source: DocumentPages | null;
}

/** What the page's address asks for. */
interface Asked {
  /** The id of a candidate opened from the review desk. */
  from: string | undefined;
  isLatePage: boolean;
  returnedOn: string | undefined;
  codeLine: number;
}

/** The parts of a receipt's page that site staff do not see. */
export async function loadOfficeSections(
  store: Store,
  person: Person,
  note: NoteDetails,
  sites: Choice[],
  { from, isLatePage, returnedOn, codeLine }: Asked,
): Promise<OfficeSections> {
  const isReversed = note.status === "reversed";
  const [order, source, holds, successor, approved] = await Promise.all([
    note.orderId ? loadOrder(store, note.orderId) : null,
    isReversed ? null : loadCorrectingDocument(store, from, note, isLatePage),
    exceptionRows(store, { supplierId: note.supplierId }),
    isReversed ? findPosted(store, identityOf(note)).then(({ posted }) => posted) : null,
    approvedInvoicesOf(store, note),
  ]);
  const orderLines = (order?.lines ?? []).map(({ line, description }) => ({
    value: String(line),
    label: `${line}. ${description}`,
  }));
  const forms = { note, orderLines, today: today(), inOpening: isInOpening(note, order) };

  const notices = (
    <>
      {source ? <FromDocument {...forms} source={source} /> : from && !isReversed && <AlreadyHandledAlert />}
      {isReversed && (
        <Alert color="gray" role="note" title="This note is reversed, and nothing is owed on it">
          {successor && (
            <>
              It was posted again as <ReceiptLink id={successor.id} number={successor.number} />.
            </>
          )}
        </Alert>
      )}
      {holds
        .filter(({ noteId }) => noteId === note.id)
        .map(({ invoiceId, invoice, line, message }) => (
          <Alert key={`${invoiceId}/${line}`} color="orange" role="note">
            Line {line} of invoice <InvoiceLink id={invoiceId} number={invoice} /> is on hold.{" "}
            {formatMessage(message)}
          </Alert>
        ))}
    </>
  );
  return {
    actions: !source && !successor && (
      <NoteActions
        {...forms}
        {...{ sites, returnedOn, codeLine, approved }}
        isAdministrator={hasAccess(person, "administrator")}
      />
    ),
    notices,
    lineActions: (line) => !isReversed && <ValueAction {...forms} line={line} />,
    source,
  };
}
