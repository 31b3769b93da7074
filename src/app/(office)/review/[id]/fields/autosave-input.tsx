import { Button, TextInput, type TextInputProps } from "@mantine/core";
import {
  memo,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type ChangeEvent,
  type FocusEvent,
  type KeyboardEvent,
  type ReactNode,
} from "react";
import type { EditPath, EditValue } from "@/app/(office)/review/[id]/state/pending-edits";
import type { PageRegion } from "@/lib/queries";
import { useDesk, useCommitBeforePost } from "../state/context";
import { focusStopProps } from "../state/focus-navigator";
import { useStableHandler } from "../state/use-stable-handler";
import type { PickedText } from "../viewer/pick-words";
import { words, type Format, type ParseError } from "./formats";
import classes from "./fields.module.css";

const SAVE_AFTER_PAUSE_MS = 1200;
const CLASS_NAMES = { input: classes.input, error: classes.problem };
const ERROR_PROPS = { role: "alert" };

/** An edit renders every field twice, and Mantine's input is most of a field's cost. */
const MemoisedInput = memo(TextInput);

interface Props extends Omit<TextInputProps, "value" | "onChange" | "name"> {
  /** The field's name, for screen readers and for the hint above the page image. */
  name: string;
  spot: EditPath;
  value: string | null;
  format: Format;
  region?: PageRegion | null;
  isFocusStop?: boolean;
  /** For an input that holds a part of its field: the whole field, with this part changed. */
  toWhole?(part: string | null): EditValue;
  /** Called on Enter when nothing was typed. Returns true if it moved the focus itself. */
  onConfirm?(): boolean;
}

interface TypedText {
  text: string;
  isPrinted?: boolean;
  isSaved?: boolean;
}

/**
 * An input that saves after a pause in typing. Text that does not parse stays in the input, with the error
 * beside it.
 */
export function AutosaveInput({
  name,
  spot,
  value,
  format,
  region,
  isFocusStop,
  toWhole,
  onConfirm,
  ...input
}: Props): ReactNode {
  const { session, focusNav, activeField } = useDesk();
  const element = useRef<HTMLInputElement>(null);
  const [entry, setEntry] = useState<TypedText | null>(() => {
    const text = session.textAt(spot);
    return text === undefined ? null : { text, isPrinted: true };
  });
  const [problem, setProblem] = useState<ParseError | null>(null);

  function parse({ text, isPrinted = false }: TypedText): { value: EditValue } | ParseError {
    return text.trim() ? format.parse(text.trim(), isPrinted) : { value: format.whenEmpty };
  }

  const save = (parsed: EditValue): void =>
    session.change([spot, toWhole ? toWhole((parsed as string | null) ?? null) : parsed]);

  function commit(typed: TypedText | null): boolean {
    if (typed && !typed.isSaved) {
      const parsed = parse(typed);
      setProblem("problem" in parsed ? parsed : null);
      if ("problem" in parsed) return false;
      save(parsed.value);
    }
    setEntry(null);
    return true;
  }

  function type(typed: TypedText): void {
    setEntry(typed);
    setProblem(null);
    session.saveRawText(spot, typed.text);
  }

  const onPause = useEffectEvent((typed: TypedText) => {
    if (document.activeElement !== element.current) return void commit(typed);
    const parsed = parse(typed);
    if (!typed.text.trim() || "problem" in parsed) return;
    save(parsed.value);
    setEntry({ ...typed, isSaved: true });
  });
  useEffect(() => {
    if (!entry || entry.isSaved) return;
    const timer = setTimeout(() => onPause(entry), SAVE_AFTER_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [entry]);

  useCommitBeforePost(
    () => {
      if (input.readOnly || commit(entry)) return true;
      element.current?.focus();
      return false;
    },
    Boolean(entry && "problem" in parse(entry)),
  );

  function fill(picked: PickedText, extend: boolean): void {
    const text = extend ? `${element.current?.value ?? ""} ${picked.word}`.trim() : format.take(picked);
    element.current?.focus();
    type({ text, isPrinted: true });
    if (commit({ text, isPrinted: true })) focusNav.release();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape" && entry) {
      event.stopPropagation();
      session.saveRawText(spot, undefined);
      setEntry(null);
      setProblem(null);
    }
    if (event.key !== "Enter" || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (entry ? commit(entry) : !onConfirm?.()) focusNav.next();
  }

  const choose = (reading: string): void => {
    setEntry(null);
    setProblem(null);
    save(reading);
    focusNav.next(element.current);
  };
  const error = problem && (
    <>
      {problem.problem}
      {problem.readings?.map((reading) => (
        <Button key={reading} size="compact-xs" variant="default" ml={6} onClick={() => choose(reading)}>
          {format.show(reading)}
        </Button>
      ))}
    </>
  );

  const handlers = {
    onChange: useStableHandler((event: ChangeEvent<HTMLInputElement>) =>
      type({ text: event.currentTarget.value }),
    ),
    onFocus: useStableHandler((event: FocusEvent<HTMLInputElement>) => {
      if (!entry) event.currentTarget.select();
      activeField.set({ region, field: input.readOnly ? undefined : { label: name, fill } });
    }),
    onBlur: useStableHandler(() => commit(entry)),
    onKeyDown: useStableHandler(onKeyDown),
  };

  return (
    <MemoisedInput
      ref={element}
      aria-label={name}
      autoComplete="off"
      spellCheck={false}
      classNames={CLASS_NAMES}
      value={entry?.text ?? (value === null ? "" : format.show(value))}
      error={error}
      errorProps={ERROR_PROPS}
      data-prose={format === words || undefined}
      {...handlers}
      {...focusStopProps(isFocusStop)}
      {...input}
    />
  );
}
