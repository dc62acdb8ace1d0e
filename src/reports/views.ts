// A project and one of its sessions, as the views read them. Reading changes no session.
import { allFeatures, distinct } from '../project/features.ts';
import { loadList } from '../project/lists.ts';
import { findRoot } from '../project/root.ts';
import { heldFeatures } from '../runtime/session/features.ts';
import { sessionJournal, sessionsOf } from '../runtime/session/journals.ts';
import { initialState } from '../runtime/session/state.ts';
import { loadSettings } from '../settings/load.ts';
import { disk } from '../system/disk.ts';

export type SessionView = ReturnType<typeof viewSession>;
export type ProjectView = Awaited<ReturnType<typeof viewProject>>;

/** With the given session, or the project's latest. An unknown session is an empty one. */
export function viewSession(cwd: string, sessionId?: string) {
  const { root, marked } = findRoot(disk.workspace, cwd);
  const loaded = loadSettings(disk, root);
  const id = sessionId ?? sessionsOf(disk.store, root)[0]?.id;
  const state = id === undefined ? initialState : sessionJournal(disk.store, id).load().state;
  return { ...loaded, root, marked, language: loaded.settings.language, id, state };
}

/** That, and every task list. */
export async function viewProject(cwd: string, sessionId?: string) {
  const scene = viewSession(cwd, sessionId);
  const held = heldFeatures(scene.state);
  const features = distinct([...(await allFeatures(disk.workspace, scene.root, scene.settings.odd.files)), ...held]);
  const lists = (await Promise.all(features.map((feature) => loadList(disk, feature)))).filter(
    ({ missing }) => !missing,
  );
  const session = sessionsOf(disk.store, scene.root).find(({ id }) => id === scene.id);
  return {
    ...scene,
    session,
    lists,
    held: lists.filter(({ feature }) => held.some(({ path }) => path === feature.path)),
  };
}
