const COUNT = new Intl.NumberFormat("en-GB");

/** "1 note", "1,200 notes". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${COUNT.format(count)} ${count === 1 ? noun : plural}`;
}
