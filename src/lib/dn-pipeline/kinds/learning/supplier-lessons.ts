import { itemWording } from "@/lib/ledger/pure";
import { indexMasterData, nameKey } from "../../extract/header/master-data-index";
import { printedSupplier } from "../../extract/header/printed-supplier";
import { detailKey, ownDetails } from "../../extract/header/supplier-details";
import { vocabulary } from "../../layout/languages/vocabulary";
import { fold } from "../../layout/text/fold";
import type { PageLayout } from "../../layout/types";
import { bottomOf } from "../../model/geometry";
import type { Lesson, SupplierDetail } from "../../model/lessons";
import type { ReferenceData } from "../../model/reference-data";

/** A name with no legal form must be this much taller than the page's letters, and this near its top. */
const MIN_NAME_SIZE = 1.25;
const MAX_NAME_DEPTH = 0.25;

interface WithLines {
  lines: { code: string | null; description: string }[];
}

/** What might tell this supplier's documents from others, the soundest first. */
export function supplierLessons(
  supplierId: string,
  layouts: PageLayout[],
  read: WithLines,
  referenceData: ReferenceData,
): Lesson[] {
  return [
    ...newDetails(layouts, referenceData).map((detail): Lesson => ({
      supplierId,
      kind: "detail",
      ...detail,
    })),
    ...newName(layouts, read, referenceData).map((name): Lesson => ({ supplierId, kind: "name", name })),
  ];
}

/** The details that are nobody's yet, and not the firm's own. */
function newDetails(layouts: PageLayout[], { masterData, lessons }: ReferenceData): SupplierDetail[] {
  const taken = new Set([
    ...masterData.suppliers.map(({ vatNumber }) => detailKey({ type: "vat", text: vatNumber ?? "" })),
    ...lessons.flatMap((lesson) => (lesson.kind === "detail" ? detailKey(lesson) : [])),
  ]);
  const firmWords = masterData.firmNames.map((name) => nameKey(name.replace(/^the /i, "").split(" ")[0]!));
  const isFirms = (key: string): boolean => firmWords.some((word) => word.length > 2 && key.includes(word));
  return layouts
    .flatMap(ownDetails)
    .filter((detail) => !taken.has(detailKey(detail)) && !isFirms(detailKey(detail)));
}

/** The name on the letterhead, unless it is on file for anyone already. Under a logo, the best guess may be an item. */
function newName(layouts: PageLayout[], { lines }: WithLines, referenceData: ReferenceData): string[] {
  const index = indexMasterData(referenceData.masterData);
  const printed = printedSupplier(layouts, index);
  if (!printed) return [];
  const { value, box } = printed;
  const { size, reading } = layouts[0]!;
  const key = nameKey(value.name);
  const isTaken =
    index.byName.has(key) ||
    referenceData.lessons.some((lesson) => lesson.kind === "name" && nameKey(lesson.name) === key);
  const isItem = lines.some((line) => nameKey(itemWording(line)).includes(key));
  const hasLegalForm = vocabulary().legalForms.has(fold(value.name.split(" ").at(-1)!));
  const isLetterhead = box.height > MIN_NAME_SIZE * size && bottomOf(box) < MAX_NAME_DEPTH * reading.height;
  return !isTaken && !isItem && (hasLegalForm || isLetterhead) ? [value.name] : [];
}
