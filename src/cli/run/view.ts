import { runWords } from '../../../flows/goal/run.ts';
import { oneLine } from '../../common/text.ts';
import type { Goal } from '../../goal/model.ts';
import { findingsView } from '../doctor/view.ts';
import { goalFacts } from '../views/goal.ts';
import { remark } from '../views/parts.ts';
import { type Style, stack } from '../views/style.ts';
import { type Ended, nextCommand } from './report.ts';
import type { Request } from './request.ts';

const INDENT = '  ';

export function errorView({ outcome, error, faults = [], output = [], place }: Ended, style: Style): string[] {
  const title = output.length > 0 ? [INDENT + runWords[place.language].report.lastOutput] : [];
  return [
    ...remark(outcome === 'failed' ? 'failed' : 'warning', error ?? '', style),
    ...findingsView(faults, style, INDENT),
    ...title,
    ...output.flatMap((line) => style.wrap(style.paint('quiet', line), INDENT + INDENT)),
  ];
}

export function reportView(ended: Ended, goal: Goal, request: Request, style: Style): string[] {
  const { outcome, host, place, session = '', remarks = [] } = ended;
  const words = runWords[place.language].report;
  const next = nextCommand(goal, request, place);
  // With nobody at the keyboard, a cancel that gives a reason is the host's own refusal.
  const wasRefused = goal.reason?.kind === 'user' && goal.reason.detail !== undefined;
  const gotNowhere = ['blocked', 'limited'].includes(outcome) || goal.reason?.kind === 'no_progress';
  const mayLackPermission = request.hostArgs.length === 0 && (wasRefused || gotNowhere);
  return stack(
    [
      ...goalFacts(goal, place.language, style),
      ...style.wrap(style.paint('quiet', oneLine(words.session(host.title, session))), INDENT),
    ],
    ...remarks.map((text) => text.split('\n').flatMap((line) => style.wrap(style.prose(oneLine(line)), INDENT))),
    [
      ...(mayLackPermission ? remark('plain', words.permissions, style) : []),
      ...(next ? remark('next', outcome === 'blocked' ? words.settle : words.next, style) : []),
      // On one line whatever the width, so that it can be copied.
      ...(next ? [INDENT + style.paint('code', oneLine(next))] : []),
    ],
  );
}
