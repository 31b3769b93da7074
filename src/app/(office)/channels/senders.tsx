"use client";

import { NativeSelect, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { Form } from "@/app/components/form";
import { Timestamp } from "@/app/components/values";
import { api } from "@/app/http/api";
import { useAction } from "@/app/http/use-action";
import type { AcceptedSender } from "@/lib/dn-pipeline";
import { ANY_SUPPLIER } from "@/lib/dn-pipeline/pure";
import { DialogSection } from "./dialog-section";
import { RevokeButton, Row, Rows } from "./rows";

interface Props {
  senders: AcceptedSender[];
  suppliers: { value: string; label: string }[];
}

export function Senders({ senders, suppliers }: Props): ReactNode {
  const action = useAction();
  const choices = [...suppliers, { value: ANY_SUPPLIER, label: "Any supplier" }];
  const nameOf = (supplier: string): string =>
    choices.find(({ value }) => value === supplier)?.label ?? "No supplier yet";
  return (
    <DialogSection
      title="Accepted senders"
      description="Their notes post without review, if the mail server confirms that the mail is really theirs."
      button="Accept a sender"
      dialog={{
        title: "Accept a sender",
        body: (close) => (
          <Form
            action={action}
            send={(body) => api("/api/channels/senders", { body }).then(close)}
            submitLabel="Accept"
          >
            <TextInput
              name="address"
              type="email"
              label="E-mail address"
              description="Any of their notes that are waiting only for this will be posted."
              autoComplete="off"
              data-autofocus
              error={action.fields.address}
            />
            <NativeSelect
              name="supplier"
              label="Whose notes it may send"
              description="“Any supplier” is for your own scanner or staff."
              data={[{ value: "", label: "Choose a supplier" }, ...choices]}
              error={action.fields.supplier}
            />
          </Form>
        ),
      }}
    >
      <Rows label="Accepted senders" empty="None yet, so every e-mailed note goes to review.">
        {senders.map(({ id, address, supplier, acceptedBy, created }) => (
          <Row
            key={id}
            name={address}
            detail={
              <>
                {nameOf(supplier)}. Accepted by {acceptedBy}, <Timestamp value={created} ago />
              </>
            }
          >
            <RevokeButton
              verb="Remove"
              name={`${address} (${nameOf(supplier)})`}
              path={`/api/channels/senders/${id}`}
              consequence="Their notes go to review from now on. What was posted stays posted."
            />
          </Row>
        ))}
      </Rows>
    </DialogSection>
  );
}
