import type { ReactNode } from "react";
import type { TypedLine } from "@/lib/dn-pipeline";
import { isHire } from "@/lib/ledger/pure";
import type { DeskFinding } from "@/lib/queries";
import type { ExtraOption } from "../fields/picker";
import { useDesk, useNote } from "../state/context";
import { AcceptButton, ActionChoice, type LineControls } from "./controls";

export function OffHireChoice(): ReactNode {
  const { session, focusNav } = useDesk();
  function choose(): void {
    session.change([["note", "hireKind"], "off_hire"]);
    focusNav.next();
  }
  return <ActionChoice onClick={choose}>It is an off-hire note</ActionChoice>;
}

/** One answer for all the accessories on the note. */
export function useInRate(): ExtraOption {
  const { session, focusNav } = useDesk();
  function run(): void {
    session.change([["note", "accessoriesInRate"], true]);
    focusNav.next();
  }
  return { label: "They are in the machine’s rate", run };
}

export function InRateChoice(): ReactNode {
  const { label, run } = useInRate();
  return <ActionChoice onClick={run}>{label}</ActionChoice>;
}

export function HireActions({ finding, line }: { finding: DeskFinding; line: LineControls }): ReactNode {
  const { session, focusNav, actions } = useDesk();
  const { view, typed } = useNote();
  const { key, checked, orderLine } = line.row;
  const accept = (label: string, isFocusStop = true): ReactNode => (
    <AcceptButton finding={finding} isFocusStop={isFocusStop}>
      {label}
    </AcceptButton>
  );
  function choose(per: TypedLine["hirePer"]): void {
    session.change([["line", key, "hirePer"], per]);
    focusNav.next();
  }

  if (finding.cure === "mend")
    return (
      <>
        <ActionChoice
          onClick={() => actions.leaveFor(`/hire?search=${encodeURIComponent(view.order?.number ?? "")}`)}
        >
          Open Hire
        </ActionChoice>
        <ActionChoice onClick={line.remove}>Remove the line</ActionChoice>
      </>
    );
  if (!checked?.hirePer)
    return orderLine && isHire(orderLine) ? (
      accept("File it at no value")
    ) : (
      <>
        <ActionChoice isFocusStop onClick={() => choose("week")}>
          By the week
        </ActionChoice>
        <ActionChoice onClick={() => choose("day")}>By the day</ActionChoice>
        <ActionChoice onClick={() => choose("month")}>By the month</ActionChoice>
        {accept("It is not hire", false)}
      </>
    );
  if ((typed.hireKind ?? view.kind) === "off_hire") return accept("Off-hire it");
  return (
    <>
      {accept("Put it on hire")}
      {view.kind !== "on_hire" && <OffHireChoice />}
    </>
  );
}
