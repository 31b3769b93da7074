import { Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { counted } from "@/app/components/format";
import { TextLink } from "@/app/components/link";
import { inMegabytes, MAX_BATCH_FILES, MAX_FILE_BYTES } from "@/lib/dn-pipeline";
import type { FullMasterData, ImportKind } from "@/lib/ledger";
import { MAX_IMPORT_BYTES, PROGRAM_NAMES } from "@/lib/ledger/pure";
import type { SetUpStep } from "@/lib/queries";
import { Uploader } from "../../batches/uploader";
import { DialogActions } from "../components/dialog-actions";
import { Importer } from "../components/import/importer";
import { LinkButton } from "../components/page-elements";
import { SiteForm } from "../sites/site-form";
import { SupplierForm } from "../suppliers/supplier-form";
import { FieldRow } from "../components/fields";
import { AccountsFields, FirmNamesField, SaveSettingsForm } from "../settings/settings-parts";
import type { StepContent } from "./step-list";

function AddOrImport({ kind, children }: { kind: ImportKind; children: ReactNode }): ReactNode {
  return (
    <>
      <Group gap="sm">
        {children}
        <Text size="sm" c="dimmed">
          or import them all from a file:
        </Text>
      </Group>
      <Importer kind={kind} maxBytes={MAX_IMPORT_BYTES} />
    </>
  );
}

/** Says how many suppliers lack something, and leads to where it is entered. */
function SuppliersLack({ count, what }: { count: number; what: string }): ReactNode {
  return (
    count > 0 && (
      <Text size="sm">
        {counted(count, "supplier has", "suppliers have")} no {what}.{" "}
        <TextLink href="/suppliers">See the suppliers</TextLink>
      </Text>
    )
  );
}

export function describeSteps(masterData: FullMasterData): Record<SetUpStep, StepContent> {
  const { settings, suppliers, sites, orders } = masterData;
  const { accountsProgram: program, accrualAccount } = settings;
  const lacking = (field: "vatNumber" | "code"): number => suppliers.filter((one) => !one[field]).length;
  const onFile = ({ length }: unknown[], noun: string): string => (length > 0 ? counted(length, noun) : "");
  return {
    firm: {
      title: "Your firm's name",
      why: "goodsin uses it to tell your firm from the supplier on a page, and to stop a note or an invoice that is meant for someone else.",
      summary: settings.firmNames.join(", "),
      body: (
        <SaveSettingsForm settings={settings} submitLabel="Save">
          <FirmNamesField />
        </SaveSettingsForm>
      ),
    },
    suppliers: {
      title: "Suppliers and their VAT numbers",
      why: "A VAT number tells goodsin whose paper it is reading, even where the name is only a logo or a trading name.",
      summary: suppliers[0]
        ? `${onFile(suppliers, "supplier")}, ${suppliers.length - lacking("vatNumber")} with a VAT number`
        : "",
      body: (
        <>
          <SuppliersLack count={lacking("vatNumber")} what="VAT number" />
          <AddOrImport kind="suppliers">
            <DialogActions actions={[{ label: "Add a supplier", as: "button", form: <SupplierForm /> }]} />
          </AddOrImport>
        </>
      ),
    },
    jobs: {
      title: "Jobs",
      why: "Each site is a job, and every delivery is costed to one, so that you can see what a job has spent and what to accrue for it.",
      summary: onFile(sites, "job"),
      body: (
        <AddOrImport kind="sites">
          <DialogActions actions={[{ label: "Add a job", as: "button", form: <SiteForm /> }]} />
        </AddOrImport>
      ),
    },
    orders: {
      title: "Open purchase orders",
      why: "An order gives a delivery its price and its job, and is what the supplier's invoice is checked against.",
      summary: onFile(orders, "order"),
      body: (
        <AddOrImport kind="orders">
          <LinkButton href="/orders/new">Add an order</LinkButton>
        </AddOrImport>
      ),
    },
    accounts: {
      title: "Your accounts package",
      why: "Passed invoices and the month-end journal go to your accounts as files, which need your own nominal codes.",
      summary: [program && PROGRAM_NAMES[program], accrualAccount && `Accruals to ${accrualAccount}`]
        .filter(Boolean)
        .join(". "),
      body: (
        <>
          <SaveSettingsForm settings={settings} submitLabel="Save">
            <FieldRow columns={3}>
              <AccountsFields />
            </FieldRow>
          </SaveSettingsForm>
          {program === "sage" && <SuppliersLack count={lacking("code")} what="Sage account reference" />}
        </>
      ),
    },
    note: {
      title: "Your first delivery note",
      why: "Send a real one, to see it read and posted against its order: if anything is in doubt, it waits in Review and says why.",
      summary: "",
      body: <Uploader maxFiles={MAX_BATCH_FILES} maxSize={inMegabytes(MAX_FILE_BYTES)} />,
    },
  };
}
