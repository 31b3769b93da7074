/** Looks up suppliers and sites by the names that files and people give them. */
import { derivedId } from "@/lib/store";
import { groupBy } from "../model/amounts";
import { referenceKey } from "../model/identity";
import { addressFit } from "./addresses";
import { keyWithoutLegalForm, partyNameKey } from "./names";
import { idsOf } from "../model/merged";
import type { MergedParty, Party, SiteDetails, SupplierDetails } from "../model/types";

/** An id follows from the first name, so that a firm set up again has the same ids for its notes. */
export function unusedId(isTaken: (id: string) => boolean, ...parts: string[]): string {
  for (let attempt = 0; ; attempt++) {
    const id = derivedId(...parts, attempt);
    if (!isTaken(id)) return id;
  }
}

const mergedKeys = (merged: MergedParty[] = []): string[] =>
  merged
    .flatMap(({ name, code }) => (code ? [name, code] : [name]))
    .map((text) => `merged:${partyNameKey(text)}`);

/** The details that a supplier of store format 11 lacks. */
export const NO_TERMS = { terms: null, taxCode: null, email: null, costCode: null };

/** Records by id and by any number of keys. */
class PartyIndex<T extends Party> {
  private readonly byId = new Map<string, T>();
  private readonly usedIds = new Set<string>();
  private readonly byKey = new Map<string, Set<string>>();

  constructor(
    items: T[],
    private readonly keysOf: (item: T) => string[],
  ) {
    for (const item of items) this.set(item);
  }

  get(id: string): T | undefined {
    return this.byId.get(id);
  }

  all(): T[] {
    return [...this.byId.values()];
  }

  set(item: T): void {
    const before = this.byId.get(item.id);
    for (const key of before ? this.keysOf(before) : []) this.byKey.get(key)?.delete(item.id);
    for (const key of this.keysOf(item)) this.byKey.set(key, (this.byKey.get(key) ?? new Set()).add(item.id));
    this.byId.set(item.id, item);
    for (const id of idsOf(item)) this.usedIds.add(id);
  }

  /** The party that one with this name or code was merged into. */
  mergedInto(text: string | null): T | undefined {
    return text ? this.find(`merged:${partyNameKey(text)}`)[0] : undefined;
  }

  protected isTaken(id: string): boolean {
    return this.usedIds.has(id);
  }

  /** The records under the first of these keys that has any. */
  protected find(...keys: string[]): T[] {
    const ids = keys.map((key) => this.byKey.get(key)).find((found) => found?.size);
    return [...(ids ?? [])].map((id) => this.byId.get(id)!);
  }
}

export class SupplierIndex extends PartyIndex<SupplierDetails> {
  constructor(suppliers: SupplierDetails[]) {
    super(suppliers, ({ code, name, aliases, merged }) => [
      ...mergedKeys(merged),
      ...(merged ?? []).flatMap((other) => (other.code ? `former code:${referenceKey(other.code)}` : [])),
      ...(code ? [`code:${referenceKey(code)}`] : []),
      `name:${partyNameKey(name)}`,
      `bare:${keyWithoutLegalForm(name)}`,
      ...aliases.map((alias) => `bare alias:${keyWithoutLegalForm(alias)}`),
      ...aliases.map((alias) => `alias:${partyNameKey(alias)}`),
    ]);
  }

  withCode(code: string | null): SupplierDetails | undefined {
    return code ? this.find(`code:${referenceKey(code)}`, `former code:${referenceKey(code)}`)[0] : undefined;
  }

  withName(name: string): SupplierDetails | undefined {
    return this.find(`name:${partyNameKey(name)}`)[0];
  }

  /** By name, alias or code, or by name with "Ltd" left off one side. More than one is an ambiguity. */
  findByName(name: string): SupplierDetails[] {
    const key = partyNameKey(name);
    return this.find(
      `name:${key}`,
      `alias:${key}`,
      `code:${key}`,
      `bare:${key}`,
      `name:${keyWithoutLegalForm(name)}`,
      `bare alias:${key}`,
      `alias:${keyWithoutLegalForm(name)}`,
      `merged:${key}`,
    );
  }

  /** A supplier of which only the name is known. It is not in the index until it is set. */
  blank(name: string): SupplierDetails {
    const id = unusedId((taken) => this.isTaken(taken), "supplier", partyNameKey(name));
    return { id, name, aliases: [], vatNumber: null, country: null, code: null, account: null, ...NO_TERMS };
  }
}

export class SiteIndex extends PartyIndex<SiteDetails> {
  constructor(sites: SiteDetails[]) {
    super(sites, ({ code, name, aliases, address, merged }) => [
      ...mergedKeys(merged),
      `code:${referenceKey(code)}`,
      `name:${partyNameKey(name)}`,
      ...aliases.map((alias) => `alias:${partyNameKey(alias)}`),
      `address:${partyNameKey(address)}`,
    ]);
  }

  withCode(code: string): SiteDetails | undefined {
    return this.find(`code:${referenceKey(code)}`)[0];
  }

  withAlias(text: string): SiteDetails | undefined {
    return this.find(`alias:${partyNameKey(text)}`, `merged:${partyNameKey(text)}`)[0];
  }

  findByName(text: string): SiteDetails[] {
    return this.find(
      `code:${referenceKey(text)}`,
      `name:${partyNameKey(text)}`,
      `alias:${partyNameKey(text)}`,
      `merged:${partyNameKey(text)}`,
      `address:${partyNameKey(text)}`,
    );
  }

  /** The one site that a delivery address fits best. */
  findByAddress(address: string): SiteDetails | undefined {
    const fits = this.all().map((site) => ({
      site,
      fit: Math.max(...[site, ...(site.merged ?? [])].map((each) => addressFit(address, each))),
    }));
    const [best, next] = fits.filter(({ fit }) => fit > 0).sort((a, b) => b.fit - a.fit);
    return this.findByName(address)[0] ?? (best?.fit === next?.fit ? undefined : best?.site);
  }

  blank(code: string): SiteDetails {
    const id = unusedId((taken) => this.isTaken(taken), "site", referenceKey(code));
    return {
      id,
      code,
      name: code,
      aliases: [],
      address: "",
      latitude: null,
      longitude: null,
      department: null,
    };
  }
}

/** The site with the name and the code that it had before among its aliases, since files will go on using them. */
export function withFormerNames(site: SiteDetails, before: SiteDetails | undefined): SiteDetails {
  const aliases = aliasesOf(site.name, [...site.aliases, before?.name ?? "", before?.code ?? ""]);
  return { ...site, aliases: aliasesOf(site.code, aliases) };
}

/** The aliases without repeats, and without the name itself. */
export function aliasesOf(name: string, aliases: string[]): string[] {
  const distinct = groupBy(aliases, partyNameKey);
  for (const key of ["", partyNameKey(name)]) distinct.delete(key);
  return [...distinct.values()].map(([first]) => first);
}
