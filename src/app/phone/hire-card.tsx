import { Button, Stack, TextInput } from "@mantine/core";
import { useState, type ReactNode } from "react";
import type { ItemOnHire } from "@/lib/ledger";
import { latest, today } from "@/lib/ledger/pure";
import { Form } from "../components/form";
import { formatDay, formatQuantity } from "../components/format";
import { ErrorAlert } from "../components/states";
import { api } from "../http/api";
import { useAction } from "../http/use-action";
import { Card } from "./card";

interface Props {
  item: ItemOnHire;
  isOffline: boolean;
  refresh(): Promise<unknown>;
}

export function HireCard({ item, isOffline, refresh }: Props): ReactNode {
  const { noteId, line, description, supplier, code, onHire, from, request } = item;
  const action = useAction({ refresh: false });
  const [isAsking, setAsking] = useState(false);
  const hasForm = isAsking && !request;

  async function send(method: string, values: object): Promise<void> {
    // After a refusal too, since someone else may have asked.
    await api("/api/phone/off-hire", { method, body: { noteId, line, ...values } }).finally(refresh);
    setAsking(false);
  }
  const button = { size: "md", variant: "default", disabled: isOffline };
  return (
    <Card
      title={description}
      status={request ? ["Off-hire asked", "blue"] : ["On hire", "green"]}
      lines={[
        [supplier, code].filter(Boolean).join(", "),
        `${formatQuantity(onHire)} on hire since ${formatDay(from)}`,
        request ? `${request.by} asked for it to go off hire on ${formatDay(request.day)}.` : "",
        request?.remark ?? "",
      ]}
    >
      <Stack mt="xs" gap="xs">
        {hasForm ? (
          <>
            <Form action={action} send={(values) => send("POST", values)} submitLabel="Ask the office">
              <TextInput
                name="day"
                type="date"
                size="md"
                label="Last day that you need it"
                defaultValue={latest(today(), from)}
                error={action.fields.day ?? action.fields.line}
              />
              <TextInput
                name="remark"
                size="md"
                label="Remark"
                description="Such as how many, if not all, and where to collect."
                error={action.fields.remark}
              />
            </Form>
            <Button variant="subtle" onClick={() => setAsking(false)}>
              Cancel
            </Button>
          </>
        ) : request ? (
          <Button
            {...button}
            loading={action.busy}
            onClick={() => action.run(() => send("DELETE", { day: request.day }))}
          >
            Take it back
          </Button>
        ) : (
          <Button {...button} onClick={() => setAsking(true)}>
            Ask for its off-hire
          </Button>
        )}
        {!hasForm && <ErrorAlert error={action.error} />}
      </Stack>
    </Card>
  );
}
