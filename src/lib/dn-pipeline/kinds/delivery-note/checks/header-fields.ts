import { dateDoubt, orderDateOf } from "@/lib/ledger/pure";
import { hasValue, READING_TRIGGERS } from "../../../check/common-checks";
import { finding, found, withheld } from "../../../check/define-check";
import { doubtAbout } from "../../../check/evidence";
import type { HeaderField } from "../../../model/fields";
import { hasNoOrder } from "../header";
import { defineNoteCheck } from "./context";
import { evidenceOnFile } from "./evidence";

export const knownOrder = defineNoteCheck({
  triggers: [...READING_TRIGGERS, "supplier", "order"],
  run: ({ header, typed, extracted }) => {
    if (header.orderId !== null || hasNoOrder({ typed, extracted })) return found();
    // An order that is on file may well be this supplier's, once the supplier is known.
    if (header.supplierId === null && (typed.orderId ?? extracted.order?.value.id))
      return withheld("a supplier");
    const supplier = header.supplierId === null ? "on file" : `with ${header.supplierName}`;
    const { job } = extracted;
    const cause = header.orderNumber
      ? `${header.orderNumber} is not an order ${supplier}`
      : typed.orderId
        ? `The order that was picked is not one ${supplier}`
        : job?.alternatives.length
          ? `“${job.text}” could be ${[job.value, ...job.alternatives].map(({ name }) => name).join(" or ")}`
          : "No order number was found";
    const message = `${cause}. Pick the order, or say that there is none.`;
    return found(finding("unknown_order", { cure: "mend", field: "order", message }));
  },
});

export const hasNumber = hasValue("number", "No note number was found. Type it, or give the note one.");

export const hasDate = hasValue("date", "No date was found. Type the day of delivery.");

/** A typed date is judged like one that was read. */
export const plausibleDate = defineNoteCheck({
  triggers: [...READING_TRIGGERS, "supplier", "date", "order"],
  run: ({ header: { date }, order, typed, extracted, origin: { arrivedOn } }) => {
    if (date === null) return withheld("a date");
    if (!order && !hasNoOrder({ typed, extracted })) return withheld("an order");
    const doubt = dateDoubt(date, { arrivedOn, orderDate: orderDateOf(order) });
    const message = `${doubt} Type the day of delivery, or confirm this one.`;
    return found(doubt !== null && finding("implausible_date", { cure: "accept", field: "date", message }));
  },
});

const FIELD_NAMES: Record<HeaderField, string> = {
  supplier: "supplier",
  number: "note number",
  date: "date",
  order: "order number",
};

/** A typed value needs no evidence, and one that is not on file has a finding already. */
export const headerEvidence = defineNoteCheck({
  triggers: [...READING_TRIGGERS, "supplier", "number", "date", "order"],
  run: (context) => {
    const { extracted, typed, header } = context;
    const wasRead: Record<HeaderField, boolean> = {
      supplier: typed.supplierId === undefined && header.supplierId !== null,
      number: typed.number === undefined,
      date: typed.date === undefined,
      order: typed.orderId === undefined && header.orderId !== null,
    };
    const names = Object.keys(wasRead) as HeaderField[];
    return found(
      ...names.map(
        (name) =>
          wasRead[name] &&
          doubtAbout(extracted[name], FIELD_NAMES[name], { field: name }, evidenceOnFile(name, context)),
      ),
      hasNoOrder(context) &&
        !typed.siteId &&
        extracted.job?.alternatives.length === 0 &&
        doubtAbout(extracted.job, "job", { field: "order" }),
    );
  },
});
