import { runWords } from '../../../flows/goal/run.ts';
import type { Host, Place } from '../../hosts/host.ts';
import { isFault } from '../doctor/finding.ts';
import { examineHost } from '../doctor/host.ts';
import { examineSettings, examineState } from '../doctor/project.ts';
import { say } from './progress.ts';
import type { Result } from './report.ts';

/** With the gate silently off, an agent would work unchecked and stop when it pleased. Undefined if all is well. */
export async function whyNotReady(host: Host, place: Place): Promise<Result | undefined> {
  const { findings: ofHost } = await examineHost(host, place, true);
  const findings = [...ofHost, ...examineSettings(place, 'goal'), examineState(place)];
  const faults = findings.filter(isFault);
  if (faults.length > 0)
    return { outcome: 'failed', error: runWords[place.language].notReady(host.title, place.cwd), faults };
  for (const { message } of findings.filter(({ status }) => status === 'warning')) say('warning', message);
  return undefined;
}
