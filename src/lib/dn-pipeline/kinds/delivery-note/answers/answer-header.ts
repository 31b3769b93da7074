import { GoodsinError } from "@/lib/errors";
import {
  referenceKey,
  sitesNamed,
  withoutLeadingZeros,
  type MasterData,
  type OrderHeading,
  type Supplier,
} from "@/lib/ledger/pure";
import { indexMasterData, nameKey, orderTail } from "../../../extract/header/master-data-index";
import type { ExtractedNote } from "../fields";
import type { NoteAnswer } from "./answer";

export interface AnsweredHeader {
  supplierId: string;
  number: string;
  date: string;
  orderId: string | null;
  siteId?: string;
  jobId?: string;
}

/** The first of the lists that is not empty must hold exactly one. */
function onlyOne<T>(...lists: T[][]): T | undefined {
  const found = lists.find((list) => list.length > 0);
  return found?.length === 1 ? found[0] : undefined;
}

function findSupplier(name: string, masterData: MasterData): Supplier {
  const supplier = onlyOne(
    masterData.suppliers.filter((each) => each.name === name),
    indexMasterData(masterData).byName.get(nameKey(name)) ?? [],
  );
  if (supplier) return supplier;
  throw new GoodsinError("unknown_supplier", `“${name}” does not match exactly one supplier on file.`);
}

/** The number may be as it is on file, or as the note prints it. */
function findOrder(
  po: string,
  supplier: Supplier,
  { orders }: MasterData,
  read: ExtractedNote["order"],
): OrderHeading {
  const key = referenceKey(po);
  const own = orders.filter(({ supplierId }) => supplierId === supplier.id);
  const order = onlyOne(
    own.filter(({ number }) => referenceKey(number) === key),
    own.filter(
      ({ number }) => withoutLeadingZeros(orderTail(referenceKey(number))) === withoutLeadingZeros(key),
    ),
    own.filter(({ id }) => id === read?.value.id && referenceKey(read.text) === key),
  );
  if (order) return order;
  throw new GoodsinError("unknown_order", `${po} does not match exactly one order with ${supplier.name}.`);
}

function findJobId(job: string, masterData: MasterData): string {
  const id = onlyOne(sitesNamed(job, masterData.sites));
  if (id) return id;
  throw new GoodsinError("unknown_job", `“${job}” does not match exactly one site on file.`);
}

/** The answer's header, with its supplier, order and job looked up. It throws where one is not on file. */
export function answeredHeader(
  answer: NoteAnswer,
  masterData: MasterData,
  read: ExtractedNote["order"],
): AnsweredHeader {
  const supplier = findSupplier(answer.supplier, masterData);
  const orderId = answer.po === null ? null : findOrder(answer.po, supplier, masterData, read).id;
  const job = answer.job ? { [orderId ? "jobId" : "siteId"]: findJobId(answer.job, masterData) } : {};
  return { supplierId: supplier.id, number: answer.number, date: answer.date, orderId, ...job };
}
