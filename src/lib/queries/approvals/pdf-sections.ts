/** What the text pages of an invoice's PDF say. */
import { formatDay, formatMessage, formatMoney, formatQuantity } from "@/lib/format";
import { EVENT_NAMES, INVOICE_TYPES, orderDateOf, priceOn, type AgreedOrder } from "@/lib/ledger/pure";
import { LINE_STATUSES, type ApprovalView } from "./approval-view";
import type { PdfSection } from "./pdf-tables";
import type { TicketView } from "./tickets";

const given = (...parts: (string | false | null | undefined)[]): string[] =>
  parts.flatMap((part) => part || []);

function summary(view: ApprovalView): PdfSection {
  const { type, number, supplier, date, currency, amount, enteredBy, changedBy } = view;
  return {
    title: `${INVOICE_TYPES[type]} ${number}`,
    sentences: given(
      `From ${supplier}, dated ${formatDay(date)}, for ${formatMoney(amount, currency)} without VAT.`,
      view.isWithdrawn && "It is WITHDRAWN.",
      enteredBy && `Entered by ${enteredBy}.`,
      changedBy[0] && `Changed by ${changedBy.join(" and ")}.`,
    ),
  };
}

function approvals({ events, shares, currency }: ApprovalView): PdfSection {
  const rows = [
    ...events.map(({ at, kind, by, authority, job, amount, comment }) => [
      `${formatDay(at.slice(0, 10))} ${at.slice(11, 16)} UTC`,
      given(EVENT_NAMES[kind], comment && `“${comment}”`),
      given(by?.name ?? "goodsin", authority && formatMessage(authority)),
      job,
      formatMoney(amount, currency),
    ]),
    ...shares
      .filter(({ approved }) => !approved)
      .map(({ job, amount }) => ["", "Awaiting approval", "", job, formatMoney(amount, currency)]),
  ];
  const columns = [
    { title: "When", width: 21 },
    { title: "What", width: 28 },
    { title: "By", width: 19 },
    { title: "Job", width: 17 },
    { title: "Amount", width: 15, right: true },
  ];
  return { title: "Approvals", sentences: given(!rows[0] && "It needs none."), table: { columns, rows } };
}

function billedLines({ lines, tickets, currency }: ApprovalView): PdfSection {
  const numbers = new Map(tickets.map(({ id, number }) => [id, number]));
  const rows = lines.map(({ quantity, unit, unitPrice, remark, missing, ...line }) => [
    String(line.line),
    given(line.description, `For ${line.jobs.join(" and ")}`),
    [...line.ticketIds.map((id) => numbers.get(id)!), ...missing.map((number) => `${number} (not received)`)],
    quantity ? formatQuantity(quantity, unit) : "",
    unitPrice ? formatMoney(unitPrice, currency) : "",
    formatMoney(line.amount, currency),
    given(LINE_STATUSES[line.status], remark && formatMessage(remark)),
  ]);
  const columns = [
    { title: "Line", width: 6 },
    { title: "Item", width: 23 },
    { title: "Note", width: 14 },
    { title: "Quantity", width: 10, right: true },
    { title: "Price", width: 12, right: true },
    { title: "Amount", width: 13, right: true },
    { title: "Status", width: 22 },
  ];
  return { title: "Lines", table: { columns, rows } };
}

function orderedLines(order: AgreedOrder, { date }: ApprovalView): PdfSection {
  const rows = order.lines.map((line) => {
    const price = priceOn(line, date);
    const ordered = line.ordered === null ? "Call-off" : formatQuantity(line.ordered);
    return [
      String(line.line),
      line.description,
      ordered,
      line.unit ?? "",
      price ? formatMoney(price, order.currency) : "",
    ];
  });
  const columns = [
    { title: "Line", width: 6 },
    { title: "Item", width: 57 },
    { title: "Ordered", width: 12, right: true },
    { title: "Unit", width: 10 },
    { title: "Price", width: 15, right: true },
  ];
  const dated = orderDateOf(order);
  return {
    title: `Order ${order.number}${dated ? `, dated ${formatDay(dated)}` : ""}`,
    table: { columns, rows },
  };
}

function ticketList({ tickets }: ApprovalView, picturesOf: (ticket: TicketView) => string): PdfSection {
  const rows = tickets.map((ticket) => [
    [ticket.title, ticket.number],
    formatDay(ticket.date),
    ticket.orderNumber ?? "",
    ticket.lines,
    picturesOf(ticket),
  ]);
  const columns = [
    { title: "Number", width: 17 },
    { title: "Date", width: 13 },
    { title: "Order", width: 12 },
    { title: "Items", width: 42 },
    { title: "Picture", width: 16 },
  ];
  return { title: "Delivery notes", sentences: given(!rows[0] && "None."), table: { columns, rows } };
}

export const pdfSections = (view: ApprovalView, picturesOf: (ticket: TicketView) => string): PdfSection[] => [
  summary(view),
  approvals(view),
  billedLines(view),
  ...view.orders.map((order) => orderedLines(order, view)),
  ticketList(view, picturesOf),
];
