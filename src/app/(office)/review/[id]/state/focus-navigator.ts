/**
 * Moves the focus when Enter is pressed: through the elements with `data-stop`, and then to the one with
 * `data-finish`. The focus moves at once, and moves again if the server's checks then change the stops.
 */
export class FocusNavigator {
  private unconfirmed: { from: Element | null } | null = { from: null };
  private lastTarget: Element | null = null;

  constructor(private readonly hasUnsaved: () => boolean) {}

  /** Focuses the first stop after `from`, or the first stop of all for null. */
  next(from: Element | null = document.activeElement): void {
    this.unconfirmed = { from };
    this.move(from, this.hasUnsaved());
  }

  /** Focuses one element, whether or not it is a stop. Returns whether the element exists. */
  jumpTo(target: Element | null | undefined): boolean {
    this.release();
    (target as HTMLElement | null)?.focus();
    return Boolean(target);
  }

  /**
   * Repeats the last move against the current stops. Call it once the findings on the screen are up to date.
   */
  confirm(): void {
    if (this.unconfirmed && !document.querySelector("[role=dialog]")) this.move(this.unconfirmed.from, false);
  }

  /** Cancels the repeat of the last move. Call it when the clerk has moved the focus themselves. */
  release(): void {
    this.unconfirmed = null;
  }

  /** A screen reader or dictation takes the clerk to an input with no key and no click. */
  onFocusIn({ target, relatedTarget }: FocusEvent): void {
    const isInput = target instanceof HTMLInputElement && !target.closest("[role=dialog]");
    if (isInput && relatedTarget !== null && relatedTarget === this.lastTarget) this.release();
  }

  private move(from: Element | null, fromIsAnswered: boolean): void {
    const stops = [...document.querySelectorAll<HTMLElement>("[data-stop]")].filter(
      (stop) => !(fromIsAnswered && stop.contains(from)),
    );
    const follows = (stop: Element): boolean =>
      Boolean(from?.isConnected && from.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING);
    const target = stops.find(follows) ?? stops[0] ?? document.querySelector<HTMLElement>("[data-finish]");
    this.lastTarget = target;
    if (!target || target === document.activeElement) return;
    target.focus({ preventScroll: true });
    target.scrollIntoView({ block: "nearest" });
  }
}

/** The props that make an element a stop. */
export const focusStopProps = (isFocusStop: boolean | undefined): { "data-stop"?: true } =>
  isFocusStop ? { "data-stop": true } : {};
