/** A supplier's order, notes and invoices, matched by the ledger's own code with no store behind it. */
import { reopenLine } from "@/lib/ledger/invoices/clear-lines";
import { invoiceFrom } from "@/lib/ledger/invoices/invoice-document";
import { matchContext } from "@/lib/ledger/invoices/match-context";
import { matchLines } from "@/lib/ledger/invoices/match-lines";
import { jobKey } from "@/lib/ledger/invoices/order-deliveries";
import { matchRow } from "@/lib/ledger/invoices/match-rows";
import { linesOf } from "@/lib/ledger/invoices/positions";
import { positionLinesIn } from "@/lib/ledger/invoices/settle-lines";
import { toOrderUnit } from "@/lib/ledger/items/units";
import { DEFAULT_SETTINGS } from "@/lib/ledger/master-data/settings";
import { balancesOf, startHistory } from "@/lib/ledger/receipts/note-history";
import { UnitOfWork } from "@/lib/ledger/storage/unit-of-work";

/** Each of the order's lines is "description,unit,price,code". */
export function booksOf(orderLines = ["Sharp sand,t,20.00", "Cement,bag,6.35"]) {
  const lines = orderLines.map((text, at) => {
    const [description, unit, unitPrice, itemCode = null] = text.split(",");
    return {
      line: at + 1,
      itemCode,
      description,
      unit,
      prices: [{ from: null, unitPrice }],
      conversions: [],
    };
  });
  const order = { id: "order", number: "PO1", supplierId: "s", siteId: "site", currency: "GBP", lines };
  const parties = {
    suppliers: [{ id: "s" }],
    sites: [{ id: "site", code: "J1", name: "Mill Lane", aliases: [], address: "" }],
    orders: [order],
  };
  const masterData = { ...parties, settings: DEFAULT_SETTINGS, closedThrough: null };
  const work = new UnitOfWork({ id: "change", actor: null, masterData, store: { allAmong: () => [] } });
  const rules = [];
  const match = () =>
    matchLines(
      work,
      work.invoices.all().flatMap(linesOf),
      new Set([order.id, jobKey("s", "site")]),
      matchContext(masterData, new Map([[order.id, order]]), rules),
    );

  function receiptLine(line) {
    if (!Array.isArray(line))
      return { code: null, unit: null, orderLine: null, rejectedQuantity: "0", ...line };
    const { itemCode: code, description, prices, ...agreed } = lines[line[0] - 1];
    const [orderLine, printedQuantity, unit = agreed.unit] = line;
    const receivedQuantity = toOrderUnit(printedQuantity, unit, agreed);
    const figures = {
      printedQuantity,
      receivedQuantity,
      rejectedQuantity: "0",
      unitPrice: prices[0].unitPrice,
    };
    return { code, description, unit, orderLine, ...figures, kind: "ordered" };
  }

  return {
    work,
    rules,
    match,
    /** A line is `[orderLine, quantity, unit?]`, or the fields of a receipt's line. */
    post(number, posted, { date = "2025-11-03", candidateId = "paper", hasOrder = true } = {}) {
      const its = hasOrder ? order : null;
      const heading = {
        supplierId: "s",
        number,
        date,
        orderId: its?.id ?? null,
        siteId: "site",
        currency: "GBP",
      };
      const receipt = { ...heading, lines: posted.map(receiptLine) };
      const entry = work.heading({ kind: "receipt", date }, date);
      work.notes.add(startHistory({ id: number, candidateId }, receipt, its, entry));
      match();
    },
    /** A line is "note|description|quantity|net", or a list of that and more of its fields. Returns each line's hold. */
    bill(number, billed, more = {}) {
      const printed = billed.map((line) => {
        const [text, fields] = [line].flat();
        const [noteNumber, description, quantity, net] = text.split("|");
        const figures = { quantity: quantity || null, net };
        return {
          noteNumber: noteNumber || null,
          orderNumber: "PO1",
          code: null,
          description,
          ...figures,
          ...fields,
        };
      });
      const heading = {
        supplierId: "s",
        type: "invoice",
        number,
        date: "2025-11-28",
        currency: "GBP",
        ...more,
      };
      work.invoices.add(invoiceFrom({ ...heading, vat: null, lines: printed }, number, null, masterData));
      match();
      return this.holds(number);
    },
    async withdraw(number) {
      const invoice = work.invoices.loaded(number);
      for (const line of invoice.lines) await reopenLine(work, invoice, line);
      invoice.withdrawn = { by: "Clerk", reason: "A test" };
      match();
    },
    lines: (number) => work.invoices.loaded(number).lines,
    /** What the desk shows for each line. */
    rows(number) {
      const context = matchContext(masterData, new Map([[order.id, order]]), rules);
      const own = positionLinesIn(work, linesOf(work.invoices.loaded(number)), context);
      return own.map((each) => matchRow(each, [order]));
    },
    holds: (number) =>
      work.invoices.loaded(number).lines.map(({ status, hold }) => (status === "held" ? hold.reason : null)),
    /** "note amount" for each line that accrues. */
    accrued: () =>
      work.notes
        .all()
        .flatMap((note) =>
          [...balancesOf(note).values()].flatMap(({ amount }) =>
            amount.eq(0) ? [] : `${note.number} ${amount.toFixed(2)}`,
          ),
        ),
  };
}
