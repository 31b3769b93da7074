import type { BankDetails } from "@/lib/ledger";
import { READING_TRIGGERS } from "../../../check/common-checks";
import { finding, found } from "../../../check/define-check";
import { defineInvoiceCheck } from "./context";

/** Each way in which the details name an account. A British or Irish IBAN ends with the sort code and the number. */
const accountsOf = ({ iban, sortCode, accountNumber }: BankDetails): string[] =>
  [iban, `${sortCode ?? ""}${accountNumber ?? ""}`].flatMap((account) => account || []);

const isSameAccount = (one: string, other: string): boolean => one.endsWith(other) || other.endsWith(one);

const describe = ({ iban, sortCode, accountNumber }: BankDetails): string =>
  [sortCode && `sort code ${sortCode}`, accountNumber && `account ${accountNumber}`, iban && `IBAN ${iban}`]
    .filter(Boolean)
    .join(", ");

/** A new account on a true-looking invoice is the commonest fraud on a purchase ledger. */
export const sameBank = defineInvoiceCheck({
  triggers: [...READING_TRIGGERS, "supplier", "bank", "postings"],
  run: ({ header: { bank }, earlierBanks }) => {
    const [latest] = earlierBanks;
    if (!bank || !latest) return found();
    const known = earlierBanks.flatMap((earlier) => accountsOf(earlier.bank));
    if (accountsOf(bank).every((account) => known.some((other) => isSameAccount(account, other))))
      return found();
    const message = `It asks for payment to ${describe(bank)}. ${latest.number} had ${describe(latest.bank)}. Ring the supplier on a number that you already have, and say who confirmed the change.`;
    return found(finding("bank_changed", { cure: "explain", message }));
  },
});
