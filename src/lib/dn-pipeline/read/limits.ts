const MEGABYTE = 1024 * 1024;

export const MAX_FILE_BYTES = 200 * MEGABYTE;
export const MAX_PAGES = 1000;
export const MAX_IMAGE_PIXELS = 250_000_000;
/** Messages and archives inside one another. A forwarded message that holds a ZIP is three deep. */
export const MAX_NESTING = 5;
/** Everything that one message or archive unpacks to. */
export const MAX_UNPACKED_BYTES = 500 * MEGABYTE;
export const MAX_MEMBERS = 5000;
/** Several times what the densest page of terms holds. */
export const MAX_PAGE_LETTERS = 100_000;
/** For one reader's process. A PDF does not say what its streams inflate to, so only this stops one. */
export const MAX_READER_MEMORY_BYTES = 2048 * MEGABYTE;

export function inMegabytes(bytes: number): string {
  return `${Math.ceil(bytes / MEGABYTE)} MB`;
}
