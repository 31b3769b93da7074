import { MultiSelect, Radio, Stack, TextInput } from "@mantine/core";
import { useState, type ReactNode } from "react";
import { Form } from "@/app/components/form";
import { useAction } from "@/app/http/use-action";
import type { UserSummary } from "@/lib/people";
import { ROLES, type Role } from "@/lib/people/pure";

export type SiteChoice = { value: string; label: string };

const ROLE_DESCRIPTIONS: Record<Role, string> = {
  clerk: "Reviews and posts notes, and keeps the orders and invoices.",
  approver: "Approves the invoices of the jobs that name them under Sites, and sees only those jobs.",
  site: "Sends notes, and sees their own sites' notes without prices.",
  administrator: "All that a clerk does, and people and settings too.",
};

interface Props {
  user?: UserSummary;
  sites: SiteChoice[];
  save(details: Record<string, unknown>): Promise<unknown>;
}

export function UserForm({ user, sites, save }: Props): ReactNode {
  const action = useAction();
  const [role, setRole] = useState<string>(user?.role ?? "clerk");
  const [siteIds, setSiteIds] = useState(user?.siteIds ?? []);
  return (
    <Form
      action={action}
      send={(values) => save({ ...values, role, siteIds })}
      submitLabel={user ? "Save" : "Make the invitation"}
    >
      <TextInput
        name="name"
        label="Name"
        defaultValue={user?.name}
        autoComplete="off"
        data-autofocus
        error={action.fields.name}
      />
      <TextInput
        name="email"
        type="email"
        label="E-mail address"
        description="To sign in with, and for any daily summary. goodsin sends no invitation."
        defaultValue={user?.email}
        autoComplete="off"
        error={action.fields.email}
      />
      <Radio.Group label="Role" value={role} onChange={setRole}>
        <Stack gap="xs" mt={6}>
          {Object.entries(ROLE_DESCRIPTIONS).map(([value, duty]) => (
            <Radio key={value} value={value} label={ROLES[value as Role]} description={duty} />
          ))}
        </Stack>
      </Radio.Group>
      {role === "site" && (
        <MultiSelect
          label="Sites"
          data={sites}
          value={siteIds}
          onChange={setSiteIds}
          searchable
          hidePickedOptions
          nothingFoundMessage={sites.length ? "No other site" : "Add a site first, under Sites."}
          error={action.fields.siteIds}
        />
      )}
    </Form>
  );
}
