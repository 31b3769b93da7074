import type { ColumnRole } from "../../layout/languages/language";
import { shorten } from "@/lib/text";
import { boxOf, textOf } from "../../layout/tokens";
import type { PageLayout, Token } from "../../layout/types";
import type { Doubt } from "../../model/fields";
import type { Figure } from "./figure";

/** Printed figures whose sum should equal a line's quantity. */
export interface CrossCheck {
  plus: Figure[];
  minus: Figure[];
  /** Whether a mismatch raises a doubt. It does for gross less tare, but not for ordered less to-follow. */
  binding: boolean;
}

/** The weighings that a line's quantity must agree with. */
export const weighingsOf = ({ sums = [] }: RawLine): Token[] =>
  sums
    .flatMap(({ binding, plus, minus }) => (binding ? [...plus, ...minus] : []))
    .flatMap(({ tokens }) => tokens);

/** A line whose figures are still as printed. */
export interface RawLine {
  layout: PageLayout;
  /** Whether the line was built from a ticket's labels and values, rather than from a row. */
  onTicket?: boolean;
  /** Whether the description was guessed, because no label identifies it. */
  isGuess?: boolean;
  /** Every token of the line. */
  tokens: Token[];
  code: string | null;
  description: string;
  /** Rows of its description that stand apart and may be remarks, and its wording without them. */
  aside?: { rows: Token[][]; bare: Pick<RawLine, "code" | "description"> };
  figure: Figure | null;
  unit: string | null;
  /** The heading or label of its quantity. */
  label: Token[];
  /** What stands over its quantity, which may be nothing, where that is not known to mean what was delivered. */
  unknownHeading?: Token[];
  ordered?: Figure | null;
  sums?: CrossCheck[];
  /** The line's prices and amounts. A price times the quantity may equal an amount. */
  prices?: Figure[];
  /** The quantity that the document says was sent back. */
  sentBack?: Figure | null;
  /** Other figures that could be the line's quantity. */
  rivals?: Figure[];
  /** Its item number, where the table numbers its lines. */
  position?: Token[];
  /** What it has in columns that give no value: remarks, or a heading that is not known. */
  spareCells?: { heading: Token[]; role: ColumnRole | null; tokens: Token[] }[];
  /** The same goods in other units, each under its heading. */
  measures?: { figure: Figure; unit: string; label: Token[] }[];
}

export interface RawLines {
  lines: RawLine[];
  doubts: Doubt[];
  /** Printed totals of the quantity column, each with how many lines stand before it. */
  totals: { figure: Figure; after: number; layout: PageLayout; binding: boolean }[];
}

export function notUnderstood(layout: PageLayout, tokens: Token[]): Doubt {
  const message = `This row was not understood: "${shorten(textOf(tokens), 120)}".`;
  return { reason: "row_not_understood", message, page: layout.page, box: boxOf(tokens) };
}

/** Splits a leading code from a description: "[PIR-050] Board", "NEP-080 - Outlet", "T3   Type 3". */
export function splitCode(description: string): { code: string | null; description: string } {
  const match =
    /^\[([^\]]{1,30})\]\s*(.+)$/.exec(description) ??
    /^((?=\S*\d)[\p{Lu}\d][\p{Lu}\d./-]{2,24})(?: - |: )(.+)$/u.exec(description) ??
    // A reader may lose the space before the dash.
    /^(\p{Lu}{3,}\d{3,})- (.+)$/u.exec(description);
  return match ? { code: match[1]!, description: match[2]! } : { code: null, description };
}
