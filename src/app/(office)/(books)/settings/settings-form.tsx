"use client";

import type { ReactNode } from "react";
import { Section } from "@/app/components/page-body";
import type { FirmSettings } from "@/lib/ledger";
import { DateField, FieldRow, DecimalField, TagsField, TextField } from "../components/fields";
import { AccountsFields, FirmNamesField, SaveSettingsForm } from "./settings-parts";

function Tolerance({
  name,
  label,
  currency,
}: {
  name: "overDelivery" | "price" | "quantity";
  label: string;
  currency: string;
}): ReactNode {
  return (
    <FieldRow>
      <DecimalField name={`${name}Percent`} label={label} unit="%" />
      <DecimalField
        name={`${name}Cap`}
        label="And worth at most"
        aria-label={`${label}: and worth at most`}
        placeholder="No cap"
        unit={currency}
      />
    </FieldRow>
  );
}

export function SettingsForm({
  settings,
  hasClosed,
}: {
  settings: FirmSettings;
  hasClosed: boolean;
}): ReactNode {
  const currency = settings.baseCurrency;
  const inBaseCurrency = `Amounts are in ${currency}, and other currencies count at their latest rates.`;
  return (
    <SaveSettingsForm settings={settings} submitLabel="Save the settings">
      <Section title="The firm">
        <FieldRow>
          <FirmNamesField />
          <TextField
            name="baseCurrency"
            label="Base currency"
            description={
              hasClosed ? "Fixed, since a month has been closed." : "The journal is in this currency."
            }
            disabled={hasClosed}
          />
          <DateField
            name="openingDay"
            label="Opening day"
            description="The last day that imported opening balances count. Later deliveries come in as notes."
          />
        </FieldRow>
      </Section>
      <Section
        title="Receiving"
        description={`A note outside these limits goes to review. ${inBaseCurrency}`}
      >
        <Tolerance name="overDelivery" currency={currency} label="A delivery may be over the order by" />
        <FieldRow>
          <DecimalField
            name="alwaysReviewAbove"
            label="Always review a note worth more than"
            placeholder="No limit"
            unit={currency}
          />
        </FieldRow>
      </Section>
      <Section
        title="Matching invoices"
        description={`An invoice line outside these limits is held. Rounding is always allowed. ${inBaseCurrency}`}
      >
        <Tolerance name="price" currency={currency} label="A price may differ from the order's by" />
        <Tolerance name="quantity" currency={currency} label="A quantity may be over the delivery by" />
      </Section>
      <Section
        title="Purchases with no order"
        description="A supplier or a site can have a limit of its own."
      >
        <FieldRow>
          <DecimalField
            name="unorderedLimit"
            label="A note needs approval when billed above"
            unit={currency}
          />
          <DecimalField
            name="unorderedPricePercent"
            label="The last price paid may be exceeded by"
            unit="%"
          />
        </FieldRow>
      </Section>
      <Section title="Your accounts">
        <FieldRow>
          <AccountsFields />
          <TextField
            name="xeroTaxRate"
            label="Xero's tax rate"
            description="As your Xero names it. Sage always gets T9."
          />
          <TextField
            name="xeroTrackingName"
            label="Xero's tracking category"
            description="The one whose options are your sites."
          />
        </FieldRow>
      </Section>
      <Section
        title="Exporting invoices"
        description="The tax code for each rate of VAT. RC in front of a rate means the reverse charge."
      >
        <TagsField name="sageTaxCodes" label="Sage's tax codes" placeholder="Such as 20=T1" />
        <TagsField
          name="xeroTaxTypes"
          label="Xero's names for the rates"
          placeholder="Such as 0=Zero Rated Expenses"
        />
      </Section>
    </SaveSettingsForm>
  );
}
