import type { ReactNode } from "react";
import { LoneCard } from "@/app/components/lone-card";
import { SpentLink } from "@/app/components/spent-link";
import type { PageInput } from "@/app/http/guard";
import { isSetupLink } from "@/lib/people/links";
import { served } from "@/lib/served";
import { SetupForm } from "./setup-form";

export const metadata = { title: "Welcome" };

export default async function SetupPage({ params }: PageInput<{ token: string }>): Promise<ReactNode> {
  const { token } = await params;
  if (!(await isSetupLink(served().store, token)))
    return (
      <SpentLink cure="Until there is an administrator, goodsin prints a new one each time it starts." />
    );
  return (
    <LoneCard
      title="Welcome"
      description="Create the administrator's account. You can invite everyone else afterwards."
    >
      <SetupForm token={token} />
    </LoneCard>
  );
}
