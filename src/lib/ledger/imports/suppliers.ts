import { partyNameKey } from "../master-data/names";
import { aliasesOf, SupplierIndex } from "../master-data/parties";
import { readTerms } from "../master-data/payment-terms";
import { email } from "../model/inputs";
import type { SupplierDetails } from "../model/types";
import { SUPPLIERS } from "../storage/tables";
import { numberReadings } from "./cells";
import type { ImportColumns } from "./column-mapping";
import { COMMON_COLUMNS, importParties, type Importer } from "./importer";
import type { ImportRow } from "./rows";

const columns = {
  name: {
    label: "Name",
    names:
      "name,supplier name,account name,supplier,contact name,vendor,vendor name,company name,company,display name",
    required: true,
  },
  aliases: { label: "Other names", names: "aliases,alias,other names,trading name,trading as" },
  vatNumber: {
    label: "VAT number",
    names:
      "vat number,vat reg number,vat reg no,vat registration number,vat registration no,vat no,vat,tax number,tax id,vat id",
  },
  country: { label: "Country", names: "country,country code,po country" },
  code: {
    label: "Account reference",
    names: "account ref,account reference,supplier code,account number,code,a/c",
  },
  account: {
    label: "Nominal account",
    names:
      "account,nominal code,def nom code,default nominal,default nominal code,purchases account,account code",
  },
  costCode: COMMON_COLUMNS.costCode,
  terms: {
    label: "Payment terms",
    names: "terms,payment terms,trading terms,trading terms text,credit terms",
  },
  dueDays: { label: "Days to pay", names: "payment due days,due date bill day,due days,payment days" },
  dueFrom: { label: "Days count from", names: "due date bill term,payment due from,due from" },
  taxCode: {
    label: "Tax code",
    names: "tax code,def tax code,default tax code,accounts payable tax code name,vat code,t/c",
  },
  email: { label: "E-mail address", names: "email,email address,email 1,main contact email" },
} satisfies ImportColumns;

type Field = keyof typeof columns;

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const regionNames = new Intl.DisplayNames("en", { type: "region", fallback: "none" });
const COUNTRIES = new Map([
  ...LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).flatMap((code) => {
    const name = regionNames.of(code);
    // A withdrawn code, such as UK or DD, gives way to the present one.
    const present = new Intl.Locale(`und-${code}`).region!;
    return name ? [code, partyNameKey(name)].map((key) => [key, present] as const) : [];
  }),
  ...["Great Britain", "England", "Scotland", "Wales", "Northern Ireland"].map(
    (name) => [partyNameKey(name), "GB"] as const,
  ),
  ["USA", "US"],
]);

function countryOf(row: ImportRow<Field>): string | null {
  const text = row.text("country");
  if (text === null) return null;
  return (
    COUNTRIES.get(partyNameKey(text)) ??
    row.reportProblem("country", `"${text}" is no country's code, such as GB.`)
  );
}

/** Sage and Xero work a due date out from the days. Sage's terms are only a remark, which may say where they start. */
function termsIn(row: ImportRow<Field>): string | null {
  const [remark, from] = [row.text("terms"), row.text("dueFrom")];
  const printed = row
    .text("dueDays")
    ?.normalize("NFKC")
    .replace(/[.,]0+$/, "");
  const days = printed && (numberReadings(printed)["."]?.toFixed() ?? printed);
  // Sage writes 0 for days that count from the invoice's date.
  if (days && from && from !== "0") return `${days} ${from}`;
  const stated = remark && readTerms(remark);
  return !days || (stated && ["0", String(parseInt(stated))].includes(days)) ? remark : days;
}

/** Sage exports the code T1 as 1. */
const taxCodeIn = (row: ImportRow<Field>): string | null =>
  row.text("taxCode")?.replace(/^t?(\d{1,2})(\.0+)?$/i, "T$1") ?? null;

/** An empty cell leaves what is on file. */
export const suppliersImporter: Importer<Field> = {
  columns,
  apply(change, rows, tally) {
    const suppliers = new SupplierIndex(change.masterData.suppliers);
    const namesInFile = new Set(rows.all.map((row) => partyNameKey(row.text("name") ?? "")));
    const merged: string[] = [];
    // Both are free text in an accounts program, so neither refuses a file.
    const unread = { terms: [] as string[], emails: [] as string[] };
    importParties<SupplierDetails, Field>(change, rows, tally, {
      noun: "supplier",
      table: SUPPLIERS,
      index: suppliers,
      keyField: "name",
      read(row) {
        const name = row.required("name", row.reference("name"));
        const aliases = (row.text("aliases") ?? "").split(/\s*[|;]\s*/);
        const code = row.reference("code");
        const country = countryOf(row);
        if (name === null) return null;

        const underAnotherName = (): SupplierDetails | undefined =>
          [
            ...suppliers.findByName(name),
            ...aliases.flatMap((alias) => suppliers.withName(alias) ?? []),
          ].find((other) => !namesInFile.has(partyNameKey(other.name)));
        const [named, coded] = [suppliers.withName(name), suppliers.withCode(code)];
        if (named && coded && named !== coded)
          row.reportProblem("code", `${code} is the reference of ${coded.name}.`);
        const kept =
          !named && (suppliers.mergedInto(name) ?? (coded?.code !== code && suppliers.mergedInto(code)));
        if (kept) {
          merged.push(`${name} (now ${kept.name})`);
          return null;
        }
        const before = named ?? coded ?? underAnotherName();
        const base = before ?? suppliers.blank(name);
        const [termsText, address] = [termsIn(row), row.text("email")];
        const [terms, isEmail] = [termsText && readTerms(termsText), email.safeParse(address).success];
        if (termsText && !terms) unread.terms.push(`${name} ("${termsText}")`);
        if (address && !isEmail) unread.emails.push(`${name} ("${address}")`);
        const supplier = {
          ...base,
          name,
          aliases: aliasesOf(name, [...base.aliases, ...aliases, base.name]),
          vatNumber: row.text("vatNumber") ?? base.vatNumber,
          country: country ?? base.country,
          code: code ?? base.code,
          account: row.accountCode("account") ?? base.account,
          costCode: row.accountCode("costCode") ?? base.costCode,
          terms: terms ?? base.terms,
          taxCode: taxCodeIn(row) ?? base.taxCode,
          email: isEmail ? address : base.email,
        };
        return { before, after: supplier };
      },
    });
    tally.notice("Skipped, as they were merged", merged);
    tally.notice("Payment terms that were not understood, and are left out", unread.terms);
    tally.notice("Left out, as they are not one e-mail address", unread.emails);
  },
};
