import { Button, Group, Kbd, Modal, Stack, Text } from "@mantine/core";
import { useEffect, useState, type KeyboardEvent, type ReactNode } from "react";
import { ErrorAlert, Loading } from "@/app/components/states";
import { api } from "@/app/http/api";
import { useAction } from "@/app/http/use-action";
import type { NearbyPages } from "@/lib/queries";
import { noteApi } from "../../paths";
import { useDesk, useDocument } from "../state/context";
import * as moves from "./arrangement";
import { PageBoard } from "./page-board";

interface Props {
  /** Called with the id of the note that now has this one's pages, or null where all were discarded. */
  onArranged(noteId: string | null): Promise<void>;
  onClose(): void;
}

/** `pressed` is the key's name, with Shift where that matters. */
const COMMANDS: { label: string; shown: string; pressed: string[]; move: moves.Move }[] = [
  { label: "Split before", shown: "S", pressed: ["s"], move: moves.splitBefore },
  { label: "Merge with previous", shown: "M", pressed: ["m"], move: moves.mergeWithPrevious },
  { label: "Earlier", shown: "⇧←", pressed: ["shift+arrowleft"], move: moves.moveEarlier },
  { label: "Later", shown: "⇧→", pressed: ["shift+arrowright"], move: moves.moveLater },
  { label: "Turn", shown: "T", pressed: ["t"], move: moves.turn },
  { label: "Discard", shown: "Del", pressed: ["delete", "backspace"], move: moves.discardOrRestore },
];
const STEPS: Record<string, number> = { arrowleft: -1, arrowup: -1, arrowright: 1, arrowdown: 1 };

function Arranger({ before, onArranged, onClose }: Props & { before: NearbyPages }): ReactNode {
  const { view } = useDocument();
  const action = useAction({ refresh: false });
  const [arrangement, setArrangement] = useState(() => moves.arrangementOf(before));
  const [selectedId, select] = useState(view.pageImages[0]?.id ?? "");
  const assembly = moves.assemblyOf(arrangement, before);
  const change = (next: moves.Arrangement | null) => next && setArrangement(next);

  async function apply(): Promise<void> {
    if (!assembly) return onClose();
    const { candidateIds } = await api<{ candidateIds: string[] }>(
      `/api/dn-batches/${view.batch.id}/assembly`,
      { body: assembly },
    );
    if (arrangement.groups.some(({ note }) => note?.id === view.id)) return onArranged(view.id);
    const successorIndex = assembly.groups.findIndex(({ pageIds }) =>
      view.pageImages.some(({ id }) => pageIds.includes(id)),
    );
    return onArranged(candidateIds[successorIndex] ?? null);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const hasCommand = event.ctrlKey || event.metaKey;
    const pressed = `${event.shiftKey ? "shift+" : ""}${event.key}`.toLowerCase();
    const command = !hasCommand && COMMANDS.find((one) => one.pressed.includes(pressed));
    const order = [...arrangement.groups.flatMap((group) => group.pageIds), ...arrangement.aside];
    const step = STEPS[pressed];
    const isOnPage = (event.target as Element).matches("[aria-pressed]");
    if (command) change(command.move(arrangement, selectedId));
    else if (step) select(order[order.indexOf(selectedId) + step] ?? selectedId);
    else if (pressed === "enter" && (hasCommand || isOnPage)) void (action.busy || action.run(apply));
    else return;
    event.preventDefault();
  }

  return (
    <Stack gap="sm" onKeyDown={onKeyDown}>
      <Group gap={6}>
        {COMMANDS.map(({ label, shown, move }) => (
          <Button
            key={label}
            size="xs"
            variant="default"
            disabled={!move(arrangement, selectedId)}
            rightSection={
              <Kbd size="xs" visibleFrom="sm" aria-hidden>
                {shown}
              </Kbd>
            }
            onClick={() => change(move(arrangement, selectedId))}
          >
            {move === moves.discardOrRestore && arrangement.aside.includes(selectedId) ? "Bring back" : label}
          </Button>
        ))}
      </Group>
      <PageBoard
        arrangement={arrangement}
        pages={before.pages}
        noteId={view.id}
        selectedId={selectedId}
        onSelect={select}
        onChange={change}
      />
      <ErrorAlert error={action.error} />
      <Group justify="flex-end" gap="xs">
        <Text size="sm" c="dimmed" flex="1 1 16rem">
          Arrow keys choose a page, and Enter applies. What has been typed is kept.
        </Text>
        <Button variant="default" onClick={onClose}>
          Cancel
        </Button>
        <Button disabled={!assembly} loading={action.busy} onClick={() => action.run(apply)}>
          Apply
        </Button>
      </Group>
    </Stack>
  );
}

export function ArrangeDialog(props: Props): ReactNode {
  const { session } = useDesk();
  const [loaded, setLoaded] = useState<{ before?: NearbyPages; error?: Error }>({});
  useEffect(() => {
    // The revisions that it loads must be those after this clerk's own typing.
    session
      .save()
      .then(() => api<NearbyPages>(noteApi(session.read().view.id, "pages")))
      .then(
        (before) => setLoaded({ before }),
        (error: Error) => setLoaded({ error }),
      );
  }, [session]);

  return (
    <Modal opened onClose={props.onClose} title="Arrange the pages" size="72rem" closeOnClickOutside={false}>
      <ErrorAlert error={loaded.error} />
      {loaded.before ? <Arranger before={loaded.before} {...props} /> : !loaded.error && <Loading />}
    </Modal>
  );
}
