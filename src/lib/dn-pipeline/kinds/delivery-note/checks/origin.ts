import { sitesOfOrder } from "@/lib/ledger/pure";
import { READING_TRIGGERS } from "../../../check/common-checks";
import { finding, found } from "../../../check/define-check";
import { defineNoteCheck } from "./context";

export const deliverySite = defineNoteCheck({
  triggers: [...READING_TRIGGERS, "supplier", "order", "origin"],
  run: ({ origin, order, extracted, referenceData }) => {
    const siteIds = order ? sitesOfOrder(order) : [];
    const isElsewhere = (ids: string[]): boolean => ids.length > 0 && !ids.some((id) => siteIds.includes(id));
    const claims = {
      "was sent from": origin.siteId ? [origin.siteId] : [],
      "is addressed to": extracted.siteIds ?? [],
    };
    const [how, [siteId] = []] = Object.entries(claims).find(([, ids]) => isElsewhere(ids)) ?? [];
    if (!siteId || !order || siteIds.length === 0) return found();
    const nameOf = (id: string): string =>
      referenceData.masterData.sites.find((site) => site.id === id)?.name ?? "another site";
    const message = `This ${how} ${nameOf(siteId)}, and ${order.number} is for ${siteIds.map(nameOf).join(" and ")}. Pick another order, or accept it on this one.`;
    return found(finding("site_differs", { cure: "accept", field: "order", message }));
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
