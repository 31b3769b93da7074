export const MIN_PASSWORD_LENGTH = 10;
export const LINK_DAYS = 7;
export const SESSION_DAYS = 30;
/** For one member of site staff. They all go into one filter, whose length the store limits. */
export const MAX_SITES = 40;
