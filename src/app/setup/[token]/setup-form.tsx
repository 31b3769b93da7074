"use client";

import { TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { Form } from "@/app/components/form";
import { NewPasswordInput } from "@/app/components/new-password-input";
import { api } from "@/app/http/api";
import { useAction } from "@/app/http/use-action";

export function SetupForm({ token }: { token: string }): ReactNode {
  const action = useAction({ refresh: false });
  const send = (values: object): Promise<void> =>
    api("/api/setup", { body: { ...values, token } }).then(() => location.replace("/start"));
  return (
    <Form action={action} send={send} submitLabel="Create the account">
      <TextInput name="name" label="Your name" autoComplete="name" autoFocus error={action.fields.name} />
      <TextInput
        name="firmName"
        label="Firm"
        description="As suppliers print it. A note that is addressed to another firm waits for review."
        autoComplete="organization"
        error={action.fields.firmName}
      />
      <TextInput
        name="email"
        type="email"
        label="E-mail address"
        description="To sign in with."
        autoComplete="username"
        error={action.fields.email}
      />
      <NewPasswordInput label="Password" error={action.fields.password} />
    </Form>
  );
}
