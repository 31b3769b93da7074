import { Kbd, Modal, Table, Text } from "@mantine/core";
import type { ReactNode } from "react";

export type KeyList = [keys: string[], does: string][];

const NOTE_KEYS: KeyList = [
  [["Enter"], "Keep this value, and go to the next doubtful field. After the last comes Post."],
  [["Ctrl", "Enter"], "Post, or attach an exact copy, and open the next note. On a Mac, ⌘ Enter."],
  [["Tab"], "Go to the next field or button, doubtful or not."],
  [["↓"], "Open a field's list, and move through it."],
  [["↑"], "Go to the foot of an open list, which has more options."],
  [["Esc"], "Drop what is half typed, or leave the field."],
  [["Alt", "N"], "Skip to the next note."],
  [["Alt", "B"], "Go back to the note before."],
  [["Alt", "M"], "Confirm every proposed match."],
  [["Alt", "A"], "Add a line."],
  [["Alt", "P"], "Arrange the pages: split, merge, reorder, turn and discard."],
  [["Alt", "R"], "Reject the note."],
  [["Alt", "Q"], "Go to the queue."],
  [["?"], "Show these shortcuts."],
];

const INVOICE_KEYS: KeyList = [
  [
    ["Enter"],
    "Keep this value, and go to the next thing to check. After the last comes the button that enters it.",
  ],
  [["Ctrl", "Enter"], "Enter the invoice. On a Mac, ⌘ Enter."],
  [["Tab"], "Go to the next field or button."],
  [["Esc"], "Drop what is half typed, or leave the field."],
  [["Alt", "↓"], "Go to the next line, and with ↑ to the one before."],
  [["Alt", "H"], "Go to the next line that would be held."],
  [["Alt", "E"], "Edit the line that you are on."],
  [["Alt", "A"], "Add a line."],
  [["Alt", "T"], "Go to the totals."],
  [["Alt", "N"], "Skip to the next document in the queue, and with B to the one before."],
  [["Alt", "P"], "Arrange the pages."],
  [["Alt", "R"], "Reject it."],
  [["Alt", "Q"], "Go to the queue."],
  [["?"], "Show these shortcuts."],
];

export const DESK_KEYS = { delivery_note: NOTE_KEYS, invoice: INVOICE_KEYS };

export function KeysDialog({ keyList, onClose }: { keyList: KeyList; onClose(): void }): ReactNode {
  return (
    <Modal opened onClose={onClose} title="Keyboard shortcuts" size="lg">
      <Table verticalSpacing={6}>
        <Table.Tbody>
          {keyList.map(([keys, does]) => (
            <Table.Tr key={keys.join()}>
              <Table.Th scope="row" className="figure">
                {keys.map((key) => (
                  <Kbd key={key} mr={4}>
                    {key}
                  </Kbd>
                ))}
              </Table.Th>
              <Table.Td>{does}</Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
      <Text size="sm" c="dimmed" mt="sm">
        Outside a field, a letter works without Alt. A click on a word of the page fills the field that you
        are in, and with Shift adds to it. The wheel moves the page, and with Ctrl zooms it.
      </Text>
    </Modal>
  );
}
