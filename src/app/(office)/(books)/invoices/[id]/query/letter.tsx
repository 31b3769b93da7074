import { Paper, Stack, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { picturePath } from "@/app/(office)/review/paths";
import { formatDay, formatMessage, formatMoney } from "@/app/components/format";
import type { Hold, QueriedLine, SupplierQuery } from "@/lib/ledger";
import { isZero, today } from "@/lib/ledger/pure";
import type { ReceiptDocument } from "@/lib/queries";
import { describeBilled, queryWording } from "@/lib/queries/pure";
import { withCaption } from "../../../components/columns";
import { DescriptionList } from "../../../components/page-elements";
import { holdLabels } from "../../hold-columns";
import classes from "./query.module.css";

const KINDS = {
  original: "Note",
  copy: "Our second copy of note",
  return: "Return on note",
  page: "Further page of note",
};

interface Props {
  query: SupplierQuery;
  documents: ReceiptDocument[];
  supplier: string;
  firm?: string;
}

const faultsOf = (hold: Hold): string =>
  hold.reason === "charge" ? "Charge queried" : holdLabels(hold).join(". ");

function HeldLines({ query: { invoice, lines, difference } }: Pick<Props, "query">): ReactNode {
  const money = (amount: string): string => formatMoney(amount, invoice.currency);
  const working = ({ amount, agreed, credited }: QueriedLine): ReactNode => (
    <>
      <div>{money(amount)} billed</div>
      {!isZero(agreed) && <div>{money(agreed)} agreed</div>}
      {!isZero(credited) && <div>{money(credited)} credited</div>}
    </>
  );
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">Your line</th>
          <th scope="col">Our query</th>
          <th scope="col">Difference</th>
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          <tr key={line.line}>
            <td>
              {withCaption(
                `${invoice.source !== "ticked" && !line.isDifference ? `${line.line}. ` : ""}${line.description || line.code}`,
                describeBilled(line, invoice.currency),
              )}
            </td>
            <td>
              {line.hold &&
                withCaption(
                  line.isDifference ? "Total differs" : faultsOf(line.hold),
                  formatMessage(line.hold.message),
                )}
            </td>
            <td className="figure">{withCaption(money(line.difference), working(line))}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colSpan={2}>
            In all, without VAT
          </th>
          <td className="figure">
            <b>{money(difference)}</b>
          </td>
        </tr>
      </tfoot>
    </table>
  );
}

/** What is sent to the supplier: the held lines, and a picture of each note that they dispute. */
export function Letter({ query, documents, supplier, firm }: Props): ReactNode {
  const { title, opening, requests } = queryWording(query);
  return (
    <Paper component="article" className={classes.letter} p={{ base: "md", sm: 48 }} maw={820}>
      <Stack gap="lg">
        <Title order={2} fz="xl">
          {title}
        </Title>
        <DescriptionList items={[["To", supplier], !!firm && ["From", firm], ["Date", formatDay(today())]]} />
        <Text size="sm">{opening}</Text>
        {requests.map(([before, amount, after]) => (
          <Text key={before} size="sm">
            {before} <b>{amount}</b> {after}
          </Text>
        ))}
        <HeldLines query={query} />
        {documents.flatMap(({ kind, number: note, pageIds }) =>
          pageIds.map((pageId, at) => {
            const caption = `${KINDS[kind]} ${note}${pageIds.length > 1 ? `, page ${at + 1}` : ""}`;
            return (
              <figure key={pageId}>
                <figcaption>{caption}</figcaption>
                <img src={picturePath({ id: pageId })} alt={`Picture: ${caption}`} />
              </figure>
            );
          }),
        )}
      </Stack>
    </Paper>
  );
}
