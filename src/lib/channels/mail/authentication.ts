/**
 * Whether the receiving server confirmed a message's sender (RFC 8601).
 *
 * A sender can write any header, and each server puts its own above those that came. So only the topmost
 * Authentication-Results counts, and only under the name that an administrator gave. That is sound where
 * the server stamps every message from outside. Whatever is in doubt is not authenticated.
 */
import { MICROSOFT_STAMP } from "./settings";

const MAX_HEADER_LENGTH = 8000;

const QUOTED = /"(?:[^"\\]|\\.)*"/.source;
/** Servers repeat the sender's own words in comments, so one that could end early is not taken for one. */
const COMMENT = /(?<=^|[\s;])\((?:[^()"\\]|"[^"()\\;\s]*"|\([^()"\\]*\))*\)/.source;
const QUOTED_OR_COMMENT = new RegExp(`${QUOTED}|${COMMENT}`, "g");

/** Such as `dkim=pass header.d=example.com`, as a map from `dkim` and `header.d`. */
interface Result {
  method: string;
  outcome: string;
  properties: Map<string, string>;
}

export interface Stamp {
  server: string;
  results: Result[];
}

function resultOf(clause: string): Result {
  const pairs = clause.split(/\s+/).map((word) => word.split(/=(.*)/, 2) as [string, string]);
  const [method = "", outcome = ""] = pairs.shift() ?? [];
  return { method, outcome, properties: new Map(pairs.toReversed()) };
}

/** Null where the header cannot be read in just one way. */
export function parseStamp(header: string): Stamp | null {
  if (header.length > MAX_HEADER_LENGTH) return null;
  const plain = header
    .toLowerCase()
    .replace(QUOTED_OR_COMMENT, (part) =>
      part[0] === "(" ? " " : (/^"([^()\\;\s]*)"$/.exec(part)?.[1] ?? "?"),
    );
  if (/["()\\]/.test(plain)) return null;
  const clauses = plain.split(";").map((clause) => clause.trim());
  const [first = ""] = clauses[0]?.split(/\s/) ?? [];
  return { server: first.includes("=") ? MICROSOFT_STAMP : first, results: clauses.map(resultOf) };
}

/** Where each method names the domain that it checked. */
const CHECKED = new Map([
  ["dmarc", ["header.from"]],
  ["dkim", ["header.d", "header.i"]],
  ["spf", ["smtp.mailfrom"]],
]);

const domainOf = (address: string): string => address.slice(address.lastIndexOf("@") + 1);

/** A pass for another domain proves nothing: anyone can sign their own mail. `address` is the From's. */
export function vouchesFor({ results }: Stamp, address: string): boolean {
  const policies = results.filter(({ method }) => method === "dmarc");
  if (policies.length > 1 || policies[0]?.outcome === "fail") return false;
  return results.some(({ method, outcome, properties }) => {
    const checked = CHECKED.get(method)?.flatMap((name) => properties.get(name) ?? [])[0];
    return outcome === "pass" && !!checked && domainOf(checked) === domainOf(address);
  });
}
