// What several screens say in the same way.

import { viewsWords } from '../../../flows/cli/views.ts';
import { sessionWords } from '../../../flows/odd/session.ts';
import type { Language } from '../../common/language.ts';
import { oneLine } from '../../common/text.ts';
import type { Mark } from '../../reports/marks.ts';
import { turnSoFar } from '../../reports/status.ts';
import type { SessionView } from '../../reports/views.ts';
import type { Style } from './style.ts';

export const INDENT = '  ';

/** A sentence behind a symbol. */
export function remark(mark: Mark, text: string, style: Style, indent = ''): string[] {
  return style.wrap(style.prose(oneLine(text)), `${indent}${style.mark(mark)} `);
}

/** Why there is no session to show, and what to do; nothing if there is one, or if one was named. */
export function missingSession({ id, marked, language }: SessionView): string | undefined {
  if (id !== undefined) return undefined;
  return marked ? sessionWords[language].noSession : viewsWords[language].noProject;
}

/** What a turn that is still running has done last, and what it has cost. */
export function turnProgress(view: SessionView, style: Style, withTokens = true): string[] {
  const words = viewsWords[view.language].turn;
  const { command, tokens = 0 } = turnSoFar(view) ?? {};
  const result = command && (command.failed ? words.failed : command.exit === null ? '' : words.exit(command.exit));
  const facts = command && [result, timeOf(command.at, view.language)].filter(Boolean).join(' · ');
  return [
    command &&
      `${words.lastCommand} ${style.prose(`\`${oneLine(command.text)}\``)}  ${style.paint('quiet', facts ?? '')}`,
    withTokens && tokens > 0 && words.tokens(tokens.toLocaleString(view.language)),
  ].flatMap((text) => (text ? style.wrap(text, INDENT) : []));
}

/** Not "5 minutes ago", which a live screen would have to wake up for. */
export function timeOf(at: number, language: Language): string {
  const isToday = new Date(at).toDateString() === new Date().toDateString();
  const day = isToday ? {} : ({ month: 'short', day: 'numeric' } as const);
  return new Date(at).toLocaleString(language, { ...day, hour: '2-digit', minute: '2-digit', hourCycle: 'h23' });
}
