/** Who may do what. Pure, so that the browser may use it too; only the server's use of it protects anything. */

import { GoodsinError } from "../errors";

export const ROLES = {
  administrator: "Administrator",
  clerk: "Clerk",
  approver: "Approver",
  site: "Site staff",
} as const;

export type Role = keyof typeof ROLES;

/** Whoever is making a request. It serves as the `Actor` of a write. */
export interface Person {
  id: string;
  name: string;
  role: Role;
  /** The sites of a member of site staff, or the jobs that an approver approves for today. */
  siteIds: string[];
}

const ADMITTED = {
  everyone: ["administrator", "clerk", "approver", "site"],
  /** Those who send and find notes. */
  staff: ["administrator", "clerk", "site"],
  /** Those who see what a job costs. Ask `maySeeSite` too, since an approver sees only their own. */
  costs: ["administrator", "clerk", "approver"],
  office: ["administrator", "clerk"],
  administrator: ["administrator"],
} satisfies Record<string, Role[]>;

export type Access = keyof typeof ADMITTED;

export function hasAccess({ role }: Pick<Person, "role">, access: Access): boolean {
  return (ADMITTED[access] as Role[]).includes(role);
}

export const notForRole = (): GoodsinError =>
  new GoodsinError("forbidden", "Your role does not allow this. Ask an administrator.", { status: 403 });

/** The office sees every site, and prices. */
export const isOffice = (person: Pick<Person, "role">): boolean => hasAccess(person, "office");

export function maySeeSite(person: Person, siteId: string | null): boolean {
  return isOffice(person) || (siteId !== null && person.siteIds.includes(siteId));
}
