import { expect, test } from "vitest";
import { allowedActions, jobsOf, whoMayApprove } from "@/lib/ledger/approval/approvers";
import { ADA, MEMBERS, QUINN, RAJ } from "../../support/approval";
import { CLERK } from "../../support/ledger";

const HOLIDAY = { userId: RAJ.id, from: "2026-08-03", to: "2026-08-14" };
const SITE = { id: "s1", approvers: [{ userId: QUINN.id, limit: "1000.00", standIn: HOLIDAY }] };
const contextOf = (more) => ({
  ...{ members: MEMBERS, sites: [SITE], day: "2026-07-01" },
  rules: { baseCurrency: "GBP", rates: { EUR: "0.8" } },
  ...more,
});

function who(amount, invoice = {}, context = {}) {
  const entered = { currency: "GBP", enteredBy: CLERK, ...invoice };
  const { approvers, hasNobody } = whoMayApprove(entered, { siteId: "s1", amount }, contextOf(context));
  return [...(hasNobody ? ["nobody"] : []), ...approvers.map(({ member }) => member.name)];
}

test("an approver's limit holds to the penny, in the base currency", () => {
  expect(who("1000.00")).toEqual(["Quinn"]);
  expect(who("1000.01")).toEqual(["nobody", "Ada"]);
  expect(who("1250.00", { currency: "EUR" })).toEqual(["Quinn"]);
  expect(who("1250.01", { currency: "EUR" })).toEqual(["nobody", "Ada"]);
  expect(who("0.01", { currency: "USD" })).toEqual(["nobody", "Ada"]);
});

test("a stand-in has the approver's limit and jobs, on both days and no others", () => {
  const days = ["2026-08-02", "2026-08-03", "2026-08-14", "2026-08-15"];
  expect(days.map((day) => who("10", {}, { day }).includes("Raj"))).toEqual([false, true, true, false]);
  expect(days.map((day) => jobsOf(RAJ.id, contextOf({ day })).length)).toEqual([0, 1, 1, 0]);
  expect(who("1000.01", {}, { day: days[1] })).toEqual(["nobody", "Ada"]);
});

test("whoever entered or changed an invoice cannot approve it, in any capacity", () => {
  const day = HOLIDAY.from;
  expect(who("10", { enteredBy: QUINN }, { day })).toEqual(["Raj"]);
  expect(who("10", { changedBy: [RAJ] }, { day })).toEqual(["Quinn"]);
  expect(who("10", { enteredBy: ADA, changedBy: [RAJ, QUINN] }, { day })).toEqual(["nobody"]);
});

test("a disabled approver approves nothing, and neither does their stand-in", () => {
  const members = MEMBERS.filter((member) => member !== QUINN);
  expect(who("10", {}, { members, day: HOLIDAY.from })).toEqual(["nobody", "Ada"]);
  expect(jobsOf(RAJ.id, contextOf({ members, day: HOLIDAY.from }))).toEqual([]);
});

test("where a job has no approver, what needs approval falls to the rest of the office", () => {
  const sites = [{ id: "s1" }];
  expect(who("500", {}, { sites })).toEqual(["Ada"]);
  expect(who("500", { enteredBy: ADA }, { sites })).toEqual(["Clerk"]);
});

test("only the office answers, and only the approver or an administrator takes an approval back", () => {
  const actions = (share, invoice = {}) =>
    MEMBERS.map(({ id }) =>
      allowedActions(
        { currency: "GBP", ...invoice },
        { siteId: "s1", amount: "10", ...share },
        id,
        contextOf({}),
      ).join(),
    );
  expect(actions({ query: {} })).toEqual(["answer", "answer", "approve,query", ""]);
  expect(actions({ amount: "2000" })).toEqual(["approve,query", "", "query", ""]);
  expect(actions({ approved: { by: QUINN } })).toEqual(["take_back", "", "take_back", ""]);
  expect(actions({ approved: { by: RAJ } })).toEqual(["take_back", "", "take_back", "take_back"]);
  expect(actions({ approved: { by: QUINN } }, { exported: {} })).toEqual(["", "", "", ""]);
});
