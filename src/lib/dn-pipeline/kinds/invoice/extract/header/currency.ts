import { groupBy } from "@/lib/ledger/pure";
import { choose, featuresOf } from "../../../../extract/chooser";
import { toField } from "../../../../extract/field";
import { currencyIn, moneyFiguresIn } from "../../../../extract/money";
import { CURRENCY_WEIGHTING } from "../../../../extract/weights";
import { textOf } from "../../../../layout/tokens";
import type { PageLayout, Token } from "../../../../layout/types";
import { cellBelow } from "../../../../layout/value-positions";
import type { Field } from "../../../../model/fields";
import type { PrintedAmount } from "./amounts";
import { amountWords, meaningsIn } from "./header-words";

const SIGNS: [RegExp, string][] = [
  [/^£|^sterling/i, "GBP"],
  [/^€|^euro/i, "EUR"],
  [/^₹|^Rs/, "INR"],
  [/^US\$/, "USD"],
  [/^CA?\$/, "CAD"],
  [/^AU?\$/, "AUD"],
  [/^NZ\$/, "NZD"],
];
const DOLLARS: Record<string, string> = {
  US: "USD",
  CA: "CAD",
  AU: "AUD",
  NZ: "NZD",
  SG: "SGD",
  HK: "HKD",
  MX: "MXN",
};

export const codeOf = (printed: string): string => SIGNS.find(([sign]) => sign.test(printed))?.[1] ?? printed;

interface Mention {
  printed: string;
  layout: PageLayout;
  tokens: Token[];
}

function mentionsOn(layout: PageLayout): Mention[] {
  return layout.cells.flatMap(({ tokens }) => [
    ...tokens.flatMap((token) => {
      const printed =
        currencyIn(token) ??
        /^sterling/i.exec(token.text)?.[0] ??
        /\p{L}\(?([£€])\)?:?$/u.exec(token.text)?.[1];
      return printed ? [{ printed, layout, tokens: [token] }] : [];
    }),
    ...moneyFiguresIn(tokens).flatMap((figure) =>
      figure.currency && textOf(figure.tokens).includes(figure.currency)
        ? [{ printed: figure.currency, layout, tokens: figure.tokens }]
        : [],
    ),
  ]);
}

/** The words beside and under a label such as "Currency". */
function labelledTokens(layout: PageLayout): Token[] {
  return layout.rows.flatMap(({ cells }) =>
    cells.flatMap((cell, at) =>
      meaningsIn(amountWords(), cell.tokens).has("currency")
        ? [cell, cells[at + 1], cellBelow(cell.at, cell.row, layout, 1.5)].flatMap(
            (each) => each?.tokens ?? [],
          )
        : [],
    ),
  );
}

/** `country` is the supplier's, which says whose dollar "$" is where no code does. */
export function findCurrency(
  layouts: PageLayout[],
  gross: PrintedAmount | undefined,
  country: string | null,
): Field<string> | null {
  const all = layouts.flatMap(mentionsOn);
  const named = all
    .map(({ printed }) => codeOf(printed))
    .find((code) => Object.values(DOLLARS).includes(code));
  const dollar = named ?? DOLLARS[country ?? ""] ?? "USD";
  const mentions = all.map((each) => ({
    ...each,
    value: each.printed === "$" ? dollar : codeOf(each.printed),
  }));
  const labelled = new Set(layouts.flatMap(labelledTokens));
  const byGross = new Set(gross ? [...gross.caption, ...gross.cell.tokens] : []);

  const groups = [...groupBy(mentions, ({ value }) => value).values()];
  const most = Math.max(...groups.map((group) => group.length));
  const proposals = groups.map((group) => {
    const among = (tokens: Set<Token>): (typeof group)[number] | undefined =>
      group.find((each) => tokens.has(each.tokens[0]!));
    return {
      ...(among(byGross) ?? among(labelled) ?? group[0]!),
      count: group.length,
      features: featuresOf({
        byGross: Boolean(among(byGross)),
        labelled: Boolean(among(labelled)),
        commonest: group.length === most,
      }),
    };
  });
  const choice = choose(proposals, CURRENCY_WEIGHTING);
  if (!choice) return null;
  const { winner, close } = choice;
  return toField({
    ...winner,
    agreed: winner.tokens.some(({ second }) => second?.includes(winner.printed)),
    support: winner.count > 1 ? ["repeated"] : [],
    alternatives: close.map(({ value }) => value),
  });
}
