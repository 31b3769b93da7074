import type { Placement, SupplierDetails } from "../model/types";

/** Codes that differ only in case are one code. */
export const normalCostCode = (code: string | null | undefined): string | null => code?.toUpperCase() || null;

/** A cost's own code, or else its order line's, or else, on a job, its supplier's. */
export const costCodeOf = (
  { siteId, costCode }: Placement,
  ofOrderLine: string | null | undefined,
  supplier: Pick<SupplierDetails, "costCode"> | undefined,
): string | null => normalCostCode(costCode ?? ofOrderLine ?? (siteId && supplier?.costCode));
