import { Badge } from "@mantine/core";
import type { ReactNode } from "react";
import type { MailAttempt } from "@/lib/channels";

const STATES: Record<MailAttempt["state"], { color: string; children: string }> = {
  sending: { color: "blue", children: "Sending" },
  sent: { color: "green", children: "Sent" },
  failed: { color: "red", children: "Not sent" },
  unknown: { color: "orange", children: "Unknown" },
};

export const AttemptState = ({ state }: Pick<MailAttempt, "state">): ReactNode => (
  <Badge miw="max-content" {...STATES[state]} />
);

export const faultOf = ({ state, error }: MailAttempt): string =>
  state === "unknown" ? `${error} It may have arrived, so ask before you send it again.` : error;
