import { Modal, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { Form } from "@/app/components/form";
import { api } from "@/app/http/api";
import { useAction } from "@/app/http/use-action";
import { useDesk } from "../state/context";

interface Props {
  suggested: string;
  onAdded(): void;
  onClose(): void;
}

export function AddSupplierDialog({ suggested, onAdded, onClose }: Props): ReactNode {
  const { session } = useDesk();
  const action = useAction({ refresh: false });

  async function send(body: Record<string, string>): Promise<void> {
    const { id } = await api<{ id: string }>("/api/ledger/suppliers", { body });
    session.change([["note", "supplierId"], id]);
    await session.save();
    onAdded();
  }
  return (
    <Modal opened onClose={onClose} title="Add a supplier">
      <Form action={action} send={send} submitLabel="Add the supplier">
        <TextInput
          name="name"
          label="Name"
          defaultValue={suggested}
          data-autofocus
          error={action.fields.name}
        />
        <TextInput
          name="vatNumber"
          label="VAT number"
          description="Optional. With it, goodsin knows their notes even where the name is only a logo."
          error={action.fields.vatNumber}
        />
      </Form>
    </Modal>
  );
}
