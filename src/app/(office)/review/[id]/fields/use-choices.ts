import useSWR from "swr";
import type { Choices } from "@/lib/dn-pipeline/review/choices";
import type { Value } from "@/lib/dn-pipeline/review/typing";
import { choicesPath } from "../../paths";
import { useNote } from "../state/context";

export function useChoices(): Choices | undefined {
  return useSWR<Choices>(choicesPath(useNote().view)).data;
}

/** Names a supplier, an order or a site by its id. */
export function useChoiceNames(): (id: Value) => string | undefined {
  const { suppliers = [], orders = [], sites = [] } = useChoices() ?? {};
  return (id) =>
    id ? [...suppliers, ...orders, ...sites].find(({ value }) => value === id)?.label : undefined;
}
