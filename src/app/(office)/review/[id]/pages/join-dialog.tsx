import { Button, Group, Modal, Text } from "@mantine/core";
import type { ReactNode } from "react";
import useSWR from "swr";
import { counted, formatDay } from "@/app/components/format";
import { ErrorAlert, Loading } from "@/app/components/states";
import { api } from "@/app/http/api";
import { useAction } from "@/app/http/use-action";
import type { RelatedNote } from "@/lib/queries";
import { noteApi, picturePath } from "../../paths";
import { useDesk, useDocument } from "../state/context";
import classes from "./pages.module.css";
import { PostedNotes } from "./posted-notes";

interface Props {
  onJoined(noteId: string): Promise<void>;
  onClose(): void;
}

export function JoinDialog({ onJoined, onClose }: Props): ReactNode {
  const { session } = useDesk();
  const { id, created, handledAs } = useDocument().view;
  const { data: others, error } = useSWR<RelatedNote[], Error>(noteApi(id, "join"));
  const action = useAction({ refresh: false });

  const join = (firstId: string, laterId: string) =>
    action.run(async () => {
      await session.save();
      await api(noteApi(firstId, "join"), { body: { laterId } });
      await onJoined(firstId);
    });

  return (
    <Modal opened onClose={onClose} title="Join it to another note" size="lg">
      <ErrorAlert error={error ?? action.error} />
      {!others && !error && <Loading rows={2} />}
      {others && (
        <Text size="sm" c="dimmed" mb="sm">
          {others.length > 0
            ? "These are also in review, and may be the rest of this note."
            : "No other waiting note could be the rest of this one. Leave it in the queue until its page comes."}
        </Text>
      )}
      {others?.map((other, at) => {
        const cameLater = other.created >= created;
        return (
          <div key={other.id} className={classes.other} role="group" aria-label={other.number || "No number"}>
            <img src={picturePath({ id: other.pageIds[0] ?? "" })} alt="Its first page" loading="lazy" />
            <div>
              <Text fw={600} size="sm">
                {other.supplierName || "Unknown supplier"} {other.number}
              </Text>
              <Text size="sm" c="dimmed">
                {[formatDay(other.date), counted(other.pageIds.length, "page")].filter(Boolean).join(" · ")}
              </Text>
              <Group gap={6} mt="xs">
                <Button
                  size="xs"
                  variant="default"
                  disabled={action.busy}
                  autoFocus={at === 0 && cameLater}
                  data-autofocus={(at === 0 && cameLater) || undefined}
                  onClick={() => join(id, other.id)}
                >
                  It comes after this note
                </Button>
                <Button
                  size="xs"
                  variant="default"
                  disabled={action.busy}
                  autoFocus={at === 0 && !cameLater}
                  data-autofocus={(at === 0 && !cameLater) || undefined}
                  onClick={() => join(other.id, id)}
                >
                  It comes before
                </Button>
              </Group>
            </div>
          </div>
        );
      })}
      {others && handledAs === "delivery_note" && <PostedNotes />}
    </Modal>
  );
}
