import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { listOutages } from "@/lib/channels";
import { isOffice } from "@/lib/people/pure";
import { loadOverview } from "@/lib/queries";
import { served } from "@/lib/served";
import { withTitle } from "../components/document-title";
import { Page } from "../components/page-body";
import { requirePerson } from "../http/guard";
import { ApprovalNotices } from "./(books)/approvals/approval-notices";
import { MailFailures } from "./channels/mail-out/mail-failures";
import { Outages } from "./channels/outages";
import { Dashboard } from "./home/dashboard";
import { OffHireRequests } from "./home/off-hire-requests";
import { SetUpReminder } from "./home/set-up-reminder";
import { SiteHome } from "./home/site-home";
import { loadSystemStatus, BackupStatus, SystemWarnings } from "./home/system-status";

async function Home(): Promise<ReactNode> {
  const person = await requirePerson("everyone");
  if (person.role === "approver") redirect("/approvals");
  if (!isOffice(person)) return <SiteHome person={person} />;
  const systemStatus = await loadSystemStatus(served(), person);
  return (
    <Page title="Home">
      <SetUpReminder person={person} />
      <SystemWarnings {...systemStatus} />
      <Outages initial={await listOutages(served().store)} />
      <ApprovalNotices person={person} />
      <MailFailures />
      <OffHireRequests />
      <Dashboard initial={await loadOverview(served().store)} />
      <BackupStatus {...systemStatus} />
    </Page>
  );
}

export default withTitle("Home", Home);
