import { Grid } from "@mantine/core";
import type { ReactNode } from "react";
import type { PartyChoices } from "../components/choices";
import { ChoiceField, DateField, FieldRow, DecimalField, TextField } from "../components/fields";

export function HeadingFields({ suppliers, sites, columns }: PartyChoices & { columns?: number }): ReactNode {
  return (
    <FieldRow columns={columns}>
      <TextField name="number" label="Order number" data-autofocus />
      <ChoiceField name="supplierId" label="Supplier" choices={suppliers} none="Choose one" />
      <ChoiceField name="siteId" label="Site" choices={sites} none="No site" />
      <DateField name="date" label="Order date" />
      <TextField name="currency" label="Currency" />
    </FieldRow>
  );
}

/** `path` is the line's prefix in the form's values, such as "lines.0.". */
export function LineFields({ path = "", priced }: { path?: string; priced: boolean }): ReactNode {
  const narrow = { base: 6, sm: priced ? 3 : 4 };
  return (
    <Grid gap="sm">
      <Grid.Col span={{ base: 12, sm: priced ? 9 : 8 }}>
        <TextField name={`${path}description`} label="Description" data-autofocus />
      </Grid.Col>
      <Grid.Col span={narrow}>
        <TextField name={`${path}itemCode`} label="Item code" />
      </Grid.Col>
      <Grid.Col span={narrow}>
        <DecimalField name={`${path}ordered`} label="Quantity" placeholder="None for a call-off" />
      </Grid.Col>
      <Grid.Col span={narrow}>
        <TextField name={`${path}unit`} label="Unit" />
      </Grid.Col>
      {priced && (
        <Grid.Col span={narrow}>
          <DecimalField name={`${path}unitPrice`} label="Unit price" placeholder="Without VAT" />
        </Grid.Col>
      )}
      <Grid.Col span={narrow}>
        <TextField name={`${path}account`} label="Nominal account" placeholder="The supplier's" />
      </Grid.Col>
      <Grid.Col span={narrow}>
        <TextField name={`${path}costCode`} label="Cost code" placeholder="The supplier's" />
      </Grid.Col>
    </Grid>
  );
}
