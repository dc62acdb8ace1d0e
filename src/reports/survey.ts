// A project and one of its sessions, as the views read them. Reading changes no session.
import { allFeatures, distinct } from '../project/features.ts';
import { loadList } from '../project/lists.ts';
import { findRoot } from '../project/root.ts';
import { heldFeatures } from '../runtime/session/features.ts';
import { sessionsOf } from '../runtime/session/project-journal.ts';
import { initialState, sessionJournal } from '../runtime/session/state.ts';
import { loadSettings } from '../settings/load.ts';

export type Scene = ReturnType<typeof sceneOf>;
export type Survey = Awaited<ReturnType<typeof surveyOf>>;

/** With the given session, or the project's latest. An unknown session is an empty one. */
export function sceneOf(cwd: string, sessionId?: string) {
  const { root, marked } = findRoot(cwd);
  const loaded = loadSettings(root, process.env);
  const id = sessionId ?? sessionsOf(root)[0]?.id;
  const state = id === undefined ? initialState : sessionJournal(id).load().state;
  return { ...loaded, root, marked, language: loaded.settings.language, id, state };
}

/** That, and every task list. */
export async function surveyOf(cwd: string, sessionId?: string) {
  const scene = sceneOf(cwd, sessionId);
  const held = heldFeatures(scene.state);
  const features = distinct([...(await allFeatures(scene.root, scene.settings.odd.files)), ...held]);
  const lists = (await Promise.all(features.map(loadList))).filter(({ missing }) => !missing);
  const session = sessionsOf(scene.root).find(({ id }) => id === scene.id);
  return {
    ...scene,
    session,
    lists,
    held: lists.filter(({ feature }) => held.some(({ path }) => path === feature.path)),
  };
}
