/** Changes of an order, by the commands that its page calls. */
import { amendOrder } from "@/lib/ledger/orders/amend-order";
import { getOrder, saveOrder } from "@/lib/ledger/orders/edit-order";
import type { Store } from "@/lib/store/store";

const BUYER = { id: "buyer0000000001", name: "Buyer" };

export async function changeQuantity(store: Store, orderId: string, ordered: string): Promise<void> {
  const [line] = (await getOrder(store, orderId)).lines;
  await amendOrder(store, BUYER, {
    ...line!,
    part: "line",
    orderId,
    ordered,
    seen: { ordered: line!.ordered },
  });
}

export async function addOrderLike(store: Store, orderId: string, number: string): Promise<void> {
  const { supplierId, currency, lines } = await getOrder(store, orderId);
  const priced = lines.map((line) => ({ ...line, unitPrice: line.prices[0]?.unitPrice }));
  await saveOrder(store, BUYER, { number, supplierId, currency, lines: priced });
}
