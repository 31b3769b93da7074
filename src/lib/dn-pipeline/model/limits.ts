export const MAX_NOTE_PAGES = 100;

/** The most notes that are found on one sheet: four rows of two. */
export const MAX_SHEET_PARTS = 8;

/** Room for every part of every page of a file between one file's position and the next's. */
export const POSITIONS_PER_FILE = 10_000;

export const MAX_VAT_BANDS = 10;
