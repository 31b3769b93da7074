import { distance } from "fastest-levenshtein";
import type { BankDetails } from "@/lib/ledger";
import { READING_TRIGGERS } from "../../../check/common-checks";
import { finding, found } from "../../../check/define-check";
import { defineInvoiceCheck } from "./context";

/** Each way in which the details name an account. A British or Irish IBAN ends with the sort code and the number. */
const accountsOf = ({ iban, sortCode, accountNumber }: BankDetails): string[] =>
  [iban, `${sortCode ?? ""}${accountNumber ?? ""}`].flatMap((account) => account || []);

/** A reader may get this many digits wrong. Another account differs in far more. */
const MISREAD_DIGITS = 2;

const differingDigits = (one: string, other: string): number =>
  distance(one.slice(-other.length), other.slice(-one.length));

const describe = ({ iban, sortCode, accountNumber }: BankDetails): string =>
  [sortCode && `sort code ${sortCode}`, accountNumber && `account ${accountNumber}`, iban && `IBAN ${iban}`]
    .filter(Boolean)
    .join(", ");

/** A new account on a true-looking invoice is the commonest fraud on a purchase ledger. */
export const sameBank = defineInvoiceCheck({
  triggers: [...READING_TRIGGERS, "supplier", "bank", "postings"],
  run: ({ header, extracted, typed, earlierBanks }) => {
    const read = typed.bank === undefined ? extracted.bank : null;
    const bank = read?.value ?? header.bank;
    const isExact = read?.support.some((kind) => kind === "text_layer" || kind === "arithmetic") ?? true;
    const isSameAccount = (one: string, other: string): boolean =>
      differingDigits(one, other) <= (isExact ? 0 : MISREAD_DIGITS);
    const [latest] = earlierBanks;
    if (!bank || !latest) return found();
    const known = earlierBanks.flatMap((earlier) => accountsOf(earlier.bank));
    if (accountsOf(bank).every((account) => known.some((other) => isSameAccount(account, other))))
      return found();
    const message = `It asks for payment to ${describe(bank)}. ${latest.number} had ${describe(latest.bank)}. Ring the supplier on a number that you already have, and say who confirmed the change.`;
    return found(finding("bank_changed", { cure: "explain", message }));
  },
});
