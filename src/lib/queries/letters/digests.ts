/** What each person's daily digest says. */
import { counted } from "@/lib/counted";
import { formatDay, formatMoney, formatQuantity } from "@/lib/format";
import { currentParty, loadMasterData, type ItemOnHire } from "@/lib/ledger";
import type { UserSummary } from "@/lib/people";
import type { Store } from "@/lib/store";
import { oneLine } from "@/lib/text";
import { waitingByApprover, type ApprovalRow } from "../approvals/waiting-approvals";
import { loadSiteLists, type SiteLists } from "../sites/site-lists";

interface Digest {
  userId: string;
  draft: { to: string; subject: string; text: string };
}

interface Part {
  /** For the subject. */
  summary: string;
  heading: string;
  items: string[];
  path: string;
}

function describeHire({ description, code, supplier, onHire, from, request }: ItemOnHire): string {
  const asked = request ? `. Off-hire asked for ${formatDay(request.day)}` : "";
  const item = [description, code, supplier].filter(Boolean).join(", ");
  return `${item}: ${formatQuantity(onHire)} since ${formatDay(from)}${asked}`;
}

function siteParts(sites: SiteLists[]): Part[] {
  const tickets = sites.flatMap(({ name, wanted }) =>
    wanted
      .filter(({ isWithOffice }) => !isWithOffice)
      .map(({ supplier, number, goods }) => `${name}: note ${number} from ${supplier}. ${goods.join("; ")}`),
  );
  const hires = sites.flatMap(({ name, onHire }) => onHire.map((item) => `${name}: ${describeHire(item)}`));
  return [
    {
      summary: `${counted(tickets.length, "delivery note")} wanted`,
      heading:
        "The office has been billed for these delivery notes. Please photograph any that you can find.",
      items: tickets,
      path: "/phone",
    },
    {
      summary: `${counted(hires.length, "item")} on hire`,
      heading: "These are on hire. Please ask for the off-hire of any that you have finished with.",
      items: hires,
      path: "/phone",
    },
  ];
}

function approvalPart(rows: ApprovalRow[]): Part {
  return {
    summary: `${counted(new Set(rows.map(({ invoiceId }) => invoiceId)).size, "invoice")} to approve`,
    heading: "These are waiting for your approval. Each amount is the job's share, without VAT.",
    items: rows.map(
      ({ job, supplier, invoice, date, amount, currency }) =>
        `${job}: ${supplier}, ${invoice} of ${formatDay(date)}, ${formatMoney(amount, currency)}`,
    ),
    path: "/approvals",
  };
}

function digestOf({ id, name, email }: UserSummary, allParts: Part[], appUrl: string): Digest[] {
  const parts = allParts.filter(({ items }) => items.length > 0);
  if (parts.length === 0) return [];
  const paragraphs = parts.flatMap(({ heading, items, path }) => [
    heading,
    items.map((item) => `- ${oneLine(item)}`).join("\n"),
    appUrl + path,
  ]);
  const subject = `goodsin: ${parts.map(({ summary }) => summary).join(", ")}`;
  const text = [`Hello ${oneLine(name)},`, ...paragraphs].join("\n\n");
  return [{ userId: id, draft: { to: email, subject, text } }];
}

/** One for each of these people who has something to be told. */
export async function draftDigests(store: Store, users: UserSummary[], appUrl: string): Promise<Digest[]> {
  const { sites } = await loadMasterData(store);
  const lists = await loadSiteLists(
    store,
    users.flatMap(({ siteIds }) => siteIds),
  );
  const waiting = await waitingByApprover(store);
  return users.flatMap((user) => {
    const own = user.siteIds.map((id) => currentParty(sites, id)?.id);
    const ownLists = lists.filter(({ id }) => own.includes(id));
    return digestOf(user, [approvalPart(waiting.get(user.id) ?? []), ...siteParts(ownLists)], appUrl);
  });
}
