import { type Style, styleOf } from './style.ts';

export function printView(view: (style: Style) => string[]): void {
  console.log(view(styleOf()).join('\n'));
}

/** Plain text, broken between words where a terminal is too narrow for it. An indented line is for copying. */
export function printText(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  const style = styleOf(stream);
  const lines = text.split('\n').flatMap((line) => (line.startsWith(' ') ? line : style.wrap(line)));
  stream.write(`${lines.join('\n')}\n`);
}

/** JSON lets the C1 controls through as they are, and a terminal would obey them. */
export function printJson(value: unknown): void {
  console.log(JSON.stringify(value).replace(/\p{Cc}/gu, (control) => `\\u00${control.charCodeAt(0).toString(16)}`));
}
