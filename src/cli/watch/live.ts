// The status, read again whenever one of its sources changes. An idle session costs nothing in between.
import { viewsWords } from '../../../flows/cli/views.ts';
import { messageOf, oneLine } from '../../common/text.ts';
import { fileWatcher } from '../../reports/follow.ts';
import { type ProjectView, viewProject } from '../../reports/views.ts';
import { runFlowCommand } from '../../runtime/commands/shell.ts';
import { standingOf } from '../../runtime/session/presence.ts';
import { disk } from '../../system/disk.ts';
import { statusViewWithin } from '../views/status.ts';
import { type Style, styleOf } from '../views/style.ts';
import { takeScreen, windowRows } from './screen.ts';

/** A save is often several writes. */
const SETTLE_MS = 10;
/** An agent's death and a long silence write no file. */
const PRESENCE_MS = 2000;

export async function watchStatus(cwd: string, session?: string): Promise<void> {
  let view = await viewProject(cwd, session);
  let fault: string | undefined;
  let unfollowed: string | undefined;
  let work = Promise.resolve();
  let isRefreshDue = false;
  let presenceTimer: NodeJS.Timeout | undefined;

  const paint = takeScreen({ resize: draw, key: (name) => name === 'p' && enqueue(pauseGoal) });
  const follow = fileWatcher({
    change: refreshSoon,
    error(error) {
      unfollowed = viewsWords[view.language].watch.cannotFollow(messageOf(error));
      draw();
    },
  });

  function draw(): void {
    paint(watchView(windowRows(), view, fault ?? unfollowed, styleOf()));
  }

  /** One step at a time, so that an older view never replaces a newer one. A step that fails leaves the last view up. */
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
    view = await viewProject(cwd, session);
    fault = undefined;
    draw();
    clearInterval(presenceTimer);
    const isAtWork = view.activity.inTurn || view.state.goal?.state === 'active' || view.goal?.state === 'retrying';
    if (isAtWork) presenceTimer = setInterval(checkPresence, PRESENCE_MS);
    await follow(view);
  }

  function checkPresence(): void {
    const { activity, goal } = standingOf(disk, view.state);
    if (JSON.stringify([activity, goal]) !== JSON.stringify([view.activity, view.goal])) refreshSoon();
  }

  async function pauseGoal(): Promise<void> {
    if (view.state.goal?.state !== 'active') return;
    await runFlowCommand(disk, 'goal pause', { cwd, session: view.id, terminal: true });
  }

  enqueue(refresh);
  // Parses are cached, so the parser may not be loaded yet, and the first save should not wait for it.
  await import('../../document/parse.ts');
}

/** Exactly `rows` lines: the status, and at the foot the keys and any trouble of the watch itself. */
export function watchView(rows: number, view: ProjectView, trouble: string | undefined, style: Style): string[] {
  const words = viewsWords[view.language].watch;
  const key = (name: string, effect: string) => `${style.paint('strong', name)} ${style.paint('quiet', effect)}`;
  const keys = [key('q', words.quit), ...(view.state.goal?.state === 'active' ? [key('p', words.pause)] : [])];
  const isUnknown = view.id !== undefined && view.state.root === undefined;
  const problem = trouble ?? (isUnknown && viewsWords[view.language].unknownSession(view.id ?? ''));
  const foot = [problem ? `${style.mark('failed')} ${oneLine(problem)}` : '', keys.join('   ')];
  const room = Math.max(1, rows - foot.length);
  const status = statusViewWithin(room, view, style);
  const body = Array.from({ length: room }, (_, row) => status[row] ?? '');
  return [...body, ...foot].slice(0, rows).map((line) => style.cut(line));
}
