function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

/** JSON that is the same whatever the order of the keys, which the store does not keep. */
export const sortedJson = (value: unknown): string | undefined => JSON.stringify(value, withSortedKeys);

export function isDeepEqual(one: unknown, other: unknown): boolean {
  // Sorting takes far longer, and equal values mostly have their keys in the same order.
  return (
    one === other || JSON.stringify(one) === JSON.stringify(other) || sortedJson(one) === sortedJson(other)
  );
}
