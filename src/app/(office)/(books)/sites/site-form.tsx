"use client";

import type { ReactNode } from "react";
import type { SiteDetails } from "@/lib/ledger";
import { DecimalField, FieldRow, TagsField, TextField } from "../components/fields";
import { LedgerForm } from "../components/ledger-form";

/** Text that is not a number is sent as typed, so that the server's error appears beside the field. */
function degrees(typed: string | number | null): string | number | null {
  if (String(typed ?? "").trim() === "") return null;
  return Number.isFinite(Number(typed)) ? Number(typed) : typed;
}

export function SiteForm({ site }: { site?: SiteDetails }): ReactNode {
  return (
    <LedgerForm
      route="sites"
      initial={site ?? { code: "", name: "", aliases: [], latitude: null, longitude: null }}
      seen={site}
      toBody={(typed) => ({
        ...typed,
        latitude: degrees(typed.latitude),
        longitude: degrees(typed.longitude),
      })}
      submitLabel="Save"
      done="The site is saved."
    >
      <TextField name="name" label="Name" data-autofocus />
      <TagsField name="aliases" label="Other names" description="Names or codes that your orders give it." />
      <TextField name="address" label="Address" />
      <FieldRow>
        <TextField name="code" label="Code" description="Its job number, as orders give it." />
        <TextField
          name="department"
          label="Department"
          description="Sage's number, or Xero's tracking option."
        />
        <TextField name="latitude" label="Latitude" description="Lets a phone suggest this site." />
        <TextField name="longitude" label="Longitude" description="Such as -1.549." />
        <DecimalField
          name="unorderedLimit"
          label="Limit with no order"
          description="A note that is billed above this needs approval."
          placeholder="The firm's"
        />
      </FieldRow>
    </LedgerForm>
  );
}
