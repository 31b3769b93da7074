"use client";

import { Anchor, Button, Group, Stack, Title } from "@mantine/core";
import { IconArrowLeft, IconDownload, IconKeyboard } from "@tabler/icons-react";
import { useRouter } from "next/navigation";
import { useEffect, useState, type ReactNode } from "react";
import { Link } from "@/app/components/link";
import type { PageImage } from "@/lib/queries";
import { KeysDialog, type KeyList } from "../../../review/[id]/dialogs/keys-dialog";
import { IconButton } from "../../../review/[id]/icon-button";
import { LINE_KEYS, pressShortcut, resumeAtHeldLine } from "../../../review/[id]/invoice/line-keys";
import { Observable } from "../../../review/[id]/state/observable";
import { useDeskKeys } from "../../../review/[id]/state/use-desk-keys";
import { useQueuePosition } from "../../../review/[id]/state/use-queue-position";
import { ActiveFieldContext, type ActiveField } from "../../../review/[id]/viewer/active-field";
import { Viewer } from "../../../review/[id]/viewer/viewer";
import { OpenBy } from "../../../review/queue-table";
import classes from "../../../review/[id]/desk.module.css";

/** Each presses the control that has it as its `data-shortcut`. */
const SHORTCUTS = {
  c: "Code and pass the charge that you are on.",
  x: "Tick that charge.",
  t: "Code and pass the ticked charges together, or all if none is ticked.",
  o: "Choose the line's notes.",
  l: "Choose the line of its note.",
  m: "Correct its note numbers.",
  a: "Accept the line, as an administrator.",
  d: "Dismiss the line, as an administrator.",
  u: "Undo: put the line on hold again.",
  s: "Write the query for the supplier.",
  r: "Enter a credit note.",
  v: "Enter or correct the VAT and the due date.",
  n: "Go to the next invoice with lines on hold.",
};

const KEYS: KeyList = [
  [["↓"], "Go to the next line, and with ↑ to the one before."],
  [["H"], "Go to the next line on hold."],
  ...Object.entries(SHORTCUTS).map(([letter, does]): KeyList[number] => [[letter.toUpperCase()], does]),
  [["Q"], "Go to the review queue."],
  [["?"], "Show these shortcuts."],
];

interface Props {
  invoiceId: string;
  title: string;
  supplier: string;
  candidateId: string | null;
  pageImages: PageImage[];
  /** Changes whenever a line is put on hold or released. */
  holds: string;
  nextHeldId: string | null;
  children: ReactNode;
}

/** The review desk's layout and keys, for an invoice that is entered. */
export function EnteredDesk(props: Props): ReactNode {
  const { invoiceId, title, supplier, candidateId, pageImages, holds, nextHeldId, children } = props;
  const router = useRouter();
  const [activeField] = useState(() => new Observable<ActiveField>({}));
  const [showsKeys, setShowsKeys] = useState(false);
  const presence = useQueuePosition(invoiceId);
  useDeskKeys({
    ...LINE_KEYS,
    ...Object.fromEntries(Object.keys(SHORTCUTS).map((letter) => [letter, () => pressShortcut(letter)])),
    q: () => router.push("/review"),
    "?": () => setShowsKeys(true),
  });
  useEffect(() => {
    if (!document.querySelector("[data-dialog-open]")) resumeAtHeldLine();
  }, [holds]);

  return (
    <ActiveFieldContext value={activeField}>
      <div
        className={classes.desk}
        data-invoice={invoiceId}
        data-no-pages={pageImages.length === 0 || undefined}
      >
        <div className={classes.top}>
          <Anchor component={Link} href="/invoices" size="sm" className={classes.back}>
            <IconArrowLeft size={16} aria-hidden /> Invoices
          </Anchor>
          <Title order={1} className={classes.title}>
            {title} <span>{supplier}</span>
          </Title>
          <OpenBy names={presence?.openBy ?? []} />
          <Group gap={6} ml="auto" wrap="nowrap">
            {nextHeldId && (
              <Button
                component={Link}
                href={`/invoices/${nextHeldId}`}
                variant="default"
                size="xs"
                data-shortcut="n"
              >
                Next invoice on hold
              </Button>
            )}
            <IconButton label="Keyboard shortcuts" shortcut="?" onClick={() => setShowsKeys(true)}>
              <IconKeyboard size={16} />
            </IconButton>
          </Group>
        </div>
        {pageImages.length > 0 && (
          <Viewer name="The original" caption="The original" pageImages={pageImages}>
            <Button
              component="a"
              href={`/api/notes/${candidateId}/document`}
              download
              size="compact-sm"
              h={28}
              fw={500}
              variant="default"
              leftSection={<IconDownload size={16} aria-hidden />}
            >
              Download
            </Button>
          </Viewer>
        )}
        <div className={classes.panel}>
          <Stack className={classes.form} gap="md">
            {children}
          </Stack>
        </div>
      </div>
      {showsKeys && <KeysDialog keyList={KEYS} onClose={() => setShowsKeys(false)} />}
    </ActiveFieldContext>
  );
}
