// A session that moves into another worktree of its repository takes its task lists along.
import path from 'node:path';
import { pathWithin } from '../../project/paths.ts';
import { gitRoot, isSameRepository } from '../../project/root.ts';
import { runOf } from '../agent-env.ts';
import { baselines } from '../documents/revise.ts';
import { heldFeatures } from './features.ts';
import { projectJournal } from './journals.ts';
import type { Session } from './session.ts';

export function followIntoWorktree(session: Session, from: string): void {
  const { store, workspace, root, state } = session;
  const [before, now] = [gitRoot(workspace, from), gitRoot(workspace, root)];
  if (!before || !now || before === now || !isSameRepository(workspace, before, now)) return;

  const moved: Record<string, string> = {};
  for (const feature of [...heldFeatures(state), ...(state.goal?.features ?? [])]) {
    const relative = pathWithin(before, feature.path);
    // A list that was never committed is not there, and goes on holding the session from where it is.
    const there = relative === undefined ? undefined : path.join(now, relative);
    if (!there || !workspace.exists(there)) continue;
    moved[feature.path] = there;
    const baseline = baselines(session).get(workspace.realPath(feature.path));
    const real = workspace.realPath(there);
    if (baseline !== undefined && baselines(session).get(real) === undefined) baselines(session).set(real, baseline);
  }
  const taken = Object.values(moved).map((file) => ({ type: 'taken', path: file }) as const);
  projectJournal(store, root).append([
    { type: 'session', id: session.id, host: session.host.name, run: runOf(session.env)?.id },
    ...taken,
  ]);
  session.record({ type: 'place', root, moved });
}
