import { viewsWords } from '../../../flows/cli/views.ts';
import { goalWords } from '../../../flows/goal/goal.ts';
import { oneLine, shorten } from '../../common/text.ts';
import { GOAL_MARKS } from '../../reports/marks.ts';
import type { SessionStatus } from '../../reports/status.ts';
import type { SessionView } from '../../reports/views.ts';
import { missingSession, remark, timeOf } from './parts.ts';
import { pad, type Style, stack, widest } from './style.ts';

const OBJECTIVE_SHOWN = 200;

export function sessionsView(sessions: SessionStatus[], scene: SessionView, style: Style): string[] {
  const { language } = scene;
  const words = viewsWords[language];
  if (sessions.length === 0) return remark('next', missingSession(scene) ?? '', style);

  const idWidth = widest(sessions.map(({ id }) => oneLine(id)));
  const rows = sessions.flatMap(({ id, host, at, features, goal }) => {
    const mark = goal ? GOAL_MARKS[goal.state] : 'plain';
    const facts = oneLine([timeOf(at, language), host, features.join(', ')].filter(Boolean).join(' · '));
    const state = goal && style.mark(mark, words.statusline.goal(goalWords[language].state[goal.state]));
    return [
      ...style.wrap(`${pad(oneLine(id), idWidth)}  ${style.paint('quiet', facts)}`, `${style.mark(mark)} `),
      ...(goal ? [style.cut(`  ${state}: ${shorten(oneLine(goal.objective), OBJECTIVE_SHOWN)}`)] : []),
    ];
  });
  const title = style.paint('strong', words.status.sessions(sessions.length));
  return stack([title], rows, remark('next', words.status.pickSession, style));
}
