// Notices what changed in the documents and the settings since they were last seen, and whose change it was.
import { digest } from '../../common/digest.ts';
import { readDocument, statesOf } from '../../project/lists.ts';
import { pathWithin } from '../../project/paths.ts';
import type { Feature, NewRecord } from '../../records.ts';
import { MAX_SETTINGS_KIB, settingsFiles } from '../../settings/schema.ts';
import { heldFeatures, loadLists } from '../session/features.ts';
import type { Session } from '../session/session.ts';
import type { Author } from './revise.ts';
import { baselines, seenRecord } from './revise.ts';

interface Comparison {
  /** Whose a change to this file is. By default, the user's. */
  authorOf?: (file: string) => Author;
  /** Compare the content even where the file's times say that nothing changed. */
  thorough?: boolean;
}

/** Returns what the agent must be told. */
export async function compareFiles(
  session: Session,
  features: Feature[],
  { authorOf = () => 'user', thorough = false }: Comparison = {},
): Promise<string[]> {
  await compareSettings(session, authorOf);
  // A settings file that cannot be read may well say that the flow is off.
  const isJudging = session.settings.odd.enabled && !session.configuration.fault;
  const told: string[] = [];
  for (const feature of features) {
    const author = isJudging ? authorOf(feature.path) : 'user';
    const stamp = session.workspace.stamp(feature.path);
    const seen = seenRecord(session, feature, stamp);
    if (seen.length === 0 && author !== 'agent' && !thorough) continue;

    const file = await readDocument(session.workspace, feature.path);
    const isSame =
      file.kind === 'text'
        ? file.text === baselines(session).get(session.workspace.realPath(feature.path))
        : seen.length === 0;
    if (isSame) {
      const isUnknown = thorough && session.state.documents[feature.path]?.states === undefined;
      const [list] = isUnknown
        ? await loadLists(
            session,
            heldFeatures(session.state).filter(({ path }) => path === feature.path),
          )
        : [];
      session.record(...(list ? seenRecord(session, feature, stamp, statesOf(list.tasks)) : seen));
    } else {
      const { reconcile } = await import('./reconcile.ts');
      told.push(...(await reconcile(session, feature, author)));
    }
  }
  return told;
}

async function compareSettings(session: Session, authorOf: (file: string) => Author): Promise<void> {
  for (const path of Object.values(settingsFiles(session.workspace, session.state.root ?? session.root))) {
    const seen = session.state.settingsFiles[path];
    const stamp = session.workspace.stamp(path);
    if (seen?.stamp === stamp) continue;

    const { flowsOf } = await import('../../settings/load.ts');
    const file = session.workspace.read(path, MAX_SETTINGS_KIB * 1024);
    const flows = digest(file.kind === 'unreadable' ? file.kind : flowsOf(file.kind === 'text' ? file.text : ''));
    const records: NewRecord[] = [{ type: 'settings_seen', path, stamp, flows }];
    if (seen && seen.flows !== flows && session.settings.odd.enabled && authorOf(path) === 'agent') {
      records.push({
        type: 'amendment',
        amendment: { kind: 'settings', where: pathWithin(session.root, path) ?? path },
      });
    }
    session.record(...records);
  }
}
