"use client";

import { Alert, PasswordInput } from "@mantine/core";
import { IconCheck } from "@tabler/icons-react";
import { useState, type ReactNode } from "react";
import { Form } from "@/app/components/form";
import { NewPasswordInput } from "@/app/components/new-password-input";
import { api } from "@/app/http/api";
import { useAction } from "@/app/http/use-action";

export function PasswordForm(): ReactNode {
  const action = useAction({ refresh: false });
  const [isChanged, setChanged] = useState(false);
  if (isChanged)
    return (
      <Alert color="green" icon={<IconCheck aria-hidden />}>
        Your password is changed.
      </Alert>
    );
  const send = (body: object): Promise<void> =>
    api("/api/account/password", { body }).then(() => setChanged(true));
  return (
    <Form action={action} send={send} submitLabel="Change password">
      <PasswordInput
        name="current"
        label="Current password"
        autoComplete="current-password"
        error={action.fields.current}
      />
      <NewPasswordInput label="New password" error={action.fields.password} />
    </Form>
  );
}
