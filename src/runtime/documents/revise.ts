// The one way in which a document is changed.
import type { ParsedDocument, Task } from '../../document/model.ts';
import type { DocumentFile } from '../../project/lists.ts';
import { readDocument, rememberParse, statesOf } from '../../project/lists.ts';
import type { Feature, NewRecord } from '../../records.ts';
import { takeOn } from '../session/features.ts';
import type { Session } from '../session/session.ts';
import { notesOrNone } from '../session/session.ts';

/**
 * Each document's text as odd last saw or wrote it, by its real path. All sessions share it, so that what one of
 * them wrote is never taken for another agent's edit.
 */
export const baselines = (session: Session) => notesOrNone<string>(session, 'baseline');

/** `git` is the agent's git command that brings files in, and `git_discarding` one that throws work away. */
export type Author = 'agent' | 'user' | 'git' | 'git_discarding';

export interface Revision<Result> {
  result: Result;
  /** With nothing to save: the tasks as they stand, if the document was parsed. */
  tasks?: Task[];
  save?: { text: string; document: ParsedDocument };
  records?: NewRecord[];
}

/** Under the document's lock: reads it, asks `revise`, records, and saves. A person's save meanwhile starts it over. */
export function reviseDocument<Result>(
  session: Session,
  feature: Feature,
  revise: (file: DocumentFile) => Promise<Revision<Result>>,
): Promise<Result> {
  const { store, workspace } = session;
  const real = workspace.realPath(feature.path);
  async function attempt(): Promise<Result> {
    session.timeLeft();
    const stamp = workspace.stamp(feature.path);
    const file = await readDocument(workspace, feature.path);
    const { result, save, tasks, records = [] } = await revise(file);
    if (!save) {
      session.record(...records, ...seenRecord(session, feature, stamp, tasks && statesOf(tasks)));
      return result;
    }
    // Recorded between the draft and its renaming, so that a write which either disk refuses changes no task.
    const whenReady = (draft: string) => {
      takeOn(session, [feature], 'wrote');
      session.record(
        ...records,
        ...seenRecord(session, feature, workspace.stamp(draft), statesOf(save.document.tasks)),
      );
    };
    if (workspace.save(feature.path, save.text, { expected: stamp, whenReady }) === 'overtaken') return attempt();
    baselines(session).set(real, save.text);
    rememberParse(store, feature, save.text, save.document);
    return result;
  }
  return store.withLock(real, attempt, session.timeLeft());
}

export function seenRecord(
  { state }: Session,
  { name, path }: Feature,
  stamp: string | null,
  states?: string,
): NewRecord[] {
  const seen = state.documents[path];
  const isKnown = (seen?.stamp ?? null) === stamp && (states === undefined || states === seen?.states);
  return isKnown ? [] : [{ type: 'document_seen', feature: { name, path }, stamp, states }];
}
