import { IconCalendarDue } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { withTitle } from "@/app/components/document-title";
import { Day } from "@/app/components/values";
import { queryOf, requirePerson, type PageInput } from "@/app/http/guard";
import { DUE_WITHIN_DAYS, dueRows, fallenDueRows } from "@/lib/ledger";
import { served } from "@/lib/served";
import { moneyColumn } from "../../components/columns";
import { Filters } from "../../components/filters";
import { AmountList } from "../amount-list";

const PERIODS = [
  { value: "next", label: `In the next ${DUE_WITHIN_DAYS} days` },
  { value: "past", label: `In the past ${DUE_WITHIN_DAYS} days` },
];

async function DuePage(input: PageInput): Promise<ReactNode> {
  await requirePerson("office");
  const isPast = (await queryOf(input)).when === "past";
  return (
    <AmountList
      input={input}
      tab="Due"
      rows={await (isPast ? fallenDueRows : dueRows)(served().store)}
      filters={
        <Filters filters={[{ name: "when", label: "Due date", defaultValue: "next", choices: PERIODS }]} />
      }
      total={`${isPast ? "Fell due in the past" : "Due in"} ${DUE_WITHIN_DAYS} days`}
      explanation="Passed invoices whose VAT is entered, by their printed due date or else their supplier's terms. goodsin does not know which you have paid."
      columns={[
        { title: "Due", cell: ({ dueDate }) => <Day value={dueDate} /> },
        moneyColumn("With VAT", "amount"),
      ]}
      empty={{
        icon: <IconCalendarDue />,
        title: `Nothing ${isPast ? "fell due in the past" : "falls due in the next"} ${DUE_WITHIN_DAYS} days`,
      }}
    />
  );
}

export default withTitle("Due", DuePage);
