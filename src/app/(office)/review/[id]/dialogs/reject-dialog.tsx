import { Button, Group, Modal, Stack, Text, TextInput } from "@mantine/core";
import { useState, type FormEvent, type ReactNode } from "react";
import { ErrorAlert } from "@/app/components/states";
import { useDesk, useDocument } from "../state/context";
import { useObservable } from "../state/observable";
import { wordsFor } from "../state/view-kinds";

const USUAL_REASONS = {
  delivery_note: ["Not a delivery note", "Not our delivery", "The goods were refused", "It cannot be read"],
  invoice: ["A pro forma", "Not ours", "Paid outside goodsin", "It cannot be read"],
};

interface Props {
  suggested?: string;
  onClose(): void;
}

export function RejectDialog({ suggested = "", onClose }: Props): ReactNode {
  const { actions } = useDesk();
  const { view } = useDocument();
  const { channel } = view.batch;
  const actionError = useObservable(actions.actionError);
  const [reason, setReason] = useState(suggested);
  const [wasTried, setTried] = useState(false);

  function submit(event: FormEvent): void {
    event.preventDefault();
    setTried(true);
    if (reason.trim()) void actions.reject(reason);
  }
  return (
    <Modal opened onClose={onClose} title={`Reject this ${wordsFor(view).noun}`}>
      <Stack component="form" onSubmit={submit} gap="sm">
        <Text size="sm" c="dimmed">
          Nothing is owed for it. It is kept, and can be reopened.
        </Text>
        <TextInput
          label="Why is it rejected?"
          description={channel === "phone" && "The sender sees this on their phone, without any figures."}
          data-autofocus
          maxLength={1000}
          value={reason}
          error={wasTried && !reason.trim() && "Say why."}
          onFocus={(event) => event.currentTarget.select()}
          onChange={(event) => setReason(event.currentTarget.value)}
        />
        <Group gap={6}>
          {USUAL_REASONS[view.handledAs].map((usual) => (
            <Button key={usual} size="compact-xs" variant="default" fw={400} onClick={() => setReason(usual)}>
              {usual}
            </Button>
          ))}
        </Group>
        <ErrorAlert error={wasTried && actionError ? { message: actionError } : null} />
        <Button type="submit" color="red">
          Reject, and open the next
        </Button>
      </Stack>
    </Modal>
  );
}
