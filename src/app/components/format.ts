import { formatDay } from "@/lib/format";

export { counted } from "@/lib/counted";
export { formatDay, formatMoney, formatQuantity } from "@/lib/format";

const ISO_DAY = /(?<![\w/“-])20\d\d-[01]\d-[0-3]\d(?![\w/”-])/g;

/** Rewrites the ISO dates in a message in the format that the fields use. */
export const formatDatesIn = (message: string): string => message.replace(ISO_DAY, (day) => formatDay(day));
