/** The public face of this layer: PocketBase's process and client, the lease, transactions and backups. */
export * from "./pure";
export { makeBackup } from "./backup/backup";
export { backUpDaily } from "./backup/daily";
export { provenBackupState } from "./backup/prove";
export { backupState, OWN_SERVER } from "./backup/record";
export { checkBackup, restoreBackup, type RestoreOptions } from "./backup/restore";
export type { Unpacked } from "./backup/unpack";
export { commitInChunks, type WriteGroup } from "./chunks";
export {
  defineCollection,
  derivedId,
  newId,
  stored,
  withAllFields,
  type Collection,
  type RowOf,
} from "./collection";
export type { StoreAddress } from "./connection";
export { diskWarning, throwIfDiskFull } from "./disk-space";
export { allOf, among, anyOf, containsText, where, type Filter } from "./filter";
export { commitAtOnce, Lease, withLease } from "./lease";
export { migrate, planMigration, signInSuperuser } from "./migrate";
export { checkHealth } from "./probe";
export { batchScope, LEDGER_SCOPE, TRIGGERS_SCOPE } from "./scope";
export { dataFolder, isLocked, storedFilePath, type DataFolder } from "./server/data-folder";
export { embeddedStore, type StartResult } from "./server/embedded";
export { pocketBaseProgram } from "./server/program";
export { newScratchFolder, sweepScratchFolders, type ScratchFolder } from "./server/scratch";
export { superviseStore } from "./server/supervisor";
export { storeBusy, storeUnreachable } from "./store-errors";
export { Store, type Query } from "./store";
export { Transaction, type Fields, type Write, type Written } from "./transaction";
export { recordTrigger, TRIGGERS, type Affected, type ChangedOrder } from "./triggers";
export { isIndexable, phrasesOf } from "./word-index";
export {
  joinLedger,
  withLedgerLease,
  withSecondScope,
  writeAsPerson,
  writeLedger,
  writeUnder,
  type Actor,
  type Build,
  type BuildLedger,
} from "./writing";
