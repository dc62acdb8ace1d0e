// A project and one of its sessions, as the screens read them. Reading changes no session.
import { labelOf } from '../odd/phase.ts';
import type { Ports } from '../ports.ts';
import { allFeatures, distinctFeatures, strayLists } from '../project/features.ts';
import { loadList } from '../project/lists.ts';
import { findRoot } from '../project/root.ts';
import { heldFeatures } from '../runtime/session/features.ts';
import { sessionJournal, sessionsOf } from '../runtime/session/journals.ts';
import { standingOf } from '../runtime/session/presence.ts';
import { initialState } from '../runtime/session/state.ts';
import { loadSettings } from '../settings/load.ts';
import { disk } from '../system/disk.ts';

export type SessionView = ReturnType<typeof viewSession>;
export type ProjectView = Awaited<ReturnType<typeof viewProject>>;

/** With the given session, or the project's latest. An unknown session is an empty one. */
export function viewSession(cwd: string, sessionId?: string, ports: Ports = disk) {
  const { root, marked } = findRoot(ports.workspace, cwd);
  const loaded = loadSettings(ports, root);
  const id = sessionId ?? sessionsOf(ports.store, root)[0]?.id;
  const state = id === undefined ? initialState : sessionJournal(ports.store, id).load().state;
  const { activity, goal } = standingOf(ports, state);
  return { ...loaded, ports, root, marked, language: loaded.settings.language, id, state, activity, goal };
}

/** That, and every task list. */
export async function viewProject(cwd: string, sessionId?: string, ports: Ports = disk) {
  const view = viewSession(cwd, sessionId, ports);
  const { root, settings, state, activity, language } = view;
  const own = heldFeatures(state);
  const features = distinctFeatures([...(await allFeatures(ports.workspace, root, settings.odd.files)), ...own]);
  const loaded = await Promise.all(features.map((feature) => loadList(ports, feature)));
  const lists = loaded.filter(({ missing }) => !missing);
  const held = lists.filter(({ feature }) => own.some(({ path }) => path === feature.path));
  return {
    ...view,
    session: sessionsOf(ports.store, root).find(({ id }) => id === view.id),
    label: labelOf({ phase: state.phase, activity }, held, language),
    lists,
    held,
    strays: strayLists(ports.workspace, root),
  };
}
