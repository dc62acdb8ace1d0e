// The status, read again whenever one of its sources changes. Nothing runs in between.
import { viewsWords } from '../../../flows/cli/views.ts';
import { messageOf } from '../../common/text.ts';
import { AUDIT_TIME_LIMIT_MS, isEvaluating } from '../../goal/model.ts';
import { follower } from '../../reports/follow.ts';
import { viewProject } from '../../reports/views.ts';
import { runFlowCommand } from '../../runtime/commands/shell.ts';
import { disk } from '../../system/disk.ts';
import { styleOf } from '../views/style.ts';
import { watchView } from '../views/watch.ts';
import { takeScreen } from './screen.ts';

/** A save is often several writes. */
const SETTLE_MS = 10;
const USUAL_ROWS = 24;

export async function watchStatus(cwd: string, session?: string): Promise<void> {
  let survey = await viewProject(cwd, session);
  let fault: string | undefined;
  let unfollowed: string | undefined;
  let work = Promise.resolve();
  let isRefreshDue = false;
  let auditTimer: NodeJS.Timeout | undefined;

  const paint = takeScreen({ resize: draw, key: (name) => name === 'p' && enqueue(pauseGoal) });
  const follow = follower({
    change: refreshSoon,
    error(error) {
      unfollowed = viewsWords[survey.language].watch.cannotFollow(messageOf(error));
      draw();
    },
  });

  function draw(): void {
    paint(watchView(process.stdout.rows || USUAL_ROWS, survey, fault ?? unfollowed, styleOf()));
  }

  /** One step at a time, so that an older survey never replaces a newer one. A step that fails leaves the last view up. */
  function enqueue(step: () => Promise<void>): void {
    work = work.then(step).catch((error: unknown) => {
      fault = messageOf(error);
      draw();
    });
  }

  function refreshSoon(): void {
    if (!isRefreshDue) setTimeout(enqueue, SETTLE_MS, refresh);
    isRefreshDue = true;
  }

  async function refresh(): Promise<void> {
    isRefreshDue = false;
    survey = await viewProject(cwd, session);
    fault = undefined;
    draw();
    clearTimeout(auditTimer);
    const { goal } = survey.state;
    if (goal && isEvaluating(goal, Date.now())) auditTimer = setTimeout(draw, AUDIT_TIME_LIMIT_MS);
    await follow(survey);
  }

  async function pauseGoal(): Promise<void> {
    if (survey.state.goal?.state !== 'active') return;
    await runFlowCommand(disk, 'goal pause', { cwd, session: survey.id, terminal: true });
  }

  enqueue(refresh);
  // Parses are cached, so the parser may not be loaded yet, and the first save should not wait for it.
  await import('../../document/parse.ts');
}
