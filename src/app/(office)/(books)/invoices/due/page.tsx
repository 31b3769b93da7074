import { IconCalendarDue } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { withTitle } from "@/app/components/document-title";
import { Day } from "@/app/components/values";
import { requirePerson, type PageInput } from "@/app/http/guard";
import { DUE_WITHIN_DAYS, dueRows } from "@/lib/ledger";
import { served } from "@/lib/served";
import { moneyColumn } from "../../components/columns";
import { AmountList } from "../amount-list";

async function DuePage(input: PageInput): Promise<ReactNode> {
  await requirePerson("office");
  return (
    <AmountList
      input={input}
      tab="Due"
      rows={await dueRows(served().store)}
      total={`Due in ${DUE_WITHIN_DAYS} days`}
      explanation="Passed invoices whose VAT is entered, by their printed due date or else their supplier's terms. goodsin does not know which you have paid."
      columns={[
        { title: "Due", cell: ({ dueDate }) => <Day value={dueDate} /> },
        moneyColumn("With VAT", "amount"),
      ]}
      empty={{ icon: <IconCalendarDue />, title: `Nothing falls due in the next ${DUE_WITHIN_DAYS} days` }}
    />
  );
}

export default withTitle("Due", DuePage);
