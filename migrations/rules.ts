/** The pieces that the store's rules are made of. */

export const LEDGER_ID = "ledger000000000";
export const SCHEMA_ID = "schema000000000";

/** Stands for the lease's time limit, which the migration fills in. */
export const LEASE_SECONDS = "$LEASE_SECONDS";

export const all = (...rules: string[]): string => rules.join(" && ");
export const any = (...rules: string[]): string => `(${rules.map((rule) => `(${rule})`).join(" || ")})`;

/** goodsin itself. Alone, it suits reading, and records that are no business of the ledger's. */
export const SERVICE = '@request.auth.collectionName = "dn_workers"';

export const IN_TRANSACTION = all(SERVICE, '@request.context = "batch"');

/** In a transaction that names a lease which still stands, whatever it is a lease on. */
export const FENCED = all(IN_TRANSACTION, "@collection.dn_pipeline_locks.id ?= @request.headers.x_lease");

/** Under the lease of the batch that this field of the record names. */
export const fencedBy = (batchField: string): string =>
  all(FENCED, `@collection.dn_pipeline_locks.scope ?= ${batchField}`);

export const FENCED_BY_LEDGER = fencedBy(`"${LEDGER_ID}"`);

/** The write must name this field's present value. See `Transaction.update`. */
export const mustExpect = (field: string): string => `${field} = @request.query.expect_${field}`;

/** Where the write names a value of this field, it must be the present one. */
export const mayExpect = (field: string): string =>
  any(`@request.query.expect_${field} = ""`, mustExpect(field));

export const unchanged = (...fields: string[]): string =>
  all(...fields.map((field) => `@request.body.${field}:isset = false`));
