/** The checks that are the same for every kind of document. */
import { currentParty, idsOf } from "@/lib/ledger/pure";
import { shorten } from "@/lib/text";
import type { CheckResult, Finding } from "../model/assessment";
import type { Doubt } from "../model/fields";
import { ANY_SUPPLIER, type Origin } from "../model/origin";
import { pageOfSource } from "../model/records";
import type { ReferenceData } from "../model/reference-data";
import type { Trigger } from "../model/triggers";
import { defineCheck, finding, found, type Check } from "./define-check";
import type { PageFault } from "./page-faults";

interface CommonContext {
  header: { supplierId: string | null; supplierName: string | null };
  pageIds: string[];
  pageFaults: PageFault[];
  origin: Origin;
  referenceData: ReferenceData;
}

/** What can change the extraction of a document. */
export const READING_TRIGGERS: Trigger[] = ["pages", "directory", "lessons"];

export const DOUBT_CURES: Record<Doubt["reason"], Finding["cure"]> = {
  handwritten_change: "accept",
  missing_page: "explain",
  row_not_understood: "accept",
  unexplained_text: "accept",
  other_customer: "accept",
  ambiguous: "accept",
  unreadable: "look",
  low_confidence: "look",
};

const MAX_NAME_LENGTH = 60;

/** A line's name in messages. */
export const lineName = (
  { description, code }: { description: string; code: string | null },
  at: number,
): string => `“${shorten(description || code || `Line ${at + 1}`, MAX_NAME_LENGTH)}”`;

export const wholePages = defineCheck<CommonContext>({
  triggers: ["pages"],
  run: ({ pageFaults, pageIds }) =>
    found(
      ...pageFaults.map(({ reason, message }) =>
        finding(reason, { cure: reason === "unread_page" ? "explain" : "accept", message, about: pageIds }),
      ),
    ),
});

export const knownSupplier = defineCheck<CommonContext>({
  triggers: [...READING_TRIGGERS, "supplier"],
  run: ({ header: { supplierId, supplierName } }) =>
    found(
      supplierId === null &&
        finding("unknown_supplier", {
          cure: "mend",
          field: "supplier",
          message: `${supplierName ? `“${supplierName}” is not a supplier on file` : "No supplier was found"}. Pick one, or add it.`,
        }),
    ),
});

/** That a document has its number, or its date. */
export const hasValue = <Field extends "number" | "date">(
  field: Field,
  message: string,
): Check<{ header: Record<Field, string | null> }> =>
  defineCheck({
    triggers: [...READING_TRIGGERS, field],
    run: ({ header }) =>
      found(header[field] === null && finding(`missing_${field}`, { cure: "mend", field, message })),
  });

export const trustedSender = (noun: string): Check<CommonContext> =>
  defineCheck({
    triggers: [...READING_TRIGGERS, "supplier", "origin"],
    run: ({ origin: { mail }, header, referenceData }) => {
      if (!mail || mail.acceptedFor.includes(ANY_SUPPLIER)) return found();
      const supplier = currentParty(referenceData.masterData.suppliers, header.supplierId);
      if (supplier && idsOf(supplier).some((id) => mail.acceptedFor.includes(id))) return found();
      const message = mail.authenticated
        ? `This was e-mailed from ${mail.address}, which is not an accepted sender for ${supplier?.name ?? "this supplier"}. Accept the ${noun}, or the sender.`
        : `This came in an e-mail that claims to be from ${mail.address}, which the mail server could not confirm. Accept it only if you know it to be real.`;
      return found(finding("untrusted_sender", { cure: "accept", message }));
    },
  });

/** A finding for each change to a line that is no longer among those read. `describe` gives "" for no change. */
export function astrayTyping<Line extends { source: string | null }>(
  changes: Line[],
  sources: string[],
  pageIds: string[],
  noun: string,
  describe: (change: Line) => string,
): CheckResult {
  const read = new Set(sources);
  return found(
    ...changes.map((line) => {
      if (line.source === null || read.has(line.source) || !describe(line)) return null;
      const why = pageIds.includes(pageOfSource(line.source))
        ? "now reads differently"
        : `is no longer on this ${noun}`;
      return finding("typing_astray", {
        cure: "accept",
        message: `A line that was changed (${describe(line)}) ${why}. Make the change again if it still applies.`,
        about: [line.source],
      });
    }),
  );
}
