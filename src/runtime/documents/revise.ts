// The one way in which a document is changed.
import type { ParsedDocument } from '../../document/model.ts';
import { readText } from '../../document/read.ts';
import { rememberParse } from '../../project/lists.ts';
import { realPath, stampOf } from '../../project/paths.ts';
import type { Fact, Feature } from '../../records.ts';
import { cache } from '../../system/cache.ts';
import { withLock } from '../../system/lock.ts';
import { saveFile } from '../../system/save.ts';
import { takeOn } from '../session/features.ts';
import type { Session } from '../session/session.ts';

/**
 * Each document's text as odd last saw or wrote it, by its real path. All sessions share it, so that what one of
 * them wrote is never taken for another agent's edit.
 */
export const baselines = cache<string>('baseline');

export type DocumentFile = ReturnType<typeof readText>;

export interface Revision<Result> {
  result: Result;
  save?: { text: string; document: ParsedDocument };
  facts?: Fact[];
}

/** Under the document's lock: reads it, asks `revise`, records, and saves. A person's save meanwhile starts it over. */
export function reviseDocument<Result>(
  session: Session,
  feature: Feature,
  revise: (file: DocumentFile) => Promise<Revision<Result>>,
): Promise<Result> {
  const real = realPath(feature.path);
  async function attempt(): Promise<Result> {
    session.timeLeft();
    const stamp = stampOf(feature.path);
    const { result, save, facts = [] } = await revise(readText(feature.path));
    if (!save) {
      session.record(...facts, ...sighting(session, feature, stamp));
      return result;
    }
    if (stampOf(feature.path) !== stamp) return attempt();
    // Recorded between the draft and its renaming, so that a write which either disk refuses changes no task.
    const whenReady = (draft: string) => {
      takeOn(session, [feature], 'wrote');
      session.record(...facts, ...sighting(session, feature, stampOf(draft)));
    };
    saveFile(feature.path, save.text, { whenReady });
    baselines.set(real, save.text);
    rememberParse(feature, save.text, save.document);
    return result;
  }
  return withLock(real, attempt, session.timeLeft());
}

export function sighting({ state }: Session, { name, path }: Feature, stamp: string | null): Fact[] {
  const isKnown = (state.documents[path]?.stamp ?? null) === stamp;
  return isKnown ? [] : [{ type: 'document_seen', feature: { name, path }, stamp }];
}
