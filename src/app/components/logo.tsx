import { Group, Text } from "@mantine/core";
import type { ReactNode } from "react";

export function Logo(): ReactNode {
  return (
    <Group gap={8} wrap="nowrap">
      <img src="/icon.svg" alt="" width={28} height={28} />
      <Text span fw={700} fz={19} lts={-0.4} c="gray.9">
        goodsin
      </Text>
    </Group>
  );
}
