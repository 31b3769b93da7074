const MAX_REMEMBERED = 10_000;

/** The value that is known under the key, or else a new one, which is kept. All are forgotten once there are many. */
export function remembered<T>(known: Map<string, T>, key: string, make: () => T): T {
  if (known.size >= MAX_REMEMBERED) known.clear();
  if (!known.has(key)) known.set(key, make());
  return known.get(key)!;
}
