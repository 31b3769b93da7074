"use client";

import { ActionIcon, Button, Group, Menu, Modal, Text } from "@mantine/core";
import { IconDots } from "@tabler/icons-react";
import { useRef, useState, type ReactNode } from "react";
import { CloseContext } from "./ledger-form";

export interface DialogAction {
  label: string;
  /** The dialog's title. It defaults to the label. */
  title?: string;
  /** Shown above the form, to say what submitting it will do. */
  explanation?: ReactNode;
  form: ReactNode;
  /** `primary` and `button` are shown as buttons. Other actions go in the overflow menu. */
  as?: "primary" | "button";
  wide?: boolean;
  /** The letter that opens it at a desk. */
  shortcut?: string;
}

interface Props {
  /** In a table's row, what the actions apply to, such as "line 2". It goes into their accessible names. */
  of?: string;
  actions: (DialogAction | false)[];
  /** The label of the action whose dialog starts open. */
  open?: string;
}

/** Buttons and a menu, each of which opens a form in a dialog. */
export function DialogActions({ of, actions, open }: Props): ReactNode {
  const [dialog, setDialog] = useState({ label: open, opened: !!open });
  const all = actions.filter((action) => action !== false);
  const listed = all.filter((action) => !action.as);
  const chosen = all.find(({ label }) => label === dialog.label);
  const opener = useRef<HTMLElement>(null);
  function show(label: string): void {
    opener.current = document.activeElement as HTMLElement;
    setDialog({ label, opened: true });
  }
  const close = (): void => setDialog({ ...dialog, opened: false });
  /** Unless the page has put the focus somewhere else by now. */
  function returnFocus(): void {
    const focused = document.activeElement;
    if (focused === document.body || focused?.closest("[role=dialog]:not([data-dialog-open] *)"))
      opener.current?.focus();
  }
  if (all.length === 0) return null;

  return (
    <Group gap="xs" justify={of && "flex-end"} wrap={of ? "nowrap" : "wrap"}>
      {all
        .filter((action) => action.as)
        .map(({ label, as }) => (
          <Button
            key={label}
            variant={as === "primary" ? "filled" : "default"}
            size={of ? "xs" : "sm"}
            flex="none"
            aria-label={of && `${label}: ${of}`}
            onClick={() => show(label)}
          >
            {label}
          </Button>
        ))}
      {all.map(
        ({ label, shortcut }) =>
          shortcut && (
            <button key={label} type="button" hidden data-shortcut={shortcut} onClick={() => show(label)} />
          ),
      )}
      {listed.length > 0 && (
        <Menu position="bottom-end" shadow="md">
          <Menu.Target>
            <ActionIcon
              variant="default"
              size={of ? "input-xs" : "input-sm"}
              aria-label={of ? `More for ${of}` : "More"}
            >
              <IconDots size={16} aria-hidden />
            </ActionIcon>
          </Menu.Target>
          <Menu.Dropdown>
            {listed.map(({ label }) => (
              <Menu.Item key={label} onClick={() => show(label)}>
                {label}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
      )}
      {chosen && (
        <Modal
          opened={dialog.opened}
          onClose={close}
          title={chosen.title ?? chosen.label}
          size={chosen.wide ? "50rem" : "32rem"}
          closeOnClickOutside={false}
          returnFocus={false}
          data-dialog-open={dialog.opened || undefined}
          onExitTransitionEnd={returnFocus}
        >
          {chosen.explanation && (
            <Text component="div" size="sm" c="dimmed" mb="md">
              {chosen.explanation}
            </Text>
          )}
          <CloseContext value={close}>{chosen.form}</CloseContext>
        </Modal>
      )}
    </Group>
  );
}
