import { applyEdit, seenSchema } from "@/lib/edits";
import { notFound } from "@/lib/errors";
import { derivedId, recordTrigger, type Actor, type Store } from "@/lib/store";
import { fieldInWords } from "../model/field-names";
import {
  email,
  id,
  invalid,
  moneyLimit,
  orNone,
  parseInput,
  reference,
  text,
  refuseOtherSigns,
} from "../model/inputs";
import { changeLedger, type LedgerChange } from "../storage/change";
import { SETTINGS, SITES, SUPPLIERS } from "../storage/tables";
import { aliasesOf, SiteIndex, SupplierIndex, withFormerNames } from "./parties";
import { readTerms } from "./payment-terms";
import { settingsSchema } from "./settings";
import { z } from "zod";

/** An input without an `id` adds a supplier. */
export const supplierSchema = z.object({
  id: id.optional(),
  seen: seenSchema,
  name: reference,
  aliases: z.array(text).max(50).default([]),
  vatNumber: orNone(text),
  country: orNone(z.string().toUpperCase().length(2, "Enter a country's two letters, such as GB.")),
  code: orNone(reference),
  account: orNone(text),
  costCode: orNone(text),
  terms: orNone(
    text.transform(readTerms).pipe(z.string('Enter them as "30 days" or "30 days from month end".')),
  ),
  taxCode: orNone(text),
  email: orNone(email),
  unorderedLimit: orNone(moneyLimit),
});

export const siteSchema = z.object({
  id: id.optional(),
  seen: seenSchema,
  code: reference,
  name: reference,
  aliases: z.array(text).max(50).default([]),
  address: text.default(""),
  latitude: z.number().min(-90).max(90).nullable().default(null),
  longitude: z.number().min(-180).max(180).nullable().default(null),
  department: orNone(text),
  unorderedLimit: orNone(moneyLimit),
});

export const settingsEditSchema = settingsSchema.extend({ seen: seenSchema });

/** Which fields differ, and how, for the audit trail. */
export function describeEdit<T extends object>(before: T, after: T): string {
  const shown = (value: unknown): string =>
    typeof value === "boolean" ? (value ? "yes" : "no") : [value].flat().join(", ") || "none";
  return (Object.keys(after) as (keyof T & string)[])
    .filter((field) => shown(before[field]) !== shown(after[field]))
    .map((field) => `${fieldInWords(field)} from ${shown(before[field])} to ${shown(after[field])}`)
    .join("; ")
    .slice(0, 5000);
}

function recordEdit<T extends { id: string; name: string }>(
  change: LedgerChange,
  kind: string,
  before: T | undefined,
  after: T,
): void {
  const edit = before && describeEdit(before, after);
  if (edit === "") return;
  const summary = edit ? `Changed ${kind} ${after.name}: ${edit}` : `Added ${kind} ${after.name}`;
  change.record({ kind, subject: after.id, summary });
  change.raiseMasterDataVersion();
}

/** Returns the supplier's id. */
export function saveSupplier(
  store: Store,
  actor: Actor,
  input: z.input<typeof supplierSchema>,
): Promise<string> {
  return changeLedger(store, actor, (change) => {
    const { id, seen, ...typed } = parseInput(supplierSchema, input);
    refuseOtherSigns({ ...input, seen: undefined }, change.masterData.settings.baseCurrency);
    const suppliers = new SupplierIndex(change.masterData.suppliers);
    const before = id ? suppliers.get(id) : undefined;
    if (id && !before) throw notFound("supplier");
    const fields = before
      ? applyEdit(before.name, before, seen, typed)
      : { ...suppliers.blank(typed.name), ...typed };
    const clashes = { name: suppliers.withName(fields.name), code: suppliers.withCode(fields.code) };
    for (const [field, other] of Object.entries(clashes))
      if (other && other !== before)
        throw invalid(field, `The supplier ${other.name} has this ${field} already.`);

    // Orders and invoices will go on arriving under the old name.
    const aliases = aliasesOf(fields.name, [...fields.aliases, before?.name ?? ""]);
    const supplier = { ...fields, aliases };
    change.put(SUPPLIERS, supplier);
    recordEdit(change, "supplier", before, supplier);
    return supplier.id;
  });
}

/** Returns the site's id. */
export function saveSite(store: Store, actor: Actor, input: z.input<typeof siteSchema>): Promise<string> {
  return changeLedger(store, actor, (change) => {
    const { id, seen, ...typed } = parseInput(siteSchema, input);
    refuseOtherSigns({ ...input, seen: undefined }, change.masterData.settings.baseCurrency);
    const sites = new SiteIndex(change.masterData.sites);
    const before = id ? sites.get(id) : undefined;
    if (id && !before) throw notFound("site");
    const fields = before
      ? applyEdit(before.name, before, seen, typed)
      : { ...sites.blank(typed.code), ...typed };
    const other = sites.withCode(fields.code);
    if (other && other !== before) throw invalid("code", `The site ${other.name} has this code already.`);

    const site = withFormerNames(fields, before);
    change.put(SITES, site);
    recordEdit(change, "site", before, site);
    return site.id;
  });
}

/** Changes the settings that are given, and leaves the rest. */
export function saveSettings(
  store: Store,
  actor: Actor,
  { seen, ...input }: Partial<z.input<typeof settingsEditSchema>>,
): Promise<void> {
  return changeLedger(store, actor, (change) => {
    const { settings: before, closedThrough } = change.masterData;
    const given = Object.entries(input).filter(([, value]) => value !== undefined);
    const typed = parseInput(settingsSchema, { ...before, ...Object.fromEntries(given) });
    refuseOtherSigns(input, typed.baseCurrency);
    const settings = applyEdit("The settings", before, seen, typed);
    if (closedThrough && settings.baseCurrency !== before.baseCurrency)
      throw invalid("baseCurrency", "The base currency cannot change once a month is closed.");

    const edit = describeEdit(before, settings);
    if (!edit) return;
    change.put(SETTINGS, { ...settings, id: derivedId("settings") });
    // A wider tolerance may release invoice lines.
    recordTrigger(change.tx, "postings");
    change.record({ kind: "settings", summary: `Changed settings: ${edit}` });
    change.raiseMasterDataVersion();
  });
}
