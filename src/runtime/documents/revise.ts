// The one way in which a document is changed.
import type { ParsedDocument } from '../../document/model.ts';
import type { DocumentFile } from '../../project/lists.ts';
import { readDocument, rememberParse } from '../../project/lists.ts';
import type { Feature, NewRecord } from '../../records.ts';
import { takeOn } from '../session/features.ts';
import type { Session } from '../session/session.ts';

/**
 * Each document's text as odd last saw or wrote it, by its real path. All sessions share it, so that what one of
 * them wrote is never taken for another agent's edit.
 */
export const baselines = ({ store }: Session) => store.notes<string>('baseline');

export interface Revision<Result> {
  result: Result;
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
    const { result, save, records = [] } = await revise(await readDocument(workspace, feature.path));
    if (!save) {
      session.record(...records, ...seenRecord(session, feature, stamp));
      return result;
    }
    // Recorded between the draft and its renaming, so that a write which either disk refuses changes no task.
    const whenReady = (draft: string) => {
      takeOn(session, [feature], 'wrote');
      session.record(...records, ...seenRecord(session, feature, workspace.stamp(draft)));
    };
    if (workspace.save(feature.path, save.text, { expected: stamp, whenReady }) === 'overtaken') return attempt();
    baselines(session).set(real, save.text);
    rememberParse(store, feature, save.text, save.document);
    return result;
  }
  return store.withLock(real, attempt, session.timeLeft());
}

export function seenRecord({ state }: Session, { name, path }: Feature, stamp: string | null): NewRecord[] {
  const isKnown = (state.documents[path]?.stamp ?? null) === stamp;
  return isKnown ? [] : [{ type: 'document_seen', feature: { name, path }, stamp }];
}
