import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "./link";
import { LoneCard } from "./lone-card";

export function SpentLink({ cure }: { cure: string }): ReactNode {
  return (
    <LoneCard
      title="This link no longer works"
      description={`It has been used, replaced or left too long. ${cure}`}
    >
      <Button component={Link} href="/sign-in">
        Sign in
      </Button>
    </LoneCard>
  );
}
