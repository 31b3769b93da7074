import { Alert } from "@mantine/core";
import { IconTruckReturn } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { counted } from "@/app/components/format";
import { TextLink } from "@/app/components/link";
import { countOffHireRequests } from "@/lib/ledger";
import { served } from "@/lib/served";

export async function OffHireRequests(): Promise<ReactNode> {
  const count = await countOffHireRequests(served().store);
  return (
    count > 0 && (
      <Alert color="orange" icon={<IconTruckReturn aria-hidden />}>
        Sites have asked for {counted(count, "off-hire")}. Hire is charged until you tell the hire firm.{" "}
        <TextLink href="/hire">See what is on hire</TextLink>
      </Alert>
    )
  );
}
