import { ActionIcon } from "@mantine/core";
import type { ReactNode } from "react";

interface IconButtonProps {
  label: string;
  shortcut?: string;
  onClick?(): void;
  children: ReactNode;
}

/** A button that is an icon. Without `onClick` it is disabled. */
export function IconButton({ label, shortcut, onClick, children }: IconButtonProps): ReactNode {
  return (
    <ActionIcon
      variant="default"
      aria-label={label}
      title={shortcut ? `${label} (${shortcut})` : label}
      onClick={onClick}
      disabled={!onClick}
    >
      {children}
    </ActionIcon>
  );
}
