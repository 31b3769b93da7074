const KEPT_MS = 10_000;

/** Remembers the last thing that was opened, since the next page is nearly always of the same file. */
export function keepLatest<T>(
  dispose?: (value: T) => unknown,
): (key: string, open: () => Promise<T>) => Promise<T> {
  let latest: { key: string; value: T } | undefined;
  let timer: NodeJS.Timeout | undefined;
  const forget = (): void => {
    if (latest) dispose?.(latest.value);
    latest = undefined;
  };
  return async (key, open) => {
    clearTimeout(timer);
    if (latest?.key !== key) {
      forget();
      latest = { key, value: await open() };
    }
    // What needs disposing of may be in use, so only the next file ends it.
    if (!dispose) timer = setTimeout(forget, KEPT_MS).unref();
    return latest.value;
  };
}
