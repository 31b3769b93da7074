import type { Schema } from "./define";
import { batches } from "./schema/batches";
import { candidates } from "./schema/candidates";
import { channels } from "./schema/channels";
import { history } from "./schema/history";
import { invoices } from "./schema/invoices";
import { jobCosts } from "./schema/job-costs";
import { leases } from "./schema/leases";
import { ledger } from "./schema/ledger";
import { mailOut } from "./schema/mail-out";
import { masterData } from "./schema/master-data";
import { moneyTotals } from "./schema/money-totals";
import { orders } from "./schema/orders";
import { overview } from "./schema/overview";
import { people } from "./schema/people";
import { receipts } from "./schema/receipts";
import { search } from "./schema/search";
import { statements } from "./schema/statements";

/**
 * Every collection as it is today. The migration compares this with the store and applies the difference. It
 * deletes nothing, so a field or an index that is taken out here stays, unused, in older stores.
 */
export const SCHEMA: Schema = {
  ...leases,
  ...batches,
  ...candidates,
  ...search,
  ...overview,
  ...ledger,
  ...masterData,
  ...orders,
  ...receipts,
  ...invoices,
  ...moneyTotals,
  ...jobCosts,
  ...statements,
  ...history,
  ...people,
  ...channels,
  ...mailOut,
};
