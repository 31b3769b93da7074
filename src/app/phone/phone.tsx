"use client";

import { Alert, Anchor, Badge, Box, Group, Text, Title } from "@mantine/core";
import { useNetwork } from "@mantine/hooks";
import { IconCamera, IconLock, IconPhoto, IconWifiOff } from "@tabler/icons-react";
import { useEffect, useEffectEvent, type ReactNode } from "react";
import type { SiteLocation } from "@/lib/channels";
import { Logo } from "../components/logo";
import { EmptyState, ErrorAlert, Loading } from "../components/states";
import type { Sender } from "../http/authenticate";
import { RetakePrompt } from "./retake-prompt";
import { DraftEditor } from "./draft-editor";
import {
  addPhotos,
  isDraftOf,
  checkDraftPhoto,
  suggestSiteFromGps,
  wantsPhonePosition,
  type Picked,
} from "./draft";
import { History } from "./history";
import classes from "./phone.module.css";
import { PickButton } from "./photos";
import { Screen } from "./screen";
import { SiteTabs } from "./site-tabs";
import { useOutbox, type Outbox } from "./use-outbox";
import { useSentList, type Sent } from "./use-sent-list";
import { useSiteLists, type OwnSites } from "./use-site-lists";

interface Props {
  sender: Sender;
  sites: SiteLocation[];
}

interface HomeProps {
  sent: Sent;
  outbox: Outbox;
  ownSites: OwnSites;
  isOffline: boolean;
}

function Home({ sent, outbox, ownSites, isOffline }: HomeProps): ReactNode {
  const { uploads, hasNoSignal, isSignedOut } = sent;
  const start = (picked: Picked): Promise<void> => outbox.apply(addPhotos(outbox.owner, picked, "page"));
  return (
    <Screen
      bar={
        <>
          <PickButton from="gallery" variant="default" leftSection={<IconPhoto aria-hidden />} onPick={start}>
            Choose from photos
          </PickButton>
          <PickButton from="camera" size="xl" leftSection={<IconCamera aria-hidden />} onPick={start}>
            Photograph a note
          </PickButton>
        </>
      }
    >
      <SiteTabs {...ownSites} isOffline={isOffline}>
        <Title order={1}>Your notes</Title>
        {hasNoSignal && (
          <Text size="sm" c="dimmed">
            {uploads
              ? "This list is from when you last had a signal."
              : "What you have sent shows when there is a signal."}
          </Text>
        )}
        <History sent={uploads ?? []} outbox={outbox} />
        {!uploads && !hasNoSignal && !isSignedOut && <Loading rows={2} />}
        {uploads?.length === 0 && outbox.notes.length === 0 && (
          <EmptyState title="Nothing sent yet" icon={<IconCamera />}>
            Lay the note flat, and get all four corners in. To keep goodsin on your phone, choose “Add to Home
            Screen” in the browser’s menu.
          </EmptyState>
        )}
      </SiteTabs>
    </Screen>
  );
}

export function Phone({ sender, sites }: Props): ReactNode {
  const sent = useSentList(sender.key);
  const ownSites = useSiteLists(sender.key, sent);
  const outbox = useOutbox({ key: sender.key, name: sender.name }, sent.refresh);
  const { owner, apply } = outbox;
  const draft = outbox.notes.find(isDraftOf(owner));
  const unchecked = draft?.photos.find(({ faults }) => faults === null);
  const poorPhoto = draft?.photos.find(({ faults }) => faults?.length);
  const isOffline = !useNetwork().online || sent.hasNoSignal;

  const checkNext = useEffectEvent(() => unchecked && apply(checkDraftPhoto(owner, unchecked, sites)));
  useEffect(() => void checkNext(), [unchecked?.id]);
  const firstPhotoId = draft?.photos[0]?.id;
  const locate = useEffectEvent(
    () => draft && wantsPhonePosition(draft) && apply(suggestSiteFromGps(owner, sites)),
  );
  useEffect(() => void locate(), [firstPhotoId]);
  useEffect(() => {
    // Service workers need HTTPS. Without one, the page needs a signal to open.
    navigator.serviceWorker
      ?.register("/phone-offline.js", { scope: "/phone" })
      // A link within the app opens this page with no request that the worker could cache.
      .then(({ active }) => active?.postMessage("opened"))
      .catch(() => undefined);
  }, []);

  return (
    <main className={classes.screen}>
      <Group className={classes.header} justify="space-between" wrap="nowrap">
        <Logo />
        {isOffline ? (
          <Badge color="yellow" size="lg" role="status" leftSection={<IconWifiOff size={14} aria-hidden />}>
            No signal
          </Badge>
        ) : sender.hasAccount ? (
          <Anchor href="/">Home</Anchor>
        ) : (
          <Anchor href="/phone/join" c="dimmed" underline="always" truncate>
            Not {sender.name}?
          </Anchor>
        )}
      </Group>
      {sent.isSignedOut && (
        <Alert color="red" m="md" mb={0} title="Nothing can be sent just now" icon={<IconLock aria-hidden />}>
          {sender.hasAccount ? (
            <Anchor href="/sign-in?next=/phone" inherit underline="always">
              Sign in again.
            </Anchor>
          ) : (
            <>
              This phone was removed, or its QR code was withdrawn or put on hold. Ask the office for a QR
              code that works, and scan it or{" "}
              <Anchor href="/phone/join" inherit underline="always">
                type its code
              </Anchor>
              .
            </>
          )}{" "}
          Your photos stay on this phone until then.
        </Alert>
      )}
      {outbox.fault && (
        <Box m="md" mb={0}>
          <ErrorAlert error={outbox.fault} />
        </Box>
      )}
      {poorPhoto ? (
        <RetakePrompt photo={poorPhoto} outbox={outbox} />
      ) : draft ? (
        <DraftEditor key={draft.key} draft={draft} sites={sites} homeSiteId={sender.siteId} outbox={outbox} />
      ) : (
        <Home sent={sent} outbox={outbox} ownSites={ownSites} isOffline={isOffline} />
      )}
    </main>
  );
}
