"use client";

import { Button, Group, Modal, Stack, Text, type ButtonProps } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import type { ReactNode } from "react";
import { api } from "../http/api";
import { useAction } from "../http/use-action";
import { ErrorAlert } from "./states";
import { showWithdrawnRules } from "./withdrawn-rules";

interface Props extends ButtonProps {
  path: string;
  method?: string;
  body?: unknown;
  /** Shows a confirmation dialog before the request. */
  confirm?: { question: string; consequence: ReactNode; options?: ReactNode };
  onDone?(): unknown;
  "aria-label"?: string;
}

/** A button that calls one route and then refreshes the page. An error is shown in a dialog. */
export function ActionButton({ path, method = "POST", body, confirm, onDone, ...button }: Props): ReactNode {
  const action = useAction({ refresh: !onDone });
  const [opened, { open, close }] = useDisclosure();
  const run = (): Promise<void> =>
    action.run(async () => {
      const reply = await api(path, { method, body }).catch((error: unknown) => {
        open();
        throw error;
      });
      showWithdrawnRules(reply);
      await onDone?.();
      close();
    });
  return (
    <>
      <Button variant="default" size="xs" loading={action.busy} onClick={confirm ? open : run} {...button} />
      <Modal opened={opened} onClose={close} title={confirm?.question ?? "That did not work"}>
        <Stack>
          {confirm && <Text size="sm">{confirm.consequence}</Text>}
          {confirm?.options}
          <ErrorAlert error={action.error} />
          <Group justify="flex-end" gap="xs">
            <Button variant="default" onClick={close} data-autofocus>
              Cancel
            </Button>
            <Button color={confirm && "red"} loading={action.busy} onClick={run}>
              {button.children}
            </Button>
          </Group>
        </Stack>
      </Modal>
    </>
  );
}
