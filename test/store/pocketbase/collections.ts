/**
 * What goodsin's own account may write in each collection without the lease that the record belongs under.
 * `always` needs nothing, `transaction` needs a transaction, and `lease` needs a lease on anything.
 * The collections test fails on any collection that is missing here.
 */

const FENCED = {};
const VIEW = {};
const CREDENTIAL = { create: "always", update: "always" };
const HOUSEKEEPING = { create: "always", update: "always", delete: "always" };

export const COLLECTIONS = {
  dn_workers: {},
  dn_schema: {},
  dn_pipeline_locks: { create: "transaction" },
  dn_ledger: { update: "lease" },

  // The pipeline
  dn_batches: FENCED,
  dn_originals: { create: "always" },
  dn_files: FENCED,
  dn_pages: FENCED,
  dn_batch_notes: FENCED,
  dn_note_texts: FENCED,
  dn_review_events: FENCED,
  dn_triggers: { create: "lease" },
  dn_trigger_scope: FENCED,
  dn_lessons: { create: "lease", update: "lease" },
  dn_presence: { create: "always", update: "always" },
  dn_note_days: VIEW,
  dn_corrected_notes: VIEW,
  dn_holds: VIEW,
  dn_page_headings: VIEW,
  dn_listed_notes: VIEW,
  dn_note_moves: VIEW,
  dn_worded_notes: VIEW,
  dn_note_matches: VIEW,

  // The ledger
  dn_changes: FENCED,
  delivery_notes: FENCED,
  delivery_note_items: FENCED,
  dn_order_balances: { create: "lease" },
  dn_settings_revisions: FENCED,
  dn_supplier_revisions: FENCED,
  dn_site_revisions: FENCED,
  dn_budget_revisions: FENCED,
  dn_layout_revisions: FENCED,
  dn_month_revisions: FENCED,
  dn_order_revisions: FENCED,
  dn_account_revisions: FENCED,
  dn_invoice_revisions: FENCED,
  dn_invoice_rule_revisions: FENCED,
  dn_export_revisions: FENCED,
  dn_export_file_revisions: FENCED,
  dn_statements: FENCED,
  dn_commits: VIEW,
  dn_day_numbers: VIEW,
  dn_settings: VIEW,
  dn_suppliers: VIEW,
  dn_sites: VIEW,
  dn_budgets: VIEW,
  dn_budgets_history: VIEW,
  dn_job_notes: VIEW,
  dn_job_orders: VIEW,
  dn_job_invoices: VIEW,
  dn_split_notes: VIEW,
  dn_split_orders: VIEW,
  dn_layouts: VIEW,
  dn_months: VIEW,
  dn_month_headings: VIEW,
  dn_settings_history: VIEW,
  dn_suppliers_history: VIEW,
  dn_sites_history: VIEW,
  dn_orders_history: VIEW,
  dn_accounts_history: VIEW,
  dn_account_bundles_history: VIEW,
  dn_invoices_history: VIEW,
  dn_orders: VIEW,
  dn_order_headings: VIEW,
  dn_accounts: VIEW,
  dn_account_bundles: VIEW,
  dn_invoices: VIEW,
  dn_exports: VIEW,
  dn_accrued_totals: VIEW,
  dn_ready_totals: VIEW,
  dn_payable_invoices: VIEW,
  dn_export_files: VIEW,
  dn_invoice_headings: VIEW,
  dn_invoice_rules: VIEW,

  // People
  dn_people: FENCED,
  dn_users: FENCED,
  dn_access_events: FENCED,
  dn_sessions: { create: "always", delete: "always" },
  dn_api_tokens: CREDENTIAL,
  dn_phone_codes: CREDENTIAL,
  dn_phones: CREDENTIAL,

  // Channels
  dn_senders: FENCED,
  dn_channels: HOUSEKEEPING,
  dn_folder_files: HOUSEKEEPING,
  dn_mail_cursors: HOUSEKEEPING,
  dn_mailboxes: FENCED,
  dn_smtp_servers: FENCED,
  dn_mail_attempts: FENCED,
};
