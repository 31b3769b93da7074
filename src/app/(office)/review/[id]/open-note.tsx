import { Stack } from "@mantine/core";
import { useRouter } from "next/navigation";
import { memo, useEffect, useState, type ReactNode } from "react";
import type { DeskView } from "@/lib/queries";
import { SiteReportAlert } from "../../site-report";
import { ActionBar } from "./action-bar";
import classes from "./desk.module.css";
import { Dialogs } from "./dialogs/dialogs";
import { HeaderFields } from "./fields/header-fields";
import { FindingList } from "./findings/finding-list";
import { sectionOf, shownFindings } from "./findings/selectors";
import { Lines } from "./lines/lines";
import { Notices } from "./notices";
import { DeskContext, useDesk, useDocument, useNote, type DeskServices, type Dialog } from "./state/context";
import { DeskActions } from "./state/desk-actions";
import { DeskSession, type Clerk } from "./state/desk-session";
import { decisionTracker } from "./state/decision-tracker";
import { useShortcuts } from "./state/use-shortcuts";
import { useNoteSync, useQueuePosition, type NoteNavigation } from "./state/use-queue-position";
import { FocusNavigator } from "./state/focus-navigator";
import { Observable } from "./state/observable";
import { TopBar } from "./top-bar";
import { Viewers } from "./viewer/viewers";
import { InvoiceForm } from "./invoice/invoice-form";
import { ActiveFieldContext, type ActiveField } from "./viewer/active-field";

function NoteForm(): ReactNode {
  const state = useNote();
  return (
    <>
      {state.view.siteReports.map((report) => (
        <SiteReportAlert key={report.batchId} report={report} />
      ))}
      <FindingList findings={shownFindings(state).filter((finding) => sectionOf(finding) === "top")} />
      <HeaderFields />
      <Lines />
    </>
  );
}

/** The page images beside the form. Memoised, so that a heartbeat or a dialog does not re-render them. */
const NoteBody = memo(function NoteBody({ navigation }: { navigation: NoteNavigation }): ReactNode {
  const { session, focusNav, activeField } = useDesk();
  const state = useDocument();
  const { view, remoteChange } = state;
  useNoteSync(session, view.stage === "pending");

  const isSaved = state.unsaved.length === 0;
  // Another clerk's change never moves the focus, or this clerk's next key would land elsewhere.
  useEffect(() => void (remoteChange && focusNav.release()), [remoteChange, focusNav]);
  useEffect(() => void (isSaved && focusNav.confirm()), [view, isSaved, focusNav]);

  return (
    <>
      <Viewers />
      <div className={classes.panel} onFocusCapture={() => activeField.set({})}>
        <Stack className={classes.form} gap="md">
          <Notices navigation={navigation} />
          {view.handledAs === "invoice" ? <InvoiceForm /> : <NoteForm />}
        </Stack>
        <ActionBar />
      </div>
    </>
  );
});

interface Props {
  clerk: Clerk;
  initial: DeskView;
  navigation: NoteNavigation;
}

export function OpenNote({ clerk, initial, navigation }: Props): ReactNode {
  const router = useRouter();
  const [dialog, setDialog] = useState<Dialog | null>(null);
  const [services] = useState((): DeskServices => {
    const session = new DeskSession(clerk, initial);
    const focusNav = new FocusNavigator(() => session.read().unsaved.length > 0);
    const actions = new DeskActions(session, focusNav, navigation, (path) => router.push(path));
    return {
      session,
      focusNav,
      actions,
      activeField: new Observable<ActiveField>({}),
      openDialog: setDialog,
    };
  });
  const queuePosition = useQueuePosition(initial.id, navigation);
  useShortcuts(services, queuePosition, navigation);
  useEffect(() => services.actions.setNextInQueue(queuePosition?.nextId ?? null), [services, queuePosition]);
  useEffect(() => decisionTracker.forget(initial.id), [initial.id]);

  return (
    <DeskContext value={services}>
      <ActiveFieldContext value={services.activeField}>
        <div className={classes.desk} data-note={initial.id}>
          <TopBar queuePosition={queuePosition} navigation={navigation} />
          <NoteBody navigation={navigation} />
        </div>
      </ActiveFieldContext>
      {dialog && <Dialogs dialog={dialog} navigation={navigation} onClose={() => setDialog(null)} />}
    </DeskContext>
  );
}
