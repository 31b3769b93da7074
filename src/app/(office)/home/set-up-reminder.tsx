import type { ReactNode } from "react";
import { Section } from "@/app/components/page-body";
import { hasAccess, type Person } from "@/lib/people/pure";
import { loadSetUpProgress, SET_UP_STEPS } from "@/lib/queries";
import { served } from "@/lib/served";
import { LinkButton } from "../(books)/components/page-elements";

/** Shown to administrators until each step of set-up is done, or left for later. */
export async function SetUpReminder({ person }: { person: Person }): Promise<ReactNode> {
  if (!hasAccess(person, "administrator")) return null;
  const { steps, isReminded } = await loadSetUpProgress(served().store);
  if (!isReminded) return null;
  const doneCount = Object.values(steps).filter((state) => state === "done").length;
  return (
    <Section
      title="Finish setting up"
      description={`You have done ${doneCount} of the ${SET_UP_STEPS.length} steps. Do the others now, or leave them for later.`}
      actions={
        <LinkButton href="/start" variant="filled">
          Continue
        </LinkButton>
      }
    />
  );
}
