import { PasswordInput } from "@mantine/core";
import type { ReactNode } from "react";
import { MIN_PASSWORD_LENGTH } from "@/lib/people/limits";

/** It can be shown, so it is not asked for twice. */
export function NewPasswordInput({ label, error }: { label: string; error?: string }): ReactNode {
  return (
    <PasswordInput
      name="password"
      label={label}
      description={`At least ${MIN_PASSWORD_LENGTH} characters. A few words will do.`}
      autoComplete="new-password"
      error={error}
    />
  );
}
