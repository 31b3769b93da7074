"use client";

import { Alert, Button, Checkbox, Group, Stack } from "@mantine/core";
import { useForm, type UseFormReturnType } from "@mantine/form";
import { useMounted } from "@mantine/hooks";
import { notifications } from "@mantine/notifications";
import { useRouter } from "next/navigation";
import {
  createContext,
  use,
  useCallback,
  useEffect,
  useEffectEvent,
  useState,
  useTransition,
  type FormEvent,
  type KeyboardEvent,
  type ReactNode,
} from "react";
import { mutate } from "swr";
import { ErrorAlert } from "@/app/components/states";
import { showWithdrawnRules } from "@/app/components/withdrawn-rules";
import { api, ApiError } from "@/app/http/api";
import { useAction } from "@/app/http/use-action";
import { formatMessage } from "@/app/components/format";

type Values = Record<string, unknown>;

/**
 * Error codes that mean the ledger changed after the page was rendered. Resending cannot help, so offer a
 * reload.
 */
const OUT_OF_DATE = [
  "note_changed",
  "note_closed",
  "order_changed",
  "edit_conflict",
  "not_held",
  "not_decided",
  "cannot_close",
];

export const FormContext = createContext<UseFormReturnType<Values> | null>(null);
/** Closes the dialog that contains the form. */
export const CloseContext = createContext<(() => void) | null>(null);

interface Props<V, Reply> {
  /** The route to post to, relative to /api/ledger/ unless it starts with a slash. */
  route: string | ((values: V) => string);
  /** The initial values. Later props are ignored, so a note's version stays the one that the user saw. */
  initial: V;
  /** The record that the form edits, as the page has it. Later props are ignored, as for `initial`. */
  seen?: object;
  toBody?(values: V): object;
  /** The sessionStorage key under which the values survive a reload. */
  draftKey?: string;
  submitLabel: string;
  danger?: boolean;
  /** The action cannot be undone, so Enter in a field does not submit it. */
  final?: boolean;
  /** The notification shown after a success. */
  done: string | ((reply: Reply) => string);
  goTo?(reply: Reply): string;
  /** Rendered at the left of the buttons. */
  summary?(values: NoInfer<V>): ReactNode;
  children: ReactNode | ((values: V) => ReactNode);
}

function fieldErrorsOf({ fields, details, message }: ApiError): Record<string, string> {
  const field = (details as { field?: string } | null)?.field;
  return field ? { [field]: formatMessage(message) } : fields;
}

/** The error's messages without the field paths, which mean nothing to a user. */
function withoutFieldPaths({ fields, message }: ApiError): { message: string } {
  return { message: formatMessage([...new Set(Object.values(fields))].join(" ") || message) };
}

const bringIntoView = (node: HTMLElement | null): void => void node?.scrollIntoView({ block: "center" });

function ignoreEnter(event: KeyboardEvent): void {
  if (event.key === "Enter" && !(event.target instanceof HTMLButtonElement)) event.preventDefault();
}

/**
 * A form that posts to a ledger route. An error is shown beside its field if it has one, and the values are
 * kept.
 */
export function LedgerForm<V extends object, Reply = { id: string }>(props: Props<V, Reply>): ReactNode {
  const { route, initial, toBody, draftKey, submitLabel, danger, final, done, goTo, summary, children } =
    props;
  const saveDraft = useCallback(
    (typed: Values) => draftKey && sessionStorage.setItem(draftKey, JSON.stringify(typed)),
    [draftKey],
  );
  const form = useForm<Values>({ initialValues: initial as Values, onValuesChange: saveDraft });
  const values = form.values as V;
  const [seen] = useState(props.seen);
  const action = useAction({ refresh: !goTo });
  const [isLeaving, startTransition] = useTransition();
  const [hasFieldErrors, setHasFieldErrors] = useState(false);
  const [confirmed, setConfirmed] = useState<string>();
  const close = use(CloseContext);
  const router = useRouter();
  // A form in a dialog is never rendered by the server, and its button must be able to take the focus at once.
  const ready = useMounted() || close !== null;
  const busy = action.busy || isLeaving;
  const warning = action.error?.code === "needs_confirming" ? action.error.message : null;
  const isAboutDate = (action.error?.details as { about?: string } | null)?.about === "date";

  const restore = useEffectEvent((draft: string) => form.setValues(JSON.parse(draft)));
  useEffect(() => {
    const draft = draftKey && sessionStorage.getItem(draftKey);
    if (draft) restore(draft);
  }, [draftKey]);

  function showFieldErrors(error: unknown): never {
    const fieldErrors = error instanceof ApiError ? fieldErrorsOf(error) : {};
    const inputs = Object.keys(fieldErrors).map((path) => form.getInputNode(path));
    form.setErrors(fieldErrors);
    setHasFieldErrors(inputs.length > 0 && inputs.every(Boolean));
    inputs.findLast(Boolean)?.focus();
    throw error;
  }

  async function send(): Promise<void> {
    const given = typeof route === "string" ? route : route(values);
    const path = given.startsWith("/") ? given : `/api/ledger/${given}`;
    const body = { ...(toBody?.(values) ?? values), seen, confirmed };
    const reply = await api<Reply>(path, { body }).catch(showFieldErrors);
    if (draftKey) sessionStorage.removeItem(draftKey);
    notifications.show({ message: typeof done === "string" ? done : done(reply) });
    showWithdrawnRules(reply);
    void mutate("/api/waiting");
    close?.();
    if (goTo) startTransition(() => router.push(goTo(reply)));
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!busy) void action.run(send);
  }

  return (
    <FormContext value={form}>
      <form method="post" noValidate onSubmit={submit} onKeyDown={final ? ignoreEnter : undefined}>
        <Stack>
          {typeof children === "function" ? children(values) : children}
          {action.error && !hasFieldErrors && (
            <div ref={bringIntoView}>
              {warning ? (
                <Alert color="orange" title={isAboutDate ? "Check the date" : "Check these figures"}>
                  {formatMessage(warning)}
                  <Checkbox
                    mt="xs"
                    label={isAboutDate ? "The date is right" : "They are right"}
                    checked={confirmed === warning}
                    onChange={({ currentTarget }) =>
                      setConfirmed(currentTarget.checked ? warning : undefined)
                    }
                  />
                </Alert>
              ) : (
                <ErrorAlert error={withoutFieldPaths(action.error)} />
              )}
            </div>
          )}
          <Group justify="flex-end" gap="xs" data-form-buttons>
            {summary?.(values)}
            {close && (
              <Button variant="default" onClick={close}>
                Cancel
              </Button>
            )}
            {OUT_OF_DATE.includes(action.error?.code ?? "") ? (
              <Button key="reload" onClick={() => location.reload()}>
                Show the latest
              </Button>
            ) : (
              <Button
                type="submit"
                color={danger ? "red" : undefined}
                loading={busy}
                disabled={!ready}
                data-autofocus={!children || undefined}
              >
                {submitLabel}
              </Button>
            )}
          </Group>
        </Stack>
      </form>
    </FormContext>
  );
}
