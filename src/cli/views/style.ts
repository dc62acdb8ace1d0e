// How every screen looks. Text from users and agents must have been through `oneLine` before it comes here.
import { styleText } from 'node:util';
import cliTruncate from 'cli-truncate';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { MARKS, type Mark } from '../../reports/marks.ts';

const COLOURS = {
  working: 'blue',
  good: 'green',
  bad: 'red',
  warning: 'yellow',
  quiet: 'dim',
  strong: 'bold',
  code: 'cyan',
} as const;
export type Tone = keyof typeof COLOURS;

const NARROWEST_TEXT = 10;
const REMEMBERED_TEXTS = 2000;

const widthOf = remembered((text: string) => stringWidth(text));
const truncate = remembered((line: string, room: number) => {
  const cut = cliTruncate(line, room);
  // The library keeps a wide character of which only half fits.
  return stringWidth(cut) > room ? cliTruncate(line, room - 1) : cut;
});
const fold = remembered((text: string, room: number) => {
  // A command is easier to read, and to copy, on one line.
  const bound = text.replace(/`[^`]+`/g, (code) => (code.length < room ? code.replaceAll(' ', '\u00a0') : code));
  return wrapAnsi(bound, room, { hard: true }).replaceAll('\u00a0', ' ');
});

export type Style = ReturnType<typeof createStyle>;

/** A pipe gets no colour, and whole lines for `grep`. */
export function styleOf(stream: NodeJS.WriteStream = process.stdout, env = process.env): Style {
  const wanted = env.FORCE_COLOR ? !['0', 'false'].includes(env.FORCE_COLOR) : stream.isTTY && env.TERM !== 'dumb';
  return createStyle({ width: stream.columns || Infinity, colour: Boolean(wanted) && !env.NO_COLOR });
}

export function createStyle({ width, colour }: { width: number; colour: boolean }) {
  const paint = (tone: Tone, text: string) =>
    colour && text ? styleText(COLOURS[tone], text, { validateStream: false }) : text;

  return {
    width,
    paint,
    /** The symbol, or else the given text, in the mark's tone. */
    mark: (mark: Mark, text: string = MARKS[mark][0]) => paint(MARKS[mark][1], text),
    /** Brings out what stands in backticks. */
    prose: (text: string) => text.replace(/`[^`]+`/g, (code) => paint('code', code)),

    /** The text after `lead`, with its further lines aligned under its first, past any bullet. */
    wrap(whole: string, before = ''): string[] {
      const [lead, text] = whole.startsWith('- ') ? [`${before}- `, whole.slice(2)] : [before, whole];
      const indent = widthOf(lead);
      const room = Math.max(width - indent, NARROWEST_TEXT);
      const lines = fits(text, room) ? [text] : fold(text, room).split('\n');
      return lines.map((line, index) => (index === 0 ? lead : ' '.repeat(indent)) + line);
    },
    cut: (line: string, room = width) => (fits(line, room) ? line : truncate(line, Math.max(room, 1))),

    bar(fraction: number, length: number, tone: Tone): string {
      // Only nothing looks empty, and only everything looks full.
      const between = Math.min(Math.max(Math.round(fraction * length), 1), length - 1);
      const filled = fraction >= 1 ? length : fraction > 0 ? between : 0;
      return paint(tone, '━'.repeat(filled)) + paint('quiet', '─'.repeat(length - filled));
    },
  };
}

/** No character is wider than two columns, so most texts need no measuring. */
function fits(text: string, room: number): boolean {
  return 2 * text.length <= room || widthOf(text) <= room;
}

export function widest(texts: string[]): number {
  return texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);
}

/** `padEnd` by the columns that the text takes on screen. */
export function pad(text: string, columns: number): string {
  return text + ' '.repeat(Math.max(0, columns - widthOf(text)));
}

/** The blocks that say something, with a blank line between them. */
export function stack(...blocks: string[][]): string[] {
  return blocks.filter((block) => block.length > 0).flatMap((block, index) => (index > 0 ? ['', ...block] : block));
}

/** Measuring text that is not ASCII is slow, and a live screen measures the same lines at every change. */
function remembered<Given extends (string | number)[], Result>(work: (...given: Given) => Result) {
  const results = new Map<string, Result>();
  return (...given: Given): Result => {
    const key = given.join('\n');
    const result = results.get(key) ?? work(...given);
    if (results.size >= REMEMBERED_TEXTS) results.clear();
    results.set(key, result);
    return result;
  };
}
