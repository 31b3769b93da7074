/** Settings, suppliers, sites and their budgets, and the saved column mappings of imports. */
import { type Schema } from "../define";
import { revisioned } from "../revisions";

export const masterData: Schema = {
  ...revisioned("dn_settings", "dn_settings_revisions"),
  ...revisioned("dn_suppliers", "dn_supplier_revisions"),
  ...revisioned("dn_sites", "dn_site_revisions"),
  ...revisioned("dn_budgets", "dn_budget_revisions"),
  ...revisioned("dn_layouts", "dn_layout_revisions"),
};
