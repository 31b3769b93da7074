"use client";

import type { ReactNode } from "react";
import type { Lesson } from "@/lib/dn-pipeline";
import { askConversion } from "@/lib/ledger/pure";
import { DialogActions } from "../(books)/components/dialog-actions";
import { CheckField, DecimalField, FieldRow, TextField } from "../(books)/components/fields";
import { LedgerForm } from "../(books)/components/ledger-form";

function fieldsOf(lesson: Lesson): ReactNode {
  switch (lesson.kind) {
    case "extra":
      return (
        <FieldRow>
          <DecimalField name="unitPrice" label="Unit price" unit={lesson.currency} data-autofocus />
          <DecimalField name="maxQuantity" label="Most on one note" />
        </FieldRow>
      );
    case "unit":
      return (
        <DecimalField
          name="countsAs"
          label={askConversion(lesson.unit, lesson.orderUnit)}
          description="Type “load” if the order counts each delivery as one."
          data-autofocus
        />
      );
    case "label":
      return <TextField name="label" label="Label, as it is printed" data-autofocus />;
    case "day_order":
      return <CheckField name="dayFirst" label="The day comes before the month" data-autofocus />;
    default:
      return null;
  }
}

/** A button to edit a lesson, where it has a value to change. `sentence` is the lesson in words. */
export function EditLesson({
  id,
  lesson,
  sentence,
}: {
  id: string;
  lesson: Lesson;
  sentence: string;
}): ReactNode {
  const fields = fieldsOf(lesson);
  if (!fields) return null;
  const form = (
    <LedgerForm
      route="lessons"
      initial={{ ...lesson, id }}
      seen={lesson}
      submitLabel="Save"
      done="The rule is changed."
    >
      {fields}
    </LedgerForm>
  );
  const explanation = `${sentence} A change applies to notes that are waiting for review, and to later ones. Posted notes stay as they are.`;
  return (
    <DialogActions
      of={sentence}
      actions={[{ label: "Edit", title: "Edit the rule", as: "button", explanation, form }]}
    />
  );
}
