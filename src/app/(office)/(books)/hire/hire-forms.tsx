"use client";

import type { ReactNode } from "react";
import type { HireRow, HireTerms } from "@/lib/ledger";
import { choicesOf, type Choice } from "../components/choices";
import {
  CheckField,
  ChoiceField,
  DateField,
  DecimalField,
  FieldList,
  FieldRow,
  ReasonField,
  TextField,
} from "../components/fields";
import { LedgerForm } from "../components/ledger-form";
import { WEEKDAYS } from "./weekdays";

export type SeenLine = Pick<HireRow, "noteId" | "line" | "version">;

const PerField = (): ReactNode => (
  <ChoiceField
    name="per"
    label="The order’s price is for"
    none="What the order says"
    choices={choicesOf({ week: "A week", day: "A day", month: "A month", hour: "An hour" })}
  />
);

/** Each of `orderLines` has the value "order id/line". */
export function OnHireForm({ orderLines }: { orderLines: Choice[] }): ReactNode {
  return (
    <LedgerForm
      route="hire/on"
      initial={{
        chosen: orderLines[0]?.value ?? "",
        number: "",
        code: "",
        from: "",
        items: "1",
        per: "",
        reason: "",
      }}
      toBody={({ chosen, ...rest }) => {
        const [orderId, orderLine] = chosen.split("/");
        return { ...rest, orderId, orderLine: Number(orderLine) };
      }}
      submitLabel="Put it on hire"
      done="It is on hire."
    >
      <ChoiceField
        name="chosen"
        label="Order line"
        choices={orderLines}
        description="If it is not listed, search this page for its order first."
        data-autofocus
      />
      <FieldRow>
        <DateField name="from" label="First day" />
        <DecimalField name="items" label="How many" />
        <TextField name="number" label="Reference" description="The on-hire note’s number, if you know it." />
        <TextField name="code" label="Fleet number" />
        <PerField />
      </FieldRow>
      <ReasonField />
    </LedgerForm>
  );
}

export function OffHireForm({ seen, day, items }: { seen: SeenLine; day: string; items: string }): ReactNode {
  return (
    <LedgerForm
      route="hire/off"
      initial={{ ...seen, day, items, reason: "" }}
      submitLabel="Off-hire it"
      done="It is off-hired."
    >
      <FieldRow>
        <DateField name="day" label="Last day" description="This day is charged." data-autofocus />
        <DecimalField name="items" label="How many" />
      </FieldRow>
      <ReasonField />
    </LedgerForm>
  );
}

export function CorrectionForm({
  hire,
}: {
  hire: SeenLine & Pick<HireRow, "from" | "items" | "returns">;
}): ReactNode {
  return (
    <LedgerForm
      route="hire/correction"
      initial={{ ...hire, per: "", reason: "" }}
      submitLabel="Correct it"
      done="The hire is corrected."
    >
      <FieldRow>
        <DateField name="from" label="First day" data-autofocus />
        <DecimalField name="items" label="How many went on hire" />
      </FieldRow>
      {hire.returns.map((_, at) => (
        <FieldRow key={at}>
          <DateField name={`returns.${at}.day`} label={`Last day of off-hire ${at + 1}`} />
          <DecimalField
            name={`returns.${at}.items`}
            label={`How many in off-hire ${at + 1}`}
            description="0 undoes it."
          />
        </FieldRow>
      ))}
      <PerField />
      <ReasonField />
    </LedgerForm>
  );
}

interface FiledProps {
  seen: SeenLine;
  as: "on_hire" | "off_hire";
  day: string;
  items: string;
}

export function FiledForm({ seen, ...initial }: FiledProps): ReactNode {
  const isOn = initial.as === "on_hire";
  return (
    <LedgerForm
      route="hire/filed"
      initial={{ ...seen, ...initial, per: "", reason: "" }}
      submitLabel={isOn ? "Put it on hire" : "Off-hire it"}
      done="It is in the register."
    >
      <FieldRow>
        <DateField name="day" label={isOn ? "First day" : "Last day"} data-autofocus />
        <DecimalField name="items" label="How many" />
        {isOn && <PerField />}
      </FieldRow>
      <ReasonField />
    </LedgerForm>
  );
}

export function TermsForm({ supplierId, terms }: { supplierId: string; terms: HireTerms }): ReactNode {
  return (
    <LedgerForm
      route="hire/terms"
      initial={{
        charged: WEEKDAYS.map(({ day }) => terms.weekdays.includes(day)),
        holidays: terms.holidays.map((day) => ({ day })),
        minimumDays: String(terms.minimumDays),
      }}
      seen={terms}
      toBody={({ charged, holidays, minimumDays }) => ({
        supplierId,
        weekdays: WEEKDAYS.filter((_, at) => charged[at]).map(({ day }) => day),
        holidays: holidays.map(({ day }) => day).filter(Boolean),
        minimumDays: Number(minimumDays),
      })}
      submitLabel="Save"
      done="The terms are saved."
    >
      <div role="group" aria-label="Days that are charged">
        <FieldRow columns={4}>
          {WEEKDAYS.map(({ name }, at) => (
            <CheckField key={name} name={`charged.${at}`} label={name} />
          ))}
        </FieldRow>
      </div>
      <TextField
        name="minimumDays"
        label="Minimum period"
        description="In charged days, or 0 for none."
        inputMode="numeric"
      />
      <FieldList
        name="holidays"
        noun="holiday"
        addLabel="Add a holiday that is not charged"
        blank={{ day: "" }}
      >
        {(path, at) => <DateField name={`${path}.day`} label={`Holiday ${at + 1}`} />}
      </FieldList>
    </LedgerForm>
  );
}
