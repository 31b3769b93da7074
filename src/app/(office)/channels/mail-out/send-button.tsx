"use client";

import { Button, Modal, TextInput } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { Form } from "@/app/components/form";
import { api } from "@/app/http/api";
import { useAction } from "@/app/http/use-action";

interface Props {
  label: string;
  path: string;
  /** Sent with the address. `after` is the latest attempt that the page shows. */
  body: { after: number };
  to: string;
  /** What will be sent. */
  children?: ReactNode;
}

function SendForm({ path, body, to, children, onSent }: Props & { onSent(): void }): ReactNode {
  const action = useAction({ refresh: false });
  // As it was when the dialog opened, so that pressing Send again after a lost reply names the same attempt.
  const [seen] = useState(body);
  const send = (values: object): Promise<void> => api(path, { body: { ...seen, ...values } }).then(onSent);
  return (
    <Form action={action} send={send} submitLabel="Send">
      <TextInput
        name="to"
        type="email"
        label="To"
        defaultValue={to}
        error={action.fields.to}
        data-autofocus
      />
      {children}
    </Form>
  );
}

export function SendButton(props: Props): ReactNode {
  const router = useRouter();
  const [opened, { open, close }] = useDisclosure(false, { onClose: () => router.refresh() });
  return (
    <>
      <Button variant="default" onClick={open}>
        {props.label}
      </Button>
      <Modal title={props.label} size="lg" opened={opened} onClose={close}>
        <SendForm {...props} onSent={close} />
      </Modal>
    </>
  );
}
