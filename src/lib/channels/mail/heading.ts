import PostalMime, { addressParser } from "postal-mime";
import { emailSchema } from "@/lib/people/inputs";
import { parseStamp, vouchesFor } from "./authentication";

const MAX_HEADING_BYTES = 256 << 10;
const MAX_SUBJECT_LENGTH = 150;

/** What a message's headers say. Its body is left to the reader, which works in another process. */
export interface Heading {
  subject: string;
  sender: { address: string; authenticated: boolean };
  /** The name on its topmost Authentication-Results, believed or not. */
  stampedBy: string | null;
}

/** `start` is the message's first bytes. It never throws: what cannot be read is from nobody. */
export async function readHeading(start: Buffer, trustedServer: string): Promise<Heading> {
  // Headers with no end in sight could hide a second From.
  const end = start
    .subarray(0, MAX_HEADING_BYTES)
    .toString("latin1")
    .search(/\r?\n\r?\n/);
  const message = end > 0 ? await PostalMime.parse(start.subarray(0, end)).catch(() => null) : null;
  const valuesOf = (name: string): string[] =>
    (message?.headers ?? []).flatMap(({ key, value }) => (key === name ? value : []));

  const authors = valuesOf("from").flatMap((value) => addressParser(value.slice(0, 2000)));
  const address = emailSchema.safeParse(authors[0]?.address).data;
  const [topmost] = valuesOf("authentication-results");
  const stamp = topmost ? parseStamp(topmost) : null;
  const isBelieved = stamp !== null && trustedServer !== "" && stamp.server === trustedServer;
  const isOneAuthor = authors.length === 1 && valuesOf("from").join().length <= 2000;

  const subject = (message?.subject ?? "").replace(/[\p{Cc}\p{Cf}\p{Cs}\s/\\]+/gu, " ").trim();
  return {
    subject: [...subject].slice(0, MAX_SUBJECT_LENGTH).join("") || "No subject",
    sender: {
      address: address ?? "an unnamed sender",
      authenticated: address !== undefined && isOneAuthor && isBelieved && vouchesFor(stamp, address),
    },
    stampedBy: stamp?.server.slice(0, 255) || null,
  };
}
