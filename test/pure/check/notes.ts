import { assessNote } from "@/lib/dn-pipeline/kinds/delivery-note/assess";
import { findingsOf } from "@/lib/dn-pipeline/kinds/delivery-note/findings";
import { resolveHeader } from "@/lib/dn-pipeline/kinds/delivery-note/header";
import { lineSources } from "@/lib/dn-pipeline/check/line-source";
import { decidePosting } from "@/lib/dn-pipeline/kinds/delivery-note/posting-decision";

const box = { x: 0, y: 0, width: 10, height: 10 };

export function field(value, more = {}) {
  const evidence = { confidence: 1, support: ["text_layer"], alternatives: [] };
  return { value, text: String(value), page: 0, box, label: null, ...evidence, ...more };
}

export function line(description, quantity, more = {}) {
  const read = typeof quantity === "string" ? field(quantity) : quantity;
  return { code: null, description, quantity: read, unit: null, ordered: null, page: 0, box, ...more };
}

export function orderLine(number, description, more = {}) {
  const { price = "2.50", ...rest } = more;
  const balances = { ordered: "100", received: "0", closed: false };
  const terms = { unit: "each", prices: [{ from: null, unitPrice: price }], conversions: [] };
  return { line: number, itemCode: null, description, ...balances, ...terms, ...rest };
}

export function order(lines, more = {}) {
  const heading = { id: "po1", number: "PO-1001", supplierId: "acme", siteId: "north" };
  return { ...heading, currency: "GBP", lines, openingDay: null, version: 0, ...more };
}

export const BLOCK = "Dense concrete block 100mm";
export const CEMENT = "Cement 25kg";

/** What the checks see of a clean note for 40 blocks, with any part of it replaced. */
export function inputOf({
  read = {},
  typed = {},
  orderLines,
  orderTerms,
  rules,
  lessons = [],
  origin,
  ...facts
} = {}) {
  const lines = orderLines ?? [orderLine(1, BLOCK), orderLine(2, CEMENT, { unit: "bag", price: "6" })];
  const orders = [order(lines, orderTerms), order(lines.toReversed(), { id: "po2", number: "PO-1007" })];
  const extracted = {
    kind: "delivery_note",
    supplier: field({ id: "acme", name: "Acme Ltd" }),
    number: field("DN-20453"),
    date: field("2026-11-03"),
    order: field({ id: "po1", number: "PO-1001" }),
    lines: [line(BLOCK, "40")],
    doubts: [],
    ...read,
  };
  const masterData = {
    version: 1,
    firmNames: [],
    suppliers: ["Acme Ltd", "Other Ltd"].map((name) => {
      return { id: name.split(" ")[0].toLowerCase(), name, aliases: [], vatNumber: null, country: "GB" };
    }),
    sites: ["north", "south"].map((id) => ({
      id,
      code: id,
      name: id,
      address: "",
      latitude: null,
      longitude: null,
    })),
    orders,
    rules: {
      overDeliveryPercent: "10",
      overDeliveryCap: null,
      alwaysReviewAbove: null,
      baseCurrency: "GBP",
      rates: {},
      ...rules,
    },
  };
  const referenceData = { masterData, lessons };
  const header = resolveHeader(extracted, typed, referenceData);
  return {
    extracted,
    pageIds: ["page1"],
    typed,
    referenceData,
    header,
    order: orders.find(({ id }) => id === header.orderId) ?? null,
    posted: null,
    reversed: false,
    postedNearby: [],
    earlierReceipts: [],
    waitingDuplicateIds: [],
    rejectedDuplicate: null,
    postedFromSamePage: null,
    pageFaults: [],
    origin: { arrivedOn: "2026-11-30", mail: null, siteId: null, damageRemark: null, ...origin },
    ...facts,
  };
}

export function check(changes) {
  const input = inputOf(changes);
  const assessment = assessNote(input);
  const findings = findingsOf(assessment);
  return {
    assessment,
    findings,
    reasons: findings.map(({ reason }) => reason),
    unattended: decidePosting(input, assessment, "goodsin"),
    byPerson: decidePosting(input, assessment, "person"),
    sources: lineSources(input.extracted.lines, input.pageIds),
  };
}

/** The same note once a clerk has accepted everything that was found on it. */
export function checkAccepted(changes, reason = "Agreed with the site") {
  const accepted = Object.fromEntries(check(changes).findings.map(({ key }) => [key, reason]));
  return check({ ...changes, typed: { ...changes.typed, accepted } });
}

export function postedNote(changes) {
  return { ...check(changes).unattended.receipt, id: "posted1", candidateId: "candidate1" };
}
