import { IconPigMoney } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { withTitle } from "@/app/components/document-title";
import { requirePerson, type PageInput } from "@/app/http/guard";
import { savingRows } from "@/lib/ledger";
import { served } from "@/lib/served";
import { moneyColumn } from "../../components/columns";
import { AmountList } from "../amount-list";

async function SavedPage(input: PageInput): Promise<ReactNode> {
  await requirePerson("office");
  return (
    <AmountList
      input={input}
      tab="Savings"
      rows={await savingRows(served().store)}
      total="Saved in the past year"
      explanation="What was billed too much, was held, and was then credited or dismissed."
      columns={[moneyColumn("Saved, without VAT", "amount")]}
      empty={{ icon: <IconPigMoney />, title: "Holds have saved nothing in the past year" }}
    />
  );
}

export default withTitle("Savings", SavedPage);
