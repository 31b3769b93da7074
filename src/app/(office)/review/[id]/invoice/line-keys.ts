/** Moves the focus among an invoice's lines, and presses their buttons by key. */
import type { DeskKeys } from "../state/use-desk-keys";

let lastFocused: Element | null = null;

/** A line stays the current one while the focus is in its dialog, or nowhere. */
export const rememberLine = (line: Element): void => void (lastFocused = line);

const currentLine = (): Element | null => (lastFocused?.isConnected ? lastFocused : null);

function focusLine(line: HTMLElement | undefined): void {
  line?.focus({ preventScroll: true });
  line?.scrollIntoView({ block: "nearest" });
}

const allLines = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>("[data-line]")];

function step(by: number): void {
  const lines = allLines();
  focusLine(lines[Math.max(0, lines.findIndex((line) => line === currentLine()) + by)]);
}

const isHeld = (line: Element): boolean => line.hasAttribute("data-held");

function nextHeldLine(): void {
  const lines = allLines();
  const at = lines.findIndex((line) => line === currentLine());
  focusLine([...lines.slice(at + 1), ...lines].find(isHeld));
}

/** Keeps to the current line while it is held, and otherwise goes on to the next that is. */
export function resumeAtHeldLine(): void {
  const line = currentLine();
  if (line) focusLine(line as HTMLElement);
  if (!line || !isHeld(line)) nextHeldLine();
}

/** Presses the current line's control with this `data-shortcut`, or else the desk's. */
export function pressShortcut(letter: string): void {
  const controls = [...document.querySelectorAll<HTMLElement>(`[data-shortcut="${letter}"]`)];
  controls
    .find((control) => [null, currentLine() ?? undefined].includes(control.closest("[data-line]")))
    ?.click();
}

export const LINE_KEYS: DeskKeys = { arrowdown: () => step(1), arrowup: () => step(-1), h: nextHeldLine };
