import { createContext, use } from "react";
import type { PageRegion } from "@/lib/queries";
import type { Observable } from "../state/observable";
import type { PickedText } from "./pick-words";

/** The focused field: its region on the page, and how to fill it from a clicked word. */
export interface ActiveField {
  region?: PageRegion | null;
  field?: { label: string; fill(picked: PickedText, extend: boolean): void };
}

export const ActiveFieldContext = createContext<Observable<ActiveField> | null>(null);

export const useActiveField = (): Observable<ActiveField> => use(ActiveFieldContext)!;
