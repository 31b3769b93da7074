import { sitesOfOrder } from "@/lib/ledger/pure";
import { READING_TRIGGERS } from "../../../check/common-checks";
import { finding, found } from "../../../check/define-check";
import { hasNoOrder } from "../header";
import { defineNoteCheck } from "./context";

export const deliverySite = defineNoteCheck({
  triggers: [...READING_TRIGGERS, "supplier", "order", "origin"],
  run: ({ origin, order, extracted, typed, header, referenceData }) => {
    // A job that a person picked is not in doubt.
    if (order ? typed.jobId : typed.siteId || !hasNoOrder({ typed, extracted })) return found();
    const siteIds = order ? sitesOfOrder(order) : [header.siteId ?? []].flat();
    const isElsewhere = (ids: string[]): boolean => ids.length > 0 && !ids.some((id) => siteIds.includes(id));
    const claims: [how: string, ids: string[]][] = [
      ["was sent from", origin.siteId ? [origin.siteId] : []],
      ["is addressed to", extracted.siteIds ?? []],
      ...(extracted.jobIds ?? []).map((id): [string, string[]] => ["names the job", [id]]),
    ];
    const [how, [id] = []] = claims.find(([, ids]) => isElsewhere(ids)) ?? [];
    if (!id || siteIds.length === 0) return found();
    const nameOf = (siteId: string): string =>
      referenceData.masterData.sites.find((site) => site.id === siteId)?.name ?? "another site";
    const expected = siteIds.map(nameOf).join(" and ");
    const message = order
      ? `This ${how} ${nameOf(id)}, and ${order.number} is for ${expected}. Pick another order, or accept it on this one.`
      : `This ${how} ${nameOf(id)}, and its reference is for ${expected}. Say which job it is for.`;
    const job = { id, name: nameOf(id) };
    return found(finding("site_differs", { cure: "accept", field: "order", message, job }));
  },
});

export const damageReport = defineNoteCheck({
  triggers: ["origin"],
  run: ({ origin: { damageRemark, isRemarkShared } }) =>
    found(
      damageRemark !== null &&
        finding("damage_reported", {
          cure: "accept",
          message: isRemarkShared
            ? "The site reports one of the notes that came together as short or damaged. If it is this one, enter what was rejected."
            : "The site reports it short or damaged. Enter what was rejected, then accept this.",
        }),
    ),
});
