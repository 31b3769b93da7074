import { Stack } from "@mantine/core";
import { useRouter } from "next/navigation";
import { useEffect, useState, useSyncExternalStore, type ReactNode } from "react";
import type { NoteView } from "@/lib/dn-pipeline/review/note-view";
import { ActionBar } from "./action-bar";
import classes from "./desk.module.css";
import { Dialogs } from "./dialogs/dialogs";
import { HeaderFields } from "./fields/header-fields";
import { Findings } from "./findings/findings";
import { sectionOf, shownFindings } from "./findings/standing";
import { Lines } from "./lines/lines";
import { Notices } from "./notices";
import { DeskContext, type DeskTools, type Dialog } from "./state/context";
import { NoteActions, type Outcome } from "./state/note-actions";
import { NoteSession, type Clerk } from "./state/note-session";
import { Spotlight } from "./state/spotlight";
import { useKeys } from "./state/use-keys";
import { fetchStanding, useLiveNote, useStanding, type Travel } from "./state/use-standing";
import { Walk } from "./state/walk";
import { TopBar } from "./top-bar";
import { Viewers } from "./viewer/viewers";

interface Props {
  clerk: Clerk;
  first: NoteView;
  travel: Travel;
  /** What became of the note before. */
  outcome?: Outcome;
}

export function OpenNote({ clerk, first, travel, outcome }: Props): ReactNode {
  const router = useRouter();
  const [dialog, setDialog] = useState<Dialog | null>(null);
  const [isBusy, setBusy] = useState(false);
  const [refusal, refuse] = useState<string | null>(null);
  const [tools] = useState((): DeskTools => {
    const session = new NoteSession(clerk, first);
    const walk = new Walk(() => session.read().unsaved.length > 0);
    const actions = new NoteActions(session, walk, { setBusy, refuse, leave: (path) => router.push(path) });
    return { session, walk, actions, spotlight: new Spotlight(), openDialog: setDialog };
  });
  const { session, walk, actions, spotlight } = tools;
  const state = useSyncExternalStore(session.subscribe, session.read);
  const { view, overtaken } = state;
  const standing = useStanding(view.id, travel);
  useLiveNote(session, view.stage === "pending");
  useKeys(tools, standing, travel);

  useEffect(() =>
    actions.leadOn(async (done) => {
      // More may have come since the last heartbeat, so ask before calling the queue empty.
      travel.go(standing?.nextId ?? (await fetchStanding(view.id, travel.query)).nextId, done);
    }),
  );

  const isSaved = state.unsaved.length === 0;
  // Another clerk's change never moves the focus, or this clerk's next key would land elsewhere.
  useEffect(() => void (overtaken && walk.release()), [overtaken, walk]);
  useEffect(() => void (isSaved && walk.confirm()), [view, isSaved, walk]);

  return (
    <DeskContext value={tools}>
      <div className={classes.desk} data-note={view.id}>
        <TopBar standing={standing} travel={travel} outcome={outcome} />
        <Viewers />
        <div className={classes.panel} onFocusCapture={() => spotlight.show({})}>
          <Stack className={classes.form} gap="md">
            <Notices travel={travel} />
            <Findings findings={shownFindings(state).filter((finding) => sectionOf(finding) === "top")} />
            <HeaderFields />
            <Lines />
          </Stack>
          <ActionBar isBusy={isBusy} refusal={refusal} />
        </div>
      </div>
      {dialog && (
        <Dialogs dialog={dialog} travel={travel} refusal={refusal} onClose={() => setDialog(null)} />
      )}
    </DeskContext>
  );
}
