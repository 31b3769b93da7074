import pino, { type Logger } from "pino";

export type { Logger };

/** JSON lines on standard error. Log ids and codes, never tokens or a document's text. */
export const log: Logger = pino(
  { level: process.env.GOODSIN_LOG || "info", base: { pid: process.pid } },
  pino.destination({ dest: 2, sync: true }),
);
