import type { Hold } from "./invoice";

/** Ends the message of a credit whose bill was withdrawn. */
export const WITHDRAWN = ", which was withdrawn.";

/** Such a credit has no reason code of its own, and a closed month keeps only the code and the message. */
export const isForWithdrawnBill = ({ message }: Hold): boolean => message.endsWith(WITHDRAWN);
