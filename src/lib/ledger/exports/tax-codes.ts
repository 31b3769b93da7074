import Big from "big.js";
import type { InvoiceVat } from "../invoices/invoice-terms";
import type { FirmSettings } from "../master-data/settings";
import type { Decimal } from "../model/types";
import type { AccountsProgram } from "./programs";

const SAGE_CODE = /^T\d{1,2}$/i;

/** How the settings name a band: "20", or "RC20" under the reverse charge. Beside those, a band at 0 is zero-rated. */
export function bandName(rate: Decimal, { bands, isReverseCharge }: InvoiceVat): string {
  const isZeroRated = new Big(rate).eq(0) && bands.some((band) => new Big(band.rate).gt(0));
  return `${isReverseCharge && !isZeroRated ? "RC" : ""}${new Big(rate).toFixed()}`;
}

/**
 * The code for a band, or null where the settings have none. The supplier's own code decides only what its invoice
 * leaves open: why it bills no VAT, or the rate of a reverse charge that prints none.
 */
export function taxCodeOf(
  band: string,
  supplierCode: string | null,
  settings: FirmSettings,
  program: AccountsProgram,
): string | null {
  const entries = program === "sage" ? settings.sageTaxCodes : settings.xeroTaxTypes;
  const codes = entries.map((entry) => entry.split(/=(.*)/) as [band: string, code: string]);
  const own = supplierCode && SAGE_CODE.test(supplierCode) === (program === "sage") ? supplierCode : null;
  const [ownBand, ownCode] = codes.find(([, code]) => code.toUpperCase() === own?.toUpperCase()) ?? [];
  if (band === "0" && own && !ownBand) return program === "sage" ? own.toUpperCase() : own;
  if (band === "RC0" && ownBand?.startsWith("RC")) return ownCode!;
  return codes.find(([name]) => name === band)?.[1] ?? null;
}
