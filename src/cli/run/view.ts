import { runWords } from '../../../flows/goal/run.ts';
import { oneLine } from '../../common/text.ts';
import type { Goal } from '../../goal/model.ts';
import { hideInArguments } from '../../shell/secrets.ts';
import { findingsView } from '../doctor/view.ts';
import { goalFacts } from '../views/goal.ts';
import { INDENT, remark } from '../views/parts.ts';
import { type Style, stack } from '../views/style.ts';
import { type Ended, nextCommand } from './report.ts';
import type { Request } from './request.ts';

const ITEMS_SHOWN = 20;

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
  const { host, place, session = '', remarks = [], changed = [], commits = [], refused = [] } = ended;
  const words = runWords[place.language].report;
  function list(title: string, items: string[]): string[] {
    const rest = items.length > ITEMS_SHOWN ? [words.more(items.length - ITEMS_SHOWN)] : [];
    const shown = [...items.slice(0, ITEMS_SHOWN), ...rest].flatMap((it) => style.wrap(oneLine(it), INDENT + INDENT));
    return items.length > 0 ? [INDENT + style.paint('strong', title), ...shown] : [];
  }
  return stack(
    [
      ...goalFacts(goal, place.language, style),
      ...(goal.unaudited ? remark('warning', words.unaudited, style, INDENT) : []),
      ...style.wrap(style.paint('quiet', oneLine(words.session(host.title, session))), INDENT),
    ],
    ...remarks.map((text) => text.split('\n').flatMap((line) => style.wrap(style.prose(oneLine(line)), INDENT))),
    [
      ...list(words.changed(changed.length), changed),
      ...list(
        words.commits(commits.length),
        commits.map(({ id, subject }) => `${id} ${subject}`),
      ),
      ...list(words.refused, refused),
    ],
    adviceView(ended, goal, request, style),
  );
}

function adviceView(ended: Ended, goal: Goal, request: Request, style: Style): string[] {
  const { outcome, place, refused = [] } = ended;
  const words = runWords[place.language].report;
  const { hostArgs } = request;
  const next = nextCommand(ended, goal, request);
  if (!next) return [];
  // Not every refusal shows in a host's output.
  const gotNowhere = ['blocked', 'limited'].includes(outcome) || goal.reason?.kind === 'no_progress';
  const mayLackPermission = refused.length > 0 || (hostArgs.length === 0 && gotNowhere);
  const hidesKey = hideInArguments(hostArgs).some((arg, index) => arg !== hostArgs[index]);
  return [
    ...(mayLackPermission ? remark('plain', words.permissions, style) : []),
    ...(hidesKey ? remark('plain', words.hiddenKey, style) : []),
    ...remark('next', outcome === 'blocked' ? words.settle : words.next, style),
    // On one line whatever the width, so that it can be copied.
    INDENT + style.paint('code', next),
  ];
}
