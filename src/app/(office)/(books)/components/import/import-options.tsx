import { Checkbox, Divider, NativeSelect, SimpleGrid, TextInput } from "@mantine/core";
import type { ChangeEvent, ReactNode } from "react";
import { Section } from "@/app/components/page-body";
import type { ImportKind, ImportPreview } from "@/lib/ledger";
import { choicesOf } from "../choices";

/** Import options, named as in the import route's query string. */
export type Options = Record<string, string>;

const COLUMNS = { base: 1, xs: 2, md: 4 };
const AUTO_DETECT = { "": "Work it out" };
const CONVENTIONS = [
  ["decimalMark", "Numbers are written", { ...AUTO_DETECT, ".": "1,234.56", ",": "1.234,56" }],
  [
    "dateOrder",
    "Dates are written",
    { ...AUTO_DETECT, "day-first": "Day first", "month-first": "Month first" },
  ],
] as const;
const DAYS = [
  ["pricesFrom", "Changed prices apply from", "Today, if left empty."],
  [
    "openingDay",
    "Delivered already, up to",
    "The firm's opening day. Give it when you go live, and leave it empty after that.",
  ],
] as const;

interface Props {
  kind: ImportKind;
  preview: ImportPreview;
  options: Options;
  onChange(options: Options): void;
}

/** The form that maps the file's columns to fields, and sets its number and date formats. */
export function ImportOptions({ kind, preview, options, onChange }: Props): ReactNode {
  const { fields, columns, headers, missing, problems, remembered, sample } = preview;

  function choose(name: string, keepsEmpty = false): (event: ChangeEvent<{ value: string }>) => void {
    return ({ currentTarget: { value } }) => {
      const { [name]: before, ...others } = options;
      onChange(value || keepsEmpty ? { ...others, [name]: value } : others);
    };
  }
  const example = (header: string): string | undefined =>
    sample
      .map((row) => row[headers.indexOf(header)])
      .find(Boolean)
      ?.slice(0, 30);
  const headerChoices = headers.map((value) => ({
    value,
    label: example(value) ? `${value} (${example(value)})` : value,
  }));
  const description = remembered
    ? "As you chose for the last file with these columns."
    : "goodsin has picked the columns that it knows by name. Change any that is wrong.";

  return (
    <Section title="How the file is read" description={description}>
      <SimpleGrid cols={COLUMNS} spacing="sm">
        {fields.map(({ field, label }) => {
          const name = `column.${field}`;
          const isMissing = missing.includes(field);
          const unchosen = isMissing ? [{ value: "?", label: "Choose a column", disabled: true }] : [];
          return (
            <NativeSelect
              key={field}
              label={label}
              data={[...unchosen, { value: "", label: "Not in this file" }, ...headerChoices]}
              value={options[name] ?? (isMissing ? "?" : (columns[field] ?? ""))}
              onChange={choose(name, true)}
              error={isMissing}
            />
          );
        })}
      </SimpleGrid>
      <Divider color="gray.2" />
      <SimpleGrid cols={COLUMNS} spacing="sm">
        {CONVENTIONS.map(([name, label, choices]) => (
          <NativeSelect
            key={name}
            label={label}
            data={choicesOf(choices)}
            value={options[name] ?? ""}
            onChange={choose(name)}
            error={problems.some(({ ask }) => ask === name) && "The file does not show this. Choose one."}
          />
        ))}
        {kind === "orders" &&
          DAYS.map(([name, label, help]) => (
            <TextInput
              key={name}
              type="date"
              label={label}
              description={help}
              inputWrapperOrder={["label", "input", "description"]}
              onChange={choose(name)}
            />
          ))}
      </SimpleGrid>
      {(options.confirmDates === "true" || problems.some(({ ask }) => ask === "confirmDates")) && (
        <Checkbox
          label="The dates that look mistyped are right"
          checked={options.confirmDates === "true"}
          onChange={({ currentTarget }) =>
            onChange({ ...options, confirmDates: String(currentTarget.checked) })
          }
        />
      )}
      {kind === "orders" && columns.delivered && (
        <Checkbox
          label="Replace the opening balances on file with this file's delivered quantities"
          description="Only for a file that counts no delivery after the opening day."
          checked={options.replaceOpening === "true"}
          onChange={({ currentTarget }) =>
            onChange({ ...options, replaceOpening: String(currentTarget.checked) })
          }
        />
      )}
    </Section>
  );
}
