import Big from "big.js";

/** Sums by key. A sum of zero is left out. */
export class Totals extends Map<string, Big> {
  add(key: string, figure: Big | string): void {
    const total = new Big(figure).plus(this.get(key) ?? 0);
    if (total.eq(0)) this.delete(key);
    else this.set(key, total);
  }

  /**
   * By how much each sum differs from what it should be. Notes post while they are being read, so a sum is right
   * where it lies between the figures from `before` and `after` the reading.
   */
  differences(before: Totals, after = before): [key: string, by: Big][] {
    return [...new Set([...this.keys(), ...before.keys(), ...after.keys()])].flatMap(
      (key): [string, Big][] => {
        const excess = (other: Totals): Big => new Big(other.get(key) ?? 0).minus(this.get(key) ?? 0);
        return excess(before).times(excess(after)).gt(0) ? [[key, excess(after).abs()]] : [];
      },
    );
  }
}
