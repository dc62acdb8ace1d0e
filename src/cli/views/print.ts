import { type Style, styleOf } from './style.ts';

export function printView(view: (style: Style) => string[]): void {
  console.log(view(styleOf()).join('\n'));
}

/** Plain text, broken between words where a terminal is too narrow for it. */
export function printText(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  const style = styleOf(stream);
  for (const line of text.split('\n').flatMap((each) => style.wrap(each))) stream.write(`${line}\n`);
}

/** JSON lets the C1 controls through as they are, and a terminal would obey them. */
export function printJson(value: unknown): void {
  console.log(JSON.stringify(value).replace(/\p{Cc}/gu, (control) => `\\u00${control.charCodeAt(0).toString(16)}`));
}
