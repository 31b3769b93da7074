/** The job that an invoice line names. A purchase with no order has its job in the order's place. */
import { around, jobMentions, sitesMeant, sitesNamed } from "../master-data/job-names";
import { partyNameKey } from "../master-data/names";
import type { Site } from "../model/types";
import type { BilledLine } from "./invoice";

/** The one site that the text names with no other figures beside it, as in "J2403 DAVE", or whose address it is. */
function siteNamed(text: string | null | undefined, sites: Site[]): string | undefined {
  if (!text) return undefined;
  const jobs = jobMentions(text, sites);
  const rest = around(text, jobs).join(" ");
  const key = partyNameKey(text);
  const ways = [
    () => sitesNamed(text, sites),
    () => (/\d/.test(rest) ? [] : sitesMeant(jobs, rest)),
    () => sites.filter(({ address }) => key && partyNameKey(address) === key).map(({ id }) => id),
  ];
  for (const way of ways) {
    const [id, another] = way();
    if (id) return another ? undefined : id;
  }
}

export const quotedJob = (
  { sites }: { sites: Site[] },
  { jobReference, orderNumber }: BilledLine,
): string | undefined => siteNamed(jobReference, sites) ?? siteNamed(orderNumber, sites);
