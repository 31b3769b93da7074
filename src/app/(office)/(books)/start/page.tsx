import type { ReactNode } from "react";
import { withTitle } from "@/app/components/document-title";
import { Page } from "@/app/components/page-body";
import { requirePerson } from "@/app/http/guard";
import { loadMasterData } from "@/lib/ledger";
import { loadSetUpProgress, SET_UP_STEPS } from "@/lib/queries";
import { served } from "@/lib/served";
import { NarrowColumn } from "../components/page-elements";
import { StepList } from "./step-list";
import { describeSteps } from "./steps";

async function StartPage(): Promise<ReactNode> {
  await requirePerson("administrator");
  const { store } = served();
  const [masterData, progress] = await Promise.all([loadMasterData(store), loadSetUpProgress(store)]);
  const described = describeSteps(masterData);
  return (
    <Page
      title="Getting started"
      description="Take the steps in any order. What you leave for later stays here, under Set-up in the menu."
    >
      <NarrowColumn>
        <StepList steps={SET_UP_STEPS.map((id) => ({ id, state: progress.steps[id], ...described[id] }))} />
      </NarrowColumn>
    </Page>
  );
}

export default withTitle("Getting started", StartPage);
