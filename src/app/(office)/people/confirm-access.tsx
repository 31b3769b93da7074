"use client";

import { Button, Checkbox, Group, List, Stack, Text } from "@mantine/core";
import { useState, type ReactNode } from "react";
import { ActionButton } from "@/app/components/action-button";
import { Section } from "@/app/components/page-body";
import type { UnconfirmedAccess } from "@/lib/people";

/** After a restore, an administrator ticks who may come in. Nobody is ticked at first. */
export function ConfirmAccess({ waiting }: { waiting: UnconfirmedAccess[] }): ReactNode {
  const [admittedIds, setAdmittedIds] = useState<string[]>([]);
  const [keepsPasswords, setKeepsPasswords] = useState(false);
  const shutOut = waiting.filter(({ id }) => !admittedIds.includes(id));
  return (
    <Section
      title="Confirm who has access"
      description="goodsin was restored from a backup, which does not know who has left since. Nobody below can get in until you confirm. The log at the foot of this page has the backup's date. Check the accepted senders under Phones and e-mail too."
    >
      <Checkbox.Group label="Tick each that should have access" value={admittedIds} onChange={setAdmittedIds}>
        <Stack gap="xs" mt="xs">
          {waiting.map(({ id, label }) => (
            <Checkbox key={id} value={id} label={label} />
          ))}
        </Stack>
      </Checkbox.Group>
      <Checkbox
        label="Keep the passwords that people had when the backup was made"
        description="Leave this off if one was changed because it had leaked. Each person then needs a new invitation."
        checked={keepsPasswords}
        onChange={({ currentTarget }) => setKeepsPasswords(currentTarget.checked)}
      />
      <Group>
        <ActionButton
          path="/api/people/confirmation"
          body={{ admittedIds, keepsPasswords }}
          variant="filled"
          size="sm"
          confirm={{
            question: `Let ${admittedIds.length} of ${waiting.length} in?`,
            consequence: keepsPasswords
              ? "People sign in with the passwords that they had then."
              : "Each person will need a new invitation from this page.",
            options: shutOut.length > 0 && (
              <>
                <Text size="sm">
                  These are shut out. A person can be enabled again, but the rest stop for good.
                </Text>
                <List size="sm">
                  {shutOut.map(({ id, label }) => (
                    <List.Item key={id}>{label}</List.Item>
                  ))}
                </List>
              </>
            ),
          }}
        >
          Confirm
        </ActionButton>
        <Button variant="default" onClick={() => setAdmittedIds(waiting.map(({ id }) => id))}>
          Tick all
        </Button>
      </Group>
    </Section>
  );
}
