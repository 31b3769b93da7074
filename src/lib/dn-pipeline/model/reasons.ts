/** Every reason why a note can wait for a person, in plain words. */
export const NOTE_REASONS = {
  duplicate: "Already received",
  possible_duplicate: "May be a duplicate under another number",
  reversed_before: "Was posted and reversed",
  adjusted_before: "Had returns or corrections",
  rejected_before: "Another copy was rejected",
  unknown_supplier: "Supplier not on file",
  unknown_order: "No such order with this supplier",
  unmatched_line: "A line is not on the order",
  over_delivery: "More than was ordered",
  unusual_quantity: "Far more than earlier deliveries",
  closed_line: "The order line is closed",
  unit_mismatch: "The unit may differ from the order's",
  missing_page: "A page is missing",
  missing_number: "No number",
  missing_date: "No date",
  implausible_date: "The date looks wrong",
  no_lines: "No lines found",
  too_many_lines: "Too many lines",
  handwritten_change: "Changed by hand",
  not_a_delivery_note: "Not a delivery note",
  unreadable: "Could not be read",
  unread_page: "A page could not be read",
  doubtful_grouping: "Check which pages belong",
  low_confidence: "A figure needs checking",
  ambiguous: "Can be read in two ways",
  row_not_understood: "A row was not understood",
  unexplained_text: "Some text was not understood",
  other_customer: "Addressed to another firm",
  impossible_quantity: "A quantity cannot be right",
  typing_astray: "An edited line has changed",
  no_price: "No price",
  hire: "A question about hire",
  high_value: "Above the limit for automatic posting",
  before_opening: "Dated before the opening balances",
  untrusted_sender: "Sender not accepted",
  site_differs: "Delivered to another site",
  damage_reported: "Reported short or damaged",
  edited: "Edited, but not yet posted",
  check_failed: "A check could not run",
  promotion_failed: "Posting failed",
} as const;

/** The reasons that only an invoice, a credit note or a statement can have. */
export const INVOICE_REASONS = {
  wrong_sums: "The sums do not add up",
  missing_amount: "An amount is missing",
  pro_forma: "A pro forma",
  bank_changed: "The bank details have changed",
  withdrawn_before: "Was entered and withdrawn",
} as const;

export const REASONS = { ...NOTE_REASONS, ...INVOICE_REASONS };

export type Reason = keyof typeof REASONS;

/** Doubts whether an invoice is owed, or to whom. They are settled at the desk, however it is then entered. */
export const DOUBTS_ABOUT_DEBT: Reason[] = [
  "bank_changed",
  "pro_forma",
  "other_customer",
  "untrusted_sender",
  "duplicate",
  "possible_duplicate",
];
