const MEGABYTE = 1024 * 1024;

export const MAX_FILE_BYTES = 200 * MEGABYTE;
export const MAX_PAGES = 1000;
export const MAX_IMAGE_PIXELS = 250_000_000;
/** How deep messages and archives may nest. A forwarded message that holds a ZIP is three deep. */
export const MAX_NESTING = 5;
/** The total size that one message or archive may unpack to. */
export const MAX_UNPACKED_BYTES = 500 * MEGABYTE;
export const MAX_MEMBERS = 5000;
/** Room for an e-invoice of the most lines, or for one with a scan embedded in it. */
export const MAX_XML_BYTES = 25 * MEGABYTE;
export const MAX_XML_ELEMENTS = 500_000;
export const MAX_XML_DEPTH = 64;
/** Characters in one page's text layer: several times what the densest page of terms holds. */
export const MAX_PAGE_LETTERS = 100_000;
/**
 * The memory cap of one reader process. A PDF does not declare what its streams inflate to, so only this cap
 * stops a decompression bomb.
 */
export const MAX_READER_MEMORY_BYTES = 2048 * MEGABYTE;

export function inMegabytes(bytes: number): string {
  return `${Math.ceil(bytes / MEGABYTE)} MB`;
}
