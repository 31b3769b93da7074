// Finds elements by a path such as "Item/Name", and reads their values. A step may offer names: "ID|IssuerAssignedID".
import Big from "big.js";
import { isExists } from "date-fns/isExists";
import type { Day, Decimal, HirePeriod } from "@/lib/ledger";
import { shorten } from "@/lib/text";
import type { XmlNode } from "./parse-xml";
import { unitOfCode } from "./unit-codes";

type Parent = XmlNode | undefined;

const MAX_TEXT_LENGTH = 300;
const MAX_NOTE_LENGTH = 1000;
const MAX_REPEATS = 50;

/** A value that cannot be what its element is for. The reader turns it into a refusal that names the file. */
export class XmlValueError extends Error {}

export function all(parent: Parent, path: string): XmlNode[] {
  let nodes = parent ? [parent] : [];
  for (const step of path.split("/")) {
    const names = step.split("|");
    nodes = nodes.flatMap(({ children }) => children.filter(({ name }) => names.includes(name)));
  }
  return nodes;
}

/** The first element on the first of the paths that has one. */
export function first(parent: Parent, ...paths: string[]): XmlNode | undefined {
  return paths.flatMap((path) => all(parent, path))[0];
}

/** On one line, and without the invisible signs that could reverse or hide its neighbours. */
function plain({ text }: XmlNode, maxLength: number): string {
  const spaced = text.replace(/[\s\p{Cc}]+/gu, " ").replace(/\p{Cf}/gu, "");
  return shorten(spaced.trim().normalize("NFC"), maxLength);
}

function textsUpTo(maxLength: number, parent: Parent, paths: string[]): string[] {
  const found = paths.flatMap((path) => all(parent, path)).map((node) => plain(node, maxLength));
  return [...new Set(found.filter(Boolean))].slice(0, MAX_REPEATS);
}

export const texts = (parent: Parent, ...paths: string[]): string[] =>
  textsUpTo(MAX_TEXT_LENGTH, parent, paths);

export const notes = (parent: Parent, ...paths: string[]): string[] =>
  textsUpTo(MAX_NOTE_LENGTH, parent, paths);

export const text = (parent: Parent, ...paths: string[]): string | null => texts(parent, ...paths)[0] ?? null;

/** Peppol has a sender write "NA" where an element is required and there is nothing to refer to. */
export const references = (parent: Parent, ...paths: string[]): string[] =>
  texts(parent, ...paths).filter((each) => !/^(n\/?a|-+)$/i.test(each));

export const reference = (parent: Parent, ...paths: string[]): string | null =>
  references(parent, ...paths)[0] ?? null;

function decimalOf(node: Parent): Decimal | null {
  const value = node?.text.trim();
  if (!node || !value) return null;
  if (!/^[+-]?(\d{1,15}(\.\d{0,20})?|\.\d{1,20})$/.test(value))
    throw new XmlValueError(`its ${node.name} is “${plain(node, 40)}”, which is not a number`);
  return new Big(value.replace("+", "")).plus(0).toFixed();
}

export const decimal = (parent: Parent, ...paths: string[]): Decimal | null =>
  decimalOf(first(parent, ...paths));

export const currencyOf = (node: Parent): string | undefined =>
  node?.attributes.get("currencyID")?.trim().toUpperCase().slice(0, 3) || undefined;

/** An amount of money, which must be in the invoice's currency. */
export function amount(parent: Parent, path: string, currency: string | null): Decimal | null {
  const node = first(parent, path);
  const own = currencyOf(node);
  if (own && currency && own !== currency)
    throw new XmlValueError(`it is in ${currency}, and its ${node!.name} is in ${own}`);
  return decimalOf(node);
}

export function required<T>(value: T | null, what: string): T {
  if (value === null) throw new XmlValueError(`${what} is missing`);
  return value;
}

/** The total VAT, which an invoice may give again in the seller's own currency. */
export function taxTotals(
  nodes: XmlNode[],
  currency: string | null,
): { tax: Decimal | null; convertedTax: { amount: Decimal; currency: string } | null } {
  const isOwn = (node: XmlNode): boolean => (currencyOf(node) ?? currency) === currency;
  const other = nodes.find((node) => !isOwn(node));
  const converted = decimalOf(other);
  return {
    tax: decimalOf(nodes.find(isOwn)),
    convertedTax: converted === null ? null : { amount: converted, currency: currencyOf(other)! },
  };
}

export function quantityOf(node: Parent): { quantity: Decimal | null; unit: string | null } {
  const code = node?.attributes.get("unitCode")?.trim();
  return { quantity: decimalOf(node), unit: code ? unitOfCode(shorten(code, 20)) : null };
}

/** How many units a price is for. Some programs write 0 on a line that has none. */
export function pricePer(parent: Parent, path: string): Decimal {
  const base = decimal(parent, path);
  return base && Number(base) > 0 ? base : "1";
}

export const isTrue = (parent: Parent, path: string): boolean => /^(true|1)$/i.test(text(parent, path) ?? "");

/** An allowance lowers the amount that it belongs to. */
export const signed = (value: Decimal, isCharge: boolean): Decimal =>
  isCharge ? value : new Big(0).minus(value).toFixed();

/** UBL writes 2026-11-03, perhaps with a time zone, and CII 20261103. Null for what is no day. */
export function day(parent: Parent, ...paths: string[]): Day | null {
  const [, year, month, date] = /^(\d{4})-?(\d\d)-?(\d\d)/.exec(text(parent, ...paths) ?? "") ?? [];
  return isExists(Number(year), Number(month) - 1, Number(date)) ? `${year}-${month}-${date}` : null;
}

export const periodOf = (from: Day | null, to: Day | null): HirePeriod | null =>
  from && to && from <= to ? { from, to } : null;
