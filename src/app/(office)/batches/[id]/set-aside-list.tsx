import { Group, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { ActionButton } from "@/app/components/action-button";
import { SET_ASIDE } from "@/lib/dn-pipeline/pure";
import type { FilePart, PageView } from "@/lib/queries";

/** Any other page can be made into a note, since one that was wrongly set aside would be a lost delivery. */
const NEVER_A_NOTE: PageView["setAside"][] = ["goods", "moved"];

interface Props {
  batchId: string;
  file: FilePart;
  mayReview: boolean;
  reload(): Promise<unknown>;
}

/** The pages of a file, and the files inside it, that are part of no note. */
export function SetAsideList({ batchId, file, mayReview, reload }: Props): ReactNode {
  if (file.setAsidePages.length + file.setAsideMembers.length === 0) return null;
  return (
    <Stack gap={4} role="group" aria-label={`Set aside: ${file.name}`}>
      <Text size="sm" fw={600}>
        Set aside
      </Text>
      {file.setAsidePages.map(
        ({ id, number, setAside }) =>
          setAside && (
            <Group key={id} gap="xs">
              <Text size="sm" c="dimmed">
                <a className="plain-link" href={`/api/pages/${id}/picture`} target="_blank">
                  Page {number}
                </a>
                : {SET_ASIDE[setAside]}.
              </Text>
              {mayReview && !NEVER_A_NOTE.includes(setAside) && (
                <ActionButton
                  path={`/api/dn-batches/${batchId}/assembly`}
                  body={{ groups: [{ pageIds: [id] }] }}
                  onDone={reload}
                  variant="subtle"
                  size="compact-xs"
                  aria-label={`Make it a note: page ${number} of ${file.name}`}
                >
                  Make it a note
                </ActionButton>
              )}
            </Group>
          ),
      )}
      {file.setAsideMembers.map(({ name, why }, at) => (
        <Text key={at} size="sm" c="dimmed" style={{ overflowWrap: "anywhere" }}>
          {name}: {SET_ASIDE[why]}.
        </Text>
      ))}
    </Stack>
  );
}
