import { Group, Stack } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import type { Withdrawal } from "@/lib/queries";
import { TextLink } from "./link";

const SHOWN_MS = 20_000;

/** Where a reply withdrew supplier rules, says so. A notice with notes stays, so that each can be opened in turn. */
export function showWithdrawnRules(reply: unknown): void {
  const { withdrawnRules = [], affectedNotes = [], supplierToCheck } = (reply ?? {}) as Partial<Withdrawal>;
  if (withdrawnRules.length === 0) return;
  const [these, them] = withdrawnRules.length === 1 ? ["this rule", "it"] : ["these rules", "them"];
  const isListed = affectedNotes.length > 0;
  notifications.show({
    color: "orange",
    autoClose: isListed || supplierToCheck ? false : SHOWN_MS,
    title: `goodsin has dropped ${these}, and will ask again`,
    closeButtonProps: { "aria-label": "Close" },
    message: (
      <Stack gap={4} c="dark">
        <div>{withdrawnRules.join(" ")}</div>
        {isListed && (
          <Group gap="xs" style={{ rowGap: 0 }}>
            Check these notes, which may have been posted with {them}:
            {affectedNotes.map(({ id, number }) => (
              <TextLink key={id} href={`/receipts/${id}`}>
                {number}
              </TextLink>
            ))}
          </Group>
        )}
        {supplierToCheck && (
          <div>
            Any of{" "}
            <TextLink href={`/receipts?supplierId=${supplierToCheck}`}>
              this supplier&apos;s deliveries
            </TextLink>{" "}
            may have been posted with {them}, so check them{isListed && " too"}.
          </div>
        )}
      </Stack>
    ),
  });
}
