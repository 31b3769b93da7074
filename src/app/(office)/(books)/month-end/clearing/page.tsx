import { Alert } from "@mantine/core";
import { IconCircleCheck } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { formatDay } from "@/app/components/format";
import { EmptyState } from "@/app/components/states";
import { requirePerson, type PageInput } from "@/app/http/guard";
import { daysAfter, listNotes, loadMasterData, today } from "@/lib/ledger";
import { hasAccess } from "@/lib/people/pure";
import { served } from "@/lib/served";
import { withTitle } from "../../../../components/document-title";
import { partyChoices } from "../../components/choices";
import { Filters } from "../../components/filters";
import { listQueryOf } from "../../components/list-query";
import { MonthEndFrame } from "../month-end-frame";
import { ClearingForm } from "./clearing-form";

const OLD_AFTER_DAYS = 90;
const NOTES_AT_ONCE = 500;

async function ClearingPage(input: PageInput): Promise<ReactNode> {
  const person = await requirePerson("office");
  const { supplierId, siteId, to: given } = (await listQueryOf(input)).filters;
  const defaultValue = daysAfter(today(), -OLD_AFTER_DAYS);
  const to = given ?? defaultValue;
  const { store } = served();
  const [{ suppliers, sites }, notes] = await Promise.all([
    loadMasterData(store).then(partyChoices),
    listNotes(store, { supplierId, siteId, to, open: true, limit: NOTES_AT_ONCE }),
  ]);
  return (
    <MonthEndFrame tab="Clear old deliveries">
      <Filters
        filters={[
          { name: "to", label: "Delivered up to", type: "date", defaultValue },
          { name: "supplierId", label: "Supplier", choices: suppliers },
          { name: "siteId", label: "Site", choices: sites },
        ]}
      />
      {notes.length === NOTES_AT_ONCE && (
        <Alert color="blue" role="note">
          These are the latest {NOTES_AT_ONCE}. Earlier ones are listed once they are cleared.
        </Alert>
      )}
      {notes.length > 0 ? (
        <ClearingForm
          notes={notes}
          suppliers={suppliers}
          today={today()}
          mayWriteOff={hasAccess(person, "administrator")}
        />
      ) : (
        <EmptyState
          icon={<IconCircleCheck />}
          title={`Nothing delivered up to ${formatDay(to)} is left to clear`}
        >
          Deliveries that no invoice in goodsin will ever bill can be taken out of the accrual here.
        </EmptyState>
      )}
    </MonthEndFrame>
  );
}

export default withTitle("Clear old deliveries", ClearingPage);
