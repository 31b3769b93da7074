"use client";

import { Anchor, Button, Checkbox, CopyButton, Stack, Text, Textarea, TextInput } from "@mantine/core";
import { useState, type ReactNode } from "react";
import { Form } from "@/app/components/form";
import { Timestamp } from "@/app/components/values";
import { api } from "@/app/http/api";
import { useAction } from "@/app/http/use-action";
import type { ApiToken, TokenScope } from "@/lib/people";
import { DialogSection } from "./dialog-section";
import { RevokeButton, Row, Rows } from "./rows";

const SCOPES: Record<TokenScope, [label: string, description: string]> = {
  send: ["Send notes", "Upload files, and see what became of them."],
  read: ["Read deliveries", "Follow every delivery and correction, with prices."],
};

function NewToken(): ReactNode {
  const action = useAction();
  const [scopes, setScopes] = useState(["send"]);
  const [token, setToken] = useState<string | null>(null);
  if (token)
    return (
      <Stack>
        <Text size="sm">Put this into the program now. It is not shown again.</Text>
        <Textarea
          aria-label="Token"
          value={token}
          readOnly
          autosize
          variant="filled"
          autoFocus
          onFocus={(event) => event.target.select()}
        />
        {isSecureContext && (
          <CopyButton value={token}>
            {({ copied, copy }) => <Button onClick={copy}>{copied ? "Copied" : "Copy the token"}</Button>}
          </CopyButton>
        )}
      </Stack>
    );

  const make = async (values: object): Promise<void> =>
    setToken((await api<{ token: string }>("/api/channels/tokens", { body: { ...values, scopes } })).token);
  return (
    <Form action={action} send={make} submitLabel="Make the token">
      <TextInput
        name="name"
        label="The program's name"
        autoComplete="off"
        data-autofocus
        error={action.fields.name}
      />
      <Checkbox.Group label="It may" value={scopes} onChange={setScopes} error={action.fields.scopes}>
        <Stack gap="xs" my={6}>
          {Object.entries(SCOPES).map(([value, [label, description]]) => (
            <Checkbox key={value} {...{ value, label, description }} />
          ))}
        </Stack>
      </Checkbox.Group>
    </Form>
  );
}

export function Tokens({ tokens }: { tokens: ApiToken[] }): ReactNode {
  return (
    <DialogSection
      title="Other programs"
      description={
        <>
          Each has a token of its own. What they can call is in the{" "}
          <Anchor
            href="/api/openapi.json"
            download="openapi.json"
            inherit
            underline="always"
            className="text-link"
          >
            OpenAPI file
          </Anchor>
          .
        </>
      }
      button="New token"
      dialog={{ title: "A token for a program", body: () => <NewToken /> }}
    >
      <Rows label="Tokens" empty="No program has a token.">
        {tokens.map(({ id, name, scopes, lastUsed }) => (
          <Row
            key={id}
            name={name}
            detail={
              <>
                {scopes.map((scope) => SCOPES[scope][0]).join(" · ")} ·{" "}
                {lastUsed ? (
                  <>
                    Used <Timestamp value={lastUsed} ago />
                  </>
                ) : (
                  "Never used"
                )}
              </>
            }
          >
            <RevokeButton
              verb="Revoke"
              name={name}
              path={`/api/channels/tokens/${id}`}
              consequence="The program is refused from now on. What it sent stays."
            />
          </Row>
        ))}
      </Rows>
    </DialogSection>
  );
}
