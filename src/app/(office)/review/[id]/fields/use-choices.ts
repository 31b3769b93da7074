import useSWR from "swr";
import type { EditValue } from "@/app/(office)/review/[id]/state/pending-edits";
import type { HeaderChoices } from "@/lib/queries";
import { choicesPath } from "../../paths";
import { useDocument } from "../state/context";

export function useChoices(isWanted = true): HeaderChoices | undefined {
  const { view } = useDocument();
  return useSWR<HeaderChoices>(isWanted ? choicesPath(view) : null).data;
}

/** The label of the supplier, order or site with this id. */
export function labelForId(choices: HeaderChoices | undefined, id: EditValue): string | undefined {
  const { suppliers = [], orders = [], sites = [] } = choices ?? {};
  return id ? [...suppliers, ...orders, ...sites].find(({ value }) => value === id)?.label : undefined;
}
