import {
  Checkbox,
  PasswordInput,
  SegmentedControl,
  SimpleGrid,
  Text,
  Textarea,
  TextInput,
} from "@mantine/core";
import { format } from "date-fns/format";
import { useState, type ReactNode } from "react";
import { Form } from "@/app/components/form";
import { api } from "@/app/http/api";
import { useAction } from "@/app/http/use-action";
import { MICROSOFT_AUTHSERV_ID, type MailboxSettings } from "@/lib/channels/pure";

const MICROSOFT_SIGN_IN = "https://login.microsoftonline.com/";

const PROVIDERS = {
  microsoft: { label: "Microsoft 365", host: "outlook.office365.com", stampedBy: MICROSOFT_AUTHSERV_ID },
  google: { label: "Google", host: "imap.gmail.com", stampedBy: "mx.google.com" },
  other: { label: "Another", host: "", stampedBy: "" },
};

type Provider = keyof typeof PROVIDERS;

function providerOf(saved: MailboxSettings | null): Provider {
  if (!saved) return "microsoft";
  const isPreset = ({ host, stampedBy }: (typeof PROVIDERS)[Provider]): boolean =>
    saved.host === host && saved.stampedBy === stampedBy;
  if (isPreset(PROVIDERS.microsoft) && saved.oauth?.tokenUrl.startsWith(MICROSOFT_SIGN_IN))
    return "microsoft";
  return isPreset(PROVIDERS.google) && !saved.oauth ? "google" : "other";
}

export function MailboxForm({
  saved,
  revision,
  onSaved,
}: {
  saved: MailboxSettings | null;
  revision: string;
  onSaved(): void;
}): ReactNode {
  const action = useAction();
  const [seen] = useState({ revision });
  const [provider, setProvider] = useState(providerOf(saved));
  const [wantsOauth, setWantsOauth] = useState(Boolean(saved?.oauth));
  const [isMicrosoft, isOther] = [provider === "microsoft", provider === "other"];
  const usesOauth = isMicrosoft || (isOther && wantsOauth);

  async function save({
    tenant = "",
    tokenUrl,
    clientId,
    scope,
    ...values
  }: Record<string, string>): Promise<void> {
    const microsoft = {
      tokenUrl: `${MICROSOFT_SIGN_IN}${encodeURIComponent(tenant.trim())}/oauth2/v2.0/token`,
      scope: "https://outlook.office365.com/.default",
    };
    const oauth = usesOauth ? { clientId, tokenUrl, scope, ...(isMicrosoft && microsoft) } : null;
    await api("/api/channels/mailbox", {
      method: "PUT",
      body: { ...PROVIDERS[provider], ...values, oauth, seen },
    });
    onSaved();
  }
  const field = (name: string, defaultValue?: string | number): object => ({
    name,
    defaultValue,
    autoComplete: "off",
    error: action.fields[name] ?? action.fields[`oauth.${name}`],
  });
  const secret = (name: string): object => ({
    ...field(name),
    autoComplete: "new-password",
    placeholder: saved ? "Leave it empty to keep it" : undefined,
  });
  const tenant = saved?.oauth?.tokenUrl.startsWith(MICROSOFT_SIGN_IN)
    ? saved.oauth.tokenUrl.split("/")[3]
    : "";

  return (
    <Form action={action} send={save} submitLabel="Sign in and save">
      <SegmentedControl
        aria-label="Provider"
        value={provider}
        onChange={(value) => setProvider(value as Provider)}
        data={Object.entries(PROVIDERS).map(([value, { label }]) => ({ value, label }))}
      />
      {isMicrosoft && (
        <Text size="sm" c="dimmed">
          Microsoft 365 takes no password. Register an application in Entra with the permission
          IMAP.AccessAsApp, and let it open this mailbox. The manual has the steps.
        </Text>
      )}
      {isOther && (
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <TextInput label="IMAP server" placeholder="imap.example.com" {...field("host", saved?.host)} />
          <TextInput label="Port" inputMode="numeric" {...field("port", saved?.port ?? 993)} />
        </SimpleGrid>
      )}
      <TextInput label="Address or user name" data-autofocus {...field("user", saved?.user)} />
      {isOther && (
        <Checkbox
          label="Sign in with OAuth 2"
          checked={wantsOauth}
          onChange={({ currentTarget }) => setWantsOauth(currentTarget.checked)}
        />
      )}
      {isMicrosoft && <TextInput label="Directory (tenant) ID" {...field("tenant", tenant)} />}
      {usesOauth && isOther && (
        <TextInput label="Token address" {...field("tokenUrl", saved?.oauth?.tokenUrl)} />
      )}
      {usesOauth && (
        <TextInput label="Application (client) ID" {...field("clientId", saved?.oauth?.clientId)} />
      )}
      <PasswordInput
        label={usesOauth ? "Client secret" : isOther ? "Password" : "App password"}
        description="It stays on goodsin's own machine, and is never shown again."
        {...secret("secret")}
      />
      {usesOauth && isOther && (
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <TextInput label="Scope" {...field("scope", saved?.oauth?.scope)} />
          <PasswordInput label="Refresh token, if you have one" {...secret("refreshToken")} />
        </SimpleGrid>
      )}
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput label="Folder" {...field("folder", saved?.folder ?? "INBOX")} />
        <TextInput
          label="Take mail from this day on"
          type="date"
          {...field("since", saved?.since ?? format(new Date(), "yyyy-MM-dd"))}
        />
      </SimpleGrid>
      {isOther && (
        <>
          <TextInput
            label="Receiving server"
            description="The name with which it begins Authentication-Results. Name it only if it stamps every message from outside. Left empty, every note goes to review."
            {...field("stampedBy", saved?.stampedBy)}
          />
          <Textarea
            label="The server's certificate"
            description="Only where no public authority signed it."
            rows={2}
            {...field("certificate", saved?.certificate)}
          />
        </>
      )}
    </Form>
  );
}
