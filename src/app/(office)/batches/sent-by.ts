import type { Batch } from "@/lib/dn-pipeline";

const CHANNELS: Record<Batch["channel"], string> = {
  upload: "Uploaded",
  command: "Loaded from a file",
  api: "Sent by a program",
  phone: "Photographed",
  folder: "From the watched folder",
  mailbox: "E-mailed",
  keyed: "Keyed",
};

export function sentBy({ channel, senderName }: Pick<Batch, "channel" | "senderName">): string {
  const by = channel === "api" ? ": " : " by ";
  return CHANNELS[channel] + (senderName ? by + senderName : "");
}
