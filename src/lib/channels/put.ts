import { isGoodsinError } from "../errors";
import type { Collection } from "../store/collection";
import type { Store } from "../store/store";
import type { Fields } from "../store/transaction";

/** Updates a record of a channel's own, or makes it. */
export async function put<Row extends { id: string }>(
  store: Store,
  collection: Collection<Row>,
  id: string,
  fields: Fields<Row>,
): Promise<void> {
  await store.unfenced.update(collection, id, fields).catch((error: unknown) => {
    if (!isGoodsinError(error, "write_refused")) throw error;
    return store.unfenced.create(collection, { ...fields, id });
  });
}
