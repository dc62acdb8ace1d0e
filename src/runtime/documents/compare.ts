// Notices what changed in the documents and the settings since they were last seen, and whose change it was.
import { digest } from '../../common/digest.ts';
import { readText } from '../../document/read.ts';
import { pathWithin, realPath, stampOf } from '../../project/paths.ts';
import type { Fact, Feature } from '../../records.ts';
import { settingsFiles } from '../../settings/files.ts';
import type { Session } from '../session/session.ts';
import { baselines, sighting } from './revise.ts';

interface Comparison {
  /** Whether the call that just ended could have written this file. Any other change is the user's. */
  isAgents?: (file: string) => boolean;
  /** Compare the content even where the file's times say that nothing changed. */
  thorough?: boolean;
}

/** Returns what the agent must be told. */
export async function compareFiles(
  session: Session,
  features: Feature[],
  { isAgents = () => false, thorough = false }: Comparison = {},
): Promise<string[]> {
  await compareSettings(session, isAgents);
  // A settings file that cannot be read may well say that the flow is off.
  const isJudging = session.settings.odd.enabled && !session.configuration.fault;
  const told: string[] = [];
  for (const feature of features) {
    const byAgent = isJudging && isAgents(feature.path);
    const stamp = stampOf(feature.path);
    const newSighting = sighting(session, feature, stamp);
    if (newSighting.length === 0 && !byAgent && !thorough) continue;

    const file = readText(feature.path);
    const isSame =
      file.kind === 'text' ? file.text === baselines.get(realPath(feature.path)) : newSighting.length === 0;
    if (isSame) {
      session.record(...newSighting);
    } else {
      const { reconcile } = await import('./reconcile.ts');
      told.push(...(await reconcile(session, feature, byAgent)));
    }
  }
  return told;
}

async function compareSettings(session: Session, isAgents: (file: string) => boolean): Promise<void> {
  for (const path of Object.values(settingsFiles(session.state.root ?? session.root, process.env))) {
    const seen = session.state.settingsFiles[path];
    const stamp = stampOf(path);
    if (seen?.stamp === stamp) continue;

    const { flowsOf } = await import('../../settings/load.ts');
    const file = readText(path);
    const flows = digest(file.kind === 'unreadable' ? file.kind : flowsOf(file.kind === 'text' ? file.text : ''));
    const facts: Fact[] = [{ type: 'settings_seen', path, stamp, flows }];
    if (seen && seen.flows !== flows && session.settings.odd.enabled && isAgents(path)) {
      facts.push({ type: 'amendment', amendment: { kind: 'settings', where: pathWithin(session.root, path) ?? path } });
    }
    session.record(...facts);
  }
}
