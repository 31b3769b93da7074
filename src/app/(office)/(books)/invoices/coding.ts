import { currentParty, type Coding, type Site } from "@/lib/ledger/pure";

/** "Mill Lane, account 5100". A coding keeps the id that its site had before any merge. */
export function describeCoding(
  { siteId, account, costCode, toOwnJob }: Coding & { toOwnJob?: boolean },
  sites: Site[],
): string {
  const job = toOwnJob ? "The job of its note or order" : (currentParty(sites, siteId)?.name ?? "Overheads");
  return [job, account && `account ${account}`, costCode && `cost code ${costCode}`]
    .filter(Boolean)
    .join(", ");
}
