// The little that we use of the renderer that OpenCode supplies to its TUI plugins.

declare module 'solid-js' {
  export function createSignal<Value>(): [() => Value | undefined, (value: Value) => void];
  export function createEffect(effect: () => void): void;
}

declare module '@opentui/solid' {
  export function createElement(tag: 'box' | 'text'): object;
  export function setProp(element: object, name: string, value: unknown): void;
  /** A function is run again whenever a signal that it read has changed. */
  export function insert(parent: object, children: unknown): void;
}
