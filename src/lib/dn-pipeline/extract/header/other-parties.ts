/** Signs that a note is between other companies than its supplier and the firm, although it prints both names. */
import type { MasterData, Supplier } from "@/lib/ledger";
import { vocabulary } from "../../layout/languages/vocabulary";
import { textOf } from "../../layout/tokens";
import type { PageLayout, Token } from "../../layout/types";
import type { Field } from "../../model/fields";
import { centreOf, contains } from "../../model/geometry";
import { quoted, type Leftover } from "../unexplained/leftovers";
import { buyerAddresses, isCompany, names } from "./addressee";
import { nameKey } from "./master-data-index";

/** How many words may stand between a name and its legal form. */
const MAX_FURTHER_WORDS = 3;
const PERSON = /^(mr|mrs|ms|miss|dr|herrn?|frau|mme|dhr|mevr|sra?|sig)\.? /i;

/** A delivery address that is neither the firm's nor a site's, and names the supplier, another company or a person. */
export function otherDestination(layout: PageLayout, masterData: MasterData, supplier: Supplier): Leftover[] {
  const { firmNames, sites } = masterData;
  const isAny = (tokens: Token[], all: string[]): boolean => all.some((name) => names(textOf(tokens), name));
  const own = [...firmNames, ...sites.map(({ name }) => name)];
  return buyerAddresses(layout)
    .filter(({ pays, lines }) => !pays && !lines.some((line) => isAny(line, own)))
    .flatMap(({ lines }) =>
      lines.filter(
        (line) =>
          isAny(line, [supplier.name, ...supplier.aliases]) ||
          (firmNames.length > 0 && (isCompany(line, layout) || PERSON.test(textOf(line)))),
      ),
    )
    .slice(0, 1)
    .map((tokens) => ({
      tokens,
      message: `The delivery address is ${quoted(tokens)}. Did the goods come to you?`,
      passable: { text: `Delivered to ${textOf(tokens)}`, passes: 1 },
    }));
}

/** The supplier's name with a further word before its legal form or in brackets, as a sister company's has. */
export function longerName(layout: PageLayout, supplier: Supplier, field: Field<unknown> | null): Leftover[] {
  if (field?.page !== layout.page) return [];
  const isInName = ({ box }: Token): boolean => contains(field.box, centreOf(box));
  const row = layout.cells.findLast(({ tokens }) => tokens.some(isInName))?.tokens ?? [];
  const [start, end] = [row.findIndex(isInName), row.findLastIndex(isInName) + 1];
  const isLegalForm = ({ key }: Token): boolean => vocabulary().legalForms.has(key);
  if (!end || isLegalForm(row[end - 1]!)) return [];
  const after = row.slice(end, end + MAX_FURTHER_WORDS + 1);
  const last = after.findIndex((token) => isLegalForm(token) || /^\(\p{L}+\)$/u.test(token.text));
  const tokens = row.slice(start, end + last + 1);
  const isOneName = tokens.slice(0, -1).every(({ text }) => !/[,:;|·]$|^[-–]$/.test(text));
  const isOnFile = [supplier.name, ...supplier.aliases].some(
    (name) => nameKey(name) === nameKey(textOf(tokens)),
  );
  if (last < 0 || !isOneName || isOnFile || nameKey(textOf(tokens)) === nameKey(field.text)) return [];
  return [
    {
      tokens,
      message: `This is from ${quoted(tokens)}. Is that the same company as ${supplier.name}?`,
      passable: { text: textOf(tokens), passes: 1 },
    },
  ];
}
