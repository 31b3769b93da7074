import type { ReactNode } from "react";
import { Page } from "@/app/components/page-body";
import { queryOf, requirePerson, type PageInput } from "@/app/http/guard";
import { loadMasterData } from "@/lib/ledger";
import { served } from "@/lib/served";
import { withTitle } from "../../../../components/document-title";
import { partyChoices } from "../../components/choices";
import { KeyedForm } from "./keyed-form";

async function KeyInvoicePage(input: PageInput): Promise<ReactNode> {
  await requirePerson("office");
  const [{ supplierId = "" }, masterData] = await Promise.all([
    queryOf(input),
    loadMasterData(served().store),
  ]);
  return (
    <Page
      title="Key an invoice"
      description="Type it as it is printed. A line with no note number and no order is held as a charge, for you to code."
      back={{ href: "/invoices", label: "Invoices" }}
    >
      <KeyedForm
        supplierId={supplierId}
        suppliers={partyChoices(masterData).suppliers}
        currency={masterData.settings.baseCurrency}
      />
    </Page>
  );
}

export default withTitle("Key an invoice", KeyInvoicePage);
