// `odd inbox`: what needs the user in every project, the question, and the line that reopens each session.
import path from 'node:path';
import { type Command, Option } from 'commander';
import { inboxWords } from '../../flows/cli/inbox.ts';
import { viewsWords } from '../../flows/cli/views.ts';
import type { Language } from '../common/language.ts';
import { lines, oneLine } from '../common/text.ts';
import { hostNamed } from '../hosts/list.ts';
import { INBOX_STATES, type InboxRow, type InboxState, inboxOf } from '../reports/inbox.ts';
import type { Mark } from '../reports/marks.ts';
import { disk } from '../system/disk.ts';
import { describe } from './describe.ts';
import { commandLineIn } from './views/command-line.ts';
import { INDENT, remark } from './views/parts.ts';
import { printJson, printView } from './views/print.ts';
import { type Style, stack, styleOf, widest } from './views/style.ts';

type Inbox = ReturnType<typeof inboxOf>;

/** An agent's death and a long silence write no file, so there is nothing to watch but the clock. */
const REFRESH_MS = 1000;
const MARK_OF: Record<InboxState, Mark> = {
  needs_you: 'blocked',
  stopped: 'warning',
  working: 'active',
  finished: 'done',
};
const LINES_SHOWN: Record<InboxState, number> = { needs_you: 6, stopped: 4, working: 1, finished: 2 };
/** On a terminal. A pipe gets them all. */
const ROWS_SHOWN: Record<InboxState, number> = { needs_you: 30, stopped: 15, working: 15, finished: 5 };
const UNITS = [
  ['d', 86_400_000],
  ['h', 3_600_000],
  ['min', 60_000],
] as const;

export function define(command: Command, language: Language): void {
  const words = inboxWords[language];
  describe(command, words, language)
    .addOption(new Option('--watch', words.watch).conflicts('json'))
    .option('--json', viewsWords[language].json)
    .action(async ({ watch, json }: { watch?: true; json?: true }) => {
      if (watch) return watchInbox(language);
      const inbox = inboxOf(disk, language);
      if (!json) return printView((style) => inboxView(inbox, language, style));
      if (inbox.unreadable > 0) console.error(words.unreadable(inbox.unreadable));
      printJson({ sessions: inbox.rows.map(rowAsJson) });
    });
}

/** Its shape is public. */
function rowAsJson(row: InboxRow) {
  const { id, host = null, project, at, state, headline, details } = row;
  return { id, host, project, at, state, text: lines(headline, ...details), resume: reopeningLine(row) ?? null };
}

/** An id that starts with a dash would be read as an option. */
function reopeningLine({ id, host = '', folder }: InboxRow): string | undefined {
  const argv = id.startsWith('-') ? undefined : hostNamed(host)?.reopen(id);
  return argv && commandLineIn(folder, argv);
}

async function watchInbox(language: Language): Promise<void> {
  const { canTakeScreen, takeScreen, windowRows } = await import('./watch/screen.ts');
  if (!canTakeScreen()) throw new Error(inboxWords[language].needsTerminal);
  let inbox = inboxOf(disk, language);
  const draw = () => paint(liveInboxView(windowRows(), inbox, language, styleOf()));
  const paint = takeScreen({ resize: draw });
  draw();
  setInterval(() => {
    inbox = inboxOf(disk, language);
    draw();
  }, REFRESH_MS);
}

export function inboxView({ rows, unreadable }: Inbox, language: Language, style: Style): string[] {
  const words = inboxWords[language];
  const groups = INBOX_STATES.flatMap((state) => {
    const all = rows.filter((row) => row.state === state);
    const shown = style.width === Infinity ? all : all.slice(0, ROWS_SHOWN[state]);
    const heading = `${style.mark(MARK_OF[state], style.paint('strong', words.state[state]))} ${style.paint('quiet', `(${all.length})`)}`;
    return [
      ...shown.map((row, index) => [...(index === 0 ? [heading] : []), ...rowView(row, language, style)]),
      all.length > shown.length ? style.wrap(style.paint('quiet', words.more(all.length - shown.length))) : [],
    ];
  });
  const calm =
    rows.length === 0
      ? words.empty
      : rows[0]?.state === 'needs_you' || rows[0]?.state === 'stopped'
        ? ''
        : words.nothingNeedsYou;
  return stack(
    calm ? remark('done', calm, style) : [],
    ...groups,
    unreadable > 0 ? remark('failed', words.unreadable(unreadable), style) : [],
  );
}

/** The line to paste is never broken or cut: the terminal wraps it, and copies it whole. */
function rowView(row: InboxRow, language: Language, style: Style): string[] {
  const words = inboxWords[language];
  const { state, host = '', headline, details, about, next } = row;
  const say = (text: string) => style.wrap(text, INDENT);
  const facts = [hostNamed(host)?.title ?? oneLine(host), timeAgo(row.at, language)].filter(Boolean).join(' · ');
  const name = style.paint('strong', oneLine(path.basename(row.project)));
  const shown = firstLines(details, LINES_SHOWN[state]);
  const line = reopeningLine(row);
  const wantsUser = state === 'needs_you' || state === 'stopped';
  return [
    ...style.wrap(`${name}  ${style.paint('quiet', facts)}`, `${style.mark(MARK_OF[state])} `),
    ...(about ? [style.cut(INDENT + style.paint('quiet', about))] : []),
    ...[wantsUser ? style.mark(MARK_OF[state], headline) : headline, ...shown].flatMap(say),
    ...(details.length > shown.length ? say(style.paint('quiet', words.moreLines(details.length - shown.length))) : []),
    ...(line
      ? [INDENT + style.paint(wantsUser ? 'code' : 'quiet', line)]
      : say(style.paint('quiet', oneLine(`${row.project} · ${words.session(row.id)}`)))),
    ...(next ? say(style.paint('quiet', next)) : []),
  ];
}

/** One line more takes no more room than saying that there is one, and a heading needs a line under it. */
function firstLines(details: string[], most: number): string[] {
  const endsInHeading = details[most - 1]?.endsWith(':') === true;
  const count = most + Number(endsInHeading);
  return details.length === count + 1 ? details : details.slice(0, count);
}

/** As many lines as fill the window, counting the rows that a wrapped line takes. */
export function liveInboxView(rows: number, inbox: Inbox, language: Language, style: Style): string[] {
  const all = inboxView(inbox, language, style);
  const body: string[] = [];
  let room = rows - 1;
  for (const line of all) {
    const height = Math.max(1, Math.ceil(widest([line]) / style.width));
    if (height > room) break;
    body.push(line);
    room -= height;
  }
  const hidden = all.length > body.length ? `   ${inboxWords[language].moreLines(all.length - body.length)}` : '';
  const foot = `${style.paint('strong', 'q')} ${style.paint('quiet', viewsWords[language].watch.quit + hidden)}`;
  return [...body, ...Array<string>(room).fill(''), style.cut(foot)];
}

function timeAgo(at: number, language: Language): string {
  const passed = Date.now() - at;
  const [unit, length] = UNITS.find(([, each]) => passed >= each) ?? [];
  return unit && length ? inboxWords[language].ago(Math.floor(passed / length), unit) : inboxWords[language].justNow;
}
