import { z } from "zod";
import type { BarMarksLesson, ItemLesson } from "@/lib/ledger";
import { defineCollection, stored } from "@/lib/store";
import type { HireKind } from "./fields";
import type { Point } from "./geometry";

/** Something besides its name that a supplier prints about itself. */
export interface SupplierDetail {
  type: "vat" | "phone" | "web";
  text: string;
}

/** In shares of the page's width and height. */
export interface Place extends Point {
  /** From the print's top left corner, in its widths. A photo's margins and a till roll's length do not change it. */
  inPrint?: Point;
}

/** Where the values stood on a note that a person posted. A null label means none. A value that was typed is absent. */
export interface NoteLayout {
  /** Absent for a delivery note. */
  hireKind?: HireKind;
  number?: { label: string | null; example: string; place: Place };
  date?: { labels: (string | null)[]; example?: string; place?: Place };
  quantity?: { labels: (string | null)[] };
  /** As `ExtractedNote.headingGap`. Some layouts leave a blank row there, which is then no lost line. */
  headingGap?: number;
  /** The supplier's VAT number, as printed. */
  vatNumber?: string;
}

/** A charge that is on no order, and its price. At a price of 0 it posts at no value. */
interface StandingExtra {
  wording: string;
  unit: string | null;
  unitPrice: string;
  currency: string;
  maxQuantity: string;
}

/** What a clerk's correction taught about one supplier's notes, or with `document` about its invoices alone. */
export type Lesson = { supplierId: string; document?: "invoice" } & (
  | ({ kind: "detail" } & SupplierDetail)
  | { kind: "name"; name: string }
  | ItemLesson
  | BarMarksLesson
  | UnitLesson
  /** Text that changes nothing. `passes` counts the notes that a person has posted with it. */
  | { kind: "stationery"; text: string; passes: number }
  | { kind: "day_order"; dayFirst: boolean }
  | { kind: "label"; field: "number" | "date" | "order" | "quantity" | "product"; label: string }
  /** A title that left it open whether goods came, or "" for none, and the number of the note that showed they did. */
  | { kind: "title"; title: string; example: string }
  | ({ kind: "layout" } & NoteLayout)
  | ({ kind: "extra" } & StandingExtra)
  /** Buckets, keys and the like that its hire notes list under a machine are in that machine's rate. */
  | { kind: "accessories" }
  | { kind: "no_goods"; wording: string; hasFigure: boolean }
);

/** What a note's figure counts as on one order line, where the two units do not tell. */
export interface UnitLesson {
  kind: "unit";
  supplierId: string;
  orderId: string;
  orderNumber: string;
  orderLine: number;
  /** The order line's, when the question was answered. */
  description: string;
  orderUnit: string | null;
  /** The note's unit, and the pack that its wording names. */
  unit: string | null;
  packSize: number | null;
  /** As `TypedLine.countsAs`. */
  countsAs: string;
}

export const LESSONS = defineCollection("dn_lessons", {
  supplier: z.string(),
  /** The lesson's subject, such as one field's label. A later lesson on the same topic replaces it. */
  topic: z.string(),
  lesson: stored<Lesson>(),
  taughtBy: z.string(),
  candidate: z.string(),
  /** Who removed the lesson. Empty while the lesson is in use. */
  removedBy: z.string(),
  updated: z.string(),
});
