"use client";

import { Button } from "@mantine/core";
import { IconPrinter } from "@tabler/icons-react";
import type { ReactNode } from "react";

export function PrintButton(): ReactNode {
  return (
    <Button leftSection={<IconPrinter size={16} aria-hidden />} onClick={() => print()}>
      Print or save as PDF
    </Button>
  );
}
