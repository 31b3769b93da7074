/** Why an invoice cannot go to the accounts yet. */
import Big from "big.js";
import { formatMonth } from "@/lib/format";
import { withCurrentApproval } from "../approval/assess-approval";
import { groupBy } from "../model/amounts";
import { withoutFormulaSigns } from "../reports/table";
import type { Bill, BillRow, ExportContext } from "./bill";
import { isSageDepartment, PROGRAM_NAMES, SAGE_LENGTHS } from "./programs";
import { invoiceBlockers, type ExportBlocker } from "./invoice-blockers";

const SAGE_MAX_AMOUNT = 1e8;
const XERO_LENGTHS = { account: 10, number: 255, name: 255 };
const BY_HAND = "Key it there by hand, and mark it as in the accounts.";

/** A code goes letter for letter, or not at all. */
const fits = (code: string, length: number): boolean =>
  code.length <= length && withoutFormulaSigns(code) === code;
const fitsSage = (code: string, length: number): boolean => fits(code, length) && !/\s/.test(code);

function* rowBlockers(
  row: BillRow,
  { supplier, invoice }: Bill,
  context: ExportContext,
): Generator<ExportBlocker> {
  const { account, site, band, taxCode } = row;
  const { program, masterData } = context;
  if (!account)
    yield {
      about: "supplier",
      message: `${supplier.name} has no nominal account. Give it one, or set a default cost account.`,
    };
  else if (
    program === "sage" ? !fitsSage(account, SAGE_LENGTHS.account) : !fits(account, XERO_LENGTHS.account)
  )
    yield {
      about: "invoice",
      message: `${PROGRAM_NAMES[program]} cannot take the nominal account "${account}". Correct it on the order line, the charge, the supplier or the settings.`,
    };
  if (invoice.vat && !taxCode)
    yield band === "RC0"
      ? {
          about: "vat",
          message:
            "It is under the reverse charge, at no stated rate. Enter the rate on its page, or give the supplier its tax code.",
        }
      : {
          about: "settings",
          message: `There is no tax code for ${band.replace("RC", "the reverse charge at ")}%. Add "${band}=" and its code in the settings.`,
        };
  // A firm that gives no site a department does not use them.
  if (site && !site.department && masterData.sites.some(({ department }) => department))
    yield { about: "site", subject: site.id, message: `Site ${site.code} has no department. Give it one.` };
}

function* sageBlockers({ supplier, number, exchange, rows, invoice }: Bill): Generator<ExportBlocker> {
  const { account, reference, project, costCode: costCodeLength } = SAGE_LENGTHS;
  if (!supplier.code || !fitsSage(supplier.code, account))
    yield {
      about: "supplier",
      message: `${supplier.name} needs its Sage account reference, of up to ${account} characters with no space.`,
    };
  if (number.length > reference)
    yield { about: "invoice", message: `Sage takes a number of up to ${reference} characters. ${BY_HAND}` };
  if (exchange && !exchange.rate)
    yield {
      about: "rate",
      subject: exchange.month,
      message: `${invoice.currency} has no exchange rate for ${formatMonth(exchange.month)}. Enter it.`,
    };
  for (const { site, costCode, net } of rows) {
    if (new Big(net).abs().gte(SAGE_MAX_AMOUNT))
      yield { about: "invoice", message: `Sage cannot take an amount as large as ${net}. ${BY_HAND}` };
    if (!site) continue;
    if (site.department && !isSageDepartment(site.department))
      yield {
        about: "site",
        subject: site.id,
        message: `Site ${site.code} has the department "${site.department}". Give it Sage's number, from 0 to 999.`,
      };
    if (costCode && !fitsSage(site.code, project))
      yield {
        about: "site",
        subject: site.id,
        message: `Site ${site.code} needs its Sage project as its code, of up to ${project} characters with no space.`,
      };
    if (costCode && !fitsSage(costCode, costCodeLength))
      yield {
        about: "invoice",
        message: `Sage takes a cost code of up to ${costCodeLength} characters with no space. Change "${costCode}".`,
      };
  }
}

function* xeroBlockers({ supplier, number, dueDate }: Bill): Generator<ExportBlocker> {
  if (!dueDate)
    yield {
      about: "supplier",
      message: `It has no due date, and ${supplier.name} has no payment terms. Enter them.`,
    };
  if (!fits(supplier.name, XERO_LENGTHS.name))
    yield {
      about: "supplier",
      message: `The name ${supplier.name} is too long, or begins as a formula does. Change it here and in Xero.`,
    };
  if (number.length > XERO_LENGTHS.number)
    yield {
      about: "invoice",
      message: `Xero takes a number of up to ${XERO_LENGTHS.number} characters. ${BY_HAND}`,
    };
}

/** Every reason, once. An invoice goes only where there is none. */
export function exportBlockers(bill: Bill, context: ExportContext): ExportBlocker[] {
  const { masterData, sources } = context;
  const found = [
    ...invoiceBlockers(withCurrentApproval(bill.invoice, { sites: masterData.sites, sources })),
    ...bill.rows.flatMap((row) => [...rowBlockers(row, bill, context)]),
    ...(context.program === "sage" ? sageBlockers(bill) : xeroBlockers(bill)),
  ];
  if (bill.rows.length === 0)
    found.push({
      about: "mark",
      message: "It comes to nothing, so there is nothing to post. Mark it as in the accounts.",
    });
  if (context.repeatedIds.has(bill.invoice.id))
    found.push({
      about: "invoice",
      message: "Since a merge, its supplier has two with this number. Withdraw one.",
    });
  return [...groupBy(found, ({ message }) => message).values()].map(([blocker]) => blocker);
}
