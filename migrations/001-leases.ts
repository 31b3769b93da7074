import { createdAt, integer, required, text, touchedAt, type Step } from "./define";
import {
  all,
  any,
  FENCED,
  FENCED_BY_LEDGER,
  IN_TRANSACTION,
  LEASE_SECONDS,
  LEDGER_ID,
  mayExpect,
  SERVICE,
  unchanged,
} from "./rules";

const OWNER = "id = @request.headers.x_lease";
const EXPIRED = `strftime('%Y-%m-%d %H:%M:%fZ', renewed, '+${LEASE_SECONDS} seconds') < @now`;
const PERSON = '@request.headers.x_takeover = "person"';

export const leases: Step = {
  dn_workers: { type: "auth", rules: { read: all(SERVICE, "id = @request.auth.id") } },

  dn_schema: {
    fields: { version: integer(), leaseSeconds: integer() },
    rules: { read: SERVICE },
  },

  dn_pipeline_locks: {
    fields: { scope: required(text()), holder: text(), acquired: createdAt(), renewed: touchedAt() },
    indexes: { one_owner: { on: "scope", unique: true } },
    rules: {
      read: SERVICE,
      create: IN_TRANSACTION,
      update: all(SERVICE, OWNER, unchanged("scope")),
      delete: all(IN_TRANSACTION, any(OWNER, EXPIRED, PERSON)),
    },
  },

  // One record, which is to the ledger's lease what a batch's record is to the batch's.
  dn_ledger: {
    fields: { sequence: integer(), edition: integer() },
    rules: {
      read: SERVICE,
      // Under a batch's lease a posting may only assert that the edition it checked still holds.
      update: all(
        any(FENCED_BY_LEDGER, all(FENCED, unchanged("sequence", "edition"))),
        mayExpect("sequence"),
        mayExpect("edition"),
      ),
    },
    seeds: [{ id: LEDGER_ID }],
  },
};
