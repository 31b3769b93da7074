import { Combobox, Input, Text, useCombobox, type ElementProps, type InputProps } from "@mantine/core";
import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactNode } from "react";
import { referenceKey } from "@/lib/ledger/pure";
import type { PageRegion, PickerOption } from "@/lib/queries";
import { useDesk, useCommitBeforePost } from "../state/context";
import { focusStopProps } from "../state/focus-navigator";
import type { PickedText } from "../viewer/pick-words";
import classes from "./fields.module.css";
import type { Format } from "./formats";

const MAX_SHOWN = 30;

/** An action at the foot of the list, such as "Add a new supplier". */
export interface ExtraOption {
  label: string;
  run(): void;
}

interface Props extends InputProps, ElementProps<"input", "value" | "onChange" | "name" | "size"> {
  name: string;
  /** The label of the selected option. */
  value: string | null;
  /** Called only while the list is open. Returns undefined while the options are loading. */
  choices(): PickerOption[] | undefined;
  extraOptions?(search: string): ExtraOption[];
  /** The finding's message, repeated at the top of the list because the open list covers the finding. */
  question?: string;
  take?: Format["take"];
  region?: PageRegion | null;
  isFocusStop?: boolean;
  onPick(value: string): void;
  onConfirm?(): void;
}

function matching(choices: PickerOption[], search: string): PickerOption[] {
  const wanted = search.split(/\s+/).map(referenceKey).filter(Boolean);
  const has = (text: string): boolean => wanted.every((word) => referenceKey(text).includes(word));
  const rank = ({ label, hint, keywords }: PickerOption): number =>
    referenceKey(label) === referenceKey(search)
      ? 0
      : has(label)
        ? 1
        : has(`${label} ${hint ?? ""} ${keywords ?? ""}`)
          ? 2
          : 3;
  return [0, 1, 2].flatMap((level) => choices.filter((choice) => rank(choice) === level)).slice(0, MAX_SHOWN);
}

/**
 * A combobox. No option is highlighted until the clerk types or presses an arrow, so a stray Enter picks
 * nothing.
 */
export function Picker(props: Props): ReactNode {
  const {
    name,
    value,
    choices,
    extraOptions,
    question,
    take,
    region,
    isFocusStop,
    onPick,
    onConfirm,
    ...input
  } = props;
  const { focusNav, activeField } = useDesk();
  const element = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const listId = useId();
  const [search, setSearch] = useState<string | null>(null);
  const combobox = useCombobox({ onDropdownClose: () => combobox.resetSelectedOption() });
  const { dropdownOpened, selectFirstOption } = combobox;

  const all = dropdownOpened ? choices() : [];
  const shown = matching(all ?? [], search ?? "");
  const extras = (dropdownOpened && all && extraOptions?.(search?.trim() ?? "")) || [];
  const firstValue = shown[0]?.value;
  useEffect(() => {
    if (search && firstValue) selectFirstOption();
  }, [search, firstValue, selectFirstOption]);

  const hasChoices = Boolean(all);
  useEffect(() => void list.current?.scrollIntoView({ block: "nearest" }), [dropdownOpened, hasChoices]);

  useCommitBeforePost(() => !search, Boolean(search));

  function type(text: string): void {
    setSearch(text);
    combobox.openDropdown();
    combobox.resetSelectedOption();
  }

  function close(): void {
    setSearch(null);
    combobox.closeDropdown();
  }

  function submit(picked: string): void {
    close();
    const offer = extras.find(({ label }) => label === picked);
    if (offer) offer.run();
    else onPick(picked);
  }

  function fill(picked: PickedText): void {
    element.current?.focus();
    type(take?.(picked) ?? picked.phrase);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape" && dropdownOpened) setSearch(null);
    if (event.key !== "Enter" || event.ctrlKey || event.metaKey) return;
    if (dropdownOpened && combobox.getSelectedOptionIndex() >= 0) return;
    event.preventDefault();
    // The search matches no option, so highlight the first extra action.
    if (search) return void setTimeout(selectFirstOption);
    onConfirm?.();
    focusNav.next();
  }

  // The list is rendered inline under its field. A floating one could flip upwards and cover the note's other
  // fields.
  return (
    <Combobox store={combobox} onOptionSubmit={submit} readOnly={input.readOnly}>
      <div className={classes.picker}>
        <Combobox.EventsTarget
          ref={element}
          withExpandedAttribute
          aria-expanded={dropdownOpened}
          aria-controls={dropdownOpened ? listId : undefined}
        >
          <Input
            aria-label={name}
            spellCheck={false}
            classNames={{ input: classes.input }}
            value={search ?? value ?? ""}
            rightSection={input.readOnly ? null : <Combobox.Chevron />}
            rightSectionPointerEvents="none"
            onChange={(event) => type(event.currentTarget.value)}
            onClick={() => input.readOnly || combobox.openDropdown()}
            onFocus={(event) => {
              event.currentTarget.select();
              if (question) combobox.openDropdown();
              activeField.set({ region, field: input.readOnly ? undefined : { label: name, fill } });
            }}
            onBlur={close}
            onKeyDown={onKeyDown}
            {...focusStopProps(isFocusStop)}
            {...input}
          />
        </Combobox.EventsTarget>
        {dropdownOpened && (
          <div ref={list} className={classes.list}>
            {question && <div className={classes.question}>{question}</div>}
            <Combobox.Options id={listId} aria-label={name} className={classes.options}>
              {shown.map((choice) => (
                <Combobox.Option key={choice.value} value={choice.value} className={classes.option}>
                  <span>{choice.label}</span>
                  <Text span size="xs" className={classes.hint}>
                    {choice.hint}
                  </Text>
                </Combobox.Option>
              ))}
              {shown.length === 0 && (
                <Combobox.Option value="" disabled>
                  {all ? "Nothing on file matches" : "Loading…"}
                </Combobox.Option>
              )}
              <div className={classes.extraOptions} role="group">
                {extras.map(({ label }) => (
                  <Combobox.Option key={label} value={label}>
                    {label}
                  </Combobox.Option>
                ))}
              </div>
            </Combobox.Options>
          </div>
        )}
      </div>
    </Combobox>
  );
}
