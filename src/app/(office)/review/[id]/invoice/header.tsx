import { Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { isOpen, type InvoiceHeader } from "@/lib/dn-pipeline/pure";
import { INVOICE_TYPES, type BankDetails } from "@/lib/ledger/pure";
import { AutosaveInput } from "../fields/autosave-input";
import { bankReference, day, optional, reference, type Format } from "../fields/formats";
import { currencyChoices, DateRows, NumberRow, Row, SupplierRow } from "../fields/header-rows";
import { Picker } from "../fields/picker";
import { useChoices } from "../fields/use-choices";
import { sectionOf, shownFindings } from "../findings/selectors";
import { useDesk, useInvoice } from "../state/context";
import classes from "./invoice.module.css";

const NO_BANK: BankDetails = { sortCode: null, accountNumber: null, iban: null };
const TWO_COLUMNS = { gridColumn: "span 2" };

export function InvoiceHeaderFields({ header }: { header: InvoiceHeader }): ReactNode {
  const { session, focusNav } = useDesk();
  const state = useInvoice();
  const { view, typed } = state;
  const readOnly = !isOpen(view);
  const choices = useChoices();
  const { type = header.type, currency = header.currency, bank = header.bank } = typed;

  const pick = (field: "type" | "currency") => (value: string) => {
    session.change([["note", field], value]);
    focusNav.next();
  };
  const row = (
    field: "dueDate" | "creditedInvoice",
    label: string,
    format: Format,
    placeholder?: string,
  ): ReactNode => (
    <Row label={label}>
      <AutosaveInput
        {...{ readOnly, placeholder }}
        name={label}
        spot={["note", field]}
        format={optional(format)}
        value={typed[field] === undefined ? header[field] : typed[field]}
        region={view.regions[field]}
      />
    </Row>
  );
  const bankInput = (part: keyof BankDetails, label: string): ReactNode => (
    <AutosaveInput
      {...{ readOnly, label }}
      size="xs"
      name={label}
      spot={["note", "bank", part]}
      format={bankReference}
      value={bank?.[part] ?? null}
      region={view.regions.bank}
      style={part === "iban" ? TWO_COLUMNS : undefined}
      toWhole={(value) => ({ ...NO_BANK, ...bank, [part]: value })}
    />
  );

  return (
    <Stack gap={8} component="section" aria-label="Header">
      <SupplierRow choices={choices} />
      <Row label="Type">
        <Picker
          name="Type"
          readOnly={readOnly}
          value={INVOICE_TYPES[type]}
          choices={() => Object.entries(INVOICE_TYPES).map(([value, label]) => ({ value, label }))}
          onPick={pick("type")}
        />
      </Row>
      <NumberRow label="Number" />
      <DateRows />
      {type === "credit_note"
        ? row("creditedInvoice", "For invoice", reference)
        : row("dueDate", "Due date", day, "By the supplier's terms")}
      <Row
        label="Currency"
        findings={shownFindings(state).filter((finding) => sectionOf(finding) === "currency")}
      >
        <Picker
          name="Currency"
          readOnly={readOnly}
          value={currency}
          region={view.regions.currency}
          choices={() => choices && currencyChoices(choices.baseCurrency)}
          onPick={pick("currency")}
        />
      </Row>
      <Row label="Pay to">
        <div className={classes.inputs}>
          {bankInput("sortCode", "Sort code")}
          {bankInput("accountNumber", "Account")}
          {bankInput("iban", "IBAN")}
        </div>
      </Row>
    </Stack>
  );
}
