import { type Style, styleOf } from './style.ts';

export function printView(view: (style: Style) => string[]): void {
  console.log(view(styleOf()).join('\n'));
}

/** JSON lets the C1 controls through as they are, and a terminal would obey them. */
export function printJson(value: unknown): void {
  console.log(JSON.stringify(value).replace(/\p{Cc}/gu, (control) => `\\u00${control.charCodeAt(0).toString(16)}`));
}
