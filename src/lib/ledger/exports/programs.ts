export const ACCOUNTS_PROGRAMS = ["xero", "sage"] as const;
export type AccountsProgram = (typeof ACCOUNTS_PROGRAMS)[number];

export const PROGRAM_NAMES: Record<AccountsProgram, string> = { xero: "Xero", sage: "Sage 50" };

/** The lengths that Sage 50's import takes. */
export const SAGE_LENGTHS = { account: 8, reference: 30, details: 60, project: 12, costCode: 8 };

/** Sage 50 numbers its departments from 0 to 999. */
export const isSageDepartment = (department: string): boolean => /^\d{1,3}$/.test(department);
