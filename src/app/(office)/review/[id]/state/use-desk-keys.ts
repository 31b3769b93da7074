import { useWindowEvent } from "@mantine/hooks";

/** By a lower-case letter, "?", "arrowdown", "arrowup", "enter" or "command+enter". */
export type DeskKeys = Record<string, (() => unknown) | undefined>;

const isTextField = (target: Element): boolean =>
  target.matches("input:not([readonly], [type=checkbox]), textarea, select");

/** A desk's keyboard shortcuts. A letter or an arrow works alone outside a field, and with Alt anywhere. */
export function useDeskKeys(keys: DeskKeys): void {
  useWindowEvent("keydown", (event) => {
    const target = event.target as HTMLElement;
    if (document.querySelector("[role=dialog]") || target.closest("[role=menu], header, .navigation")) return;
    const hasCommand = event.ctrlKey || event.metaKey;
    const isTyping = isTextField(target);
    // On a Mac, Alt changes `event.key` to another character, so use the physical key's code.
    const name = /^([a-z]|Arrow.+)$/i.test(event.key)
      ? event.key
      : event.altKey && event.code.startsWith("Key")
        ? event.code.replace("Key", "")
        : "";

    let run: (() => unknown) | undefined;
    if (event.key === "Enter" && hasCommand) run = keys["command+enter"];
    else if (event.key === "Enter" && !target.closest("a, button, input:not([type=checkbox])"))
      run = keys.enter;
    else if (event.key === "Escape" && isTyping && !target.dataset.expanded) run = () => target.blur();
    else if (event.key === "?" && !target.dataset.prose) run = keys["?"];
    else if (!hasCommand && (event.altKey || !isTyping)) run = keys[name.toLowerCase()];
    if (!run) return;
    event.preventDefault();
    run();
  });
}
