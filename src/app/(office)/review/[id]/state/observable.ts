import { useSyncExternalStore } from "react";

/**
 * A value kept outside React. A change re-renders only the components that subscribe with `useObservable`.
 */
export class Observable<T> {
  private readonly listeners = new Set<() => void>();

  constructor(private value: T) {}

  readonly read = (): T => this.value;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  set(value: T): void {
    this.value = value;
    for (const listener of this.listeners) listener();
  }
}

export function useObservable<T>({ subscribe, read }: Observable<T>): T {
  return useSyncExternalStore(subscribe, read, read);
}
