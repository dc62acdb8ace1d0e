// Whether odd is really attached to one host, as seen from one folder.
import fs from 'node:fs';
import path from 'node:path';
import { doctorWords } from '../../../flows/cli/doctor.ts';
import { messageOf } from '../../common/text.ts';
import type { Host, Inspection, Place } from '../../hosts/host.ts';
import { findProgram, shownPath } from '../../hosts/install/place.ts';
import { realPath } from '../../system/files.ts';
import { type Finding, finding } from './finding.ts';
import { whyUnanswered } from './probe.ts';

export interface Examination {
  installed: boolean;
  registered: boolean;
  findings: Finding[];
}

/** A host that is absent, or that the user has not set up, is no fault unless it is `needed`. */
export async function examineHost(host: Host, place: Place, needed = false): Promise<Examination> {
  const { host: words, run } = doctorWords[place.language];
  const lack = needed ? 'fault' : 'warning';
  const program = findProgram(host.program);
  const inspection = await (await host.inspect()).inspect(place.cwd).catch((error: unknown) => messageOf(error));
  const registered = typeof inspection !== 'string' && inspection.scopes.length > 0;

  if (!program) {
    const { note, [lack]: lacking } = finding('installed');
    const absent = needed || registered ? lacking(words.notOnPath(host.program), words.install) : note(words.absent);
    return { installed: false, registered, findings: [absent] };
  }
  const findings = [finding('installed').ok(words.installed(shownPath(program, place)))];
  if (typeof inspection === 'string') {
    findings.push(finding('registered').fault(inspection, words.unreadable));
  } else {
    const unregistered = finding('registered')[lack](words.unregistered, run(`odd init ${host.name}`));
    findings.push(
      ...(registered ? await examineSetup(host, inspection, place) : [unregistered]),
      ...inspection.rivals.map((rival) => finding('other_loops').warning(words.rival(rival), words.keepOne)),
    );
  }
  return { installed: true, registered, findings };
}

async function examineSetup(host: Host, inspection: Inspection, place: Place): Promise<Finding[]> {
  const { host: words, run } = doctorWords[place.language];
  const { scopes, faults, paths } = inspection;
  const init = scopes.map((scope) => `odd init ${host.name}${scope === 'global' ? ' --global' : ''}`).join(' && ');
  const gone = paths.filter((file) => !fs.existsSync(file));
  return [
    finding('registered').ok(words.registered(scopes.map((scope) => words.scope[scope]))),
    ...(faults.length > 0
      ? faults.map(({ problem, cure }) => finding('enabled').fault(problem, cure))
      : [finding('enabled').ok(words.enabled)]),
    ...(gone.length > 0
      ? gone.map((file) => finding('paths').fault(words.pathGone(file), run(init)))
      : [finding('paths').ok(words.pathsExist), ...(await trySample(inspection, place, init))]),
  ];
}

async function trySample({ scopes, paths, probe }: Inspection, place: Place, init: string): Promise<Finding[]> {
  if (!probe) return [];
  const { host: words, run } = doctorWords[place.language];
  const { ok, warning, fault } = finding('answers');
  // A project's files may have come with a clone, and a cloned repository must never make us run anything.
  const stranger = scopes.includes('project') && paths.find((file) => !isOurs(file, place));
  if (stranger) return [warning(words.otherCopy(stranger), run(init))];
  const cause = await whyUnanswered(probe, place);
  return [cause ? fault(words.unanswered(cause), words.reinstall(init)) : ok(words.answered)];
}

function isOurs(file: string, { node, script }: Place): boolean {
  return realPath(file) === realPath(node) || realPath(file).startsWith(path.dirname(script) + path.sep);
}
