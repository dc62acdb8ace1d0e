// Whether odd is really attached to one host, as seen from one folder.
import { doctorWords } from '../../../flows/cli/doctor.ts';
import { messageOf } from '../../common/text.ts';
import type { Host, Place } from '../../hosts/host.ts';
import { standingsOf } from '../../hosts/install/installer.ts';
import { findProgram, initCommand, shownPath } from '../../hosts/install/place.ts';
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
  const found = await lookAt(host, place).catch((error: unknown) => messageOf(error));
  const registered = typeof found !== 'string' && found.standings.length > 0;

  if (!program) {
    const { note, [lack]: lacking } = finding('installed');
    const absent = needed || registered ? lacking(words.notOnPath(host.program), words.install) : note(words.absent);
    return { installed: false, registered, findings: [absent] };
  }
  const findings = [finding('installed').ok(words.installed(shownPath(program, place)))];
  if (typeof found === 'string') {
    findings.push(finding('registered').fault(found, words.unreadable));
  } else {
    const unregistered = finding('registered')[lack](words.unregistered, run(`odd init ${host.name}`));
    findings.push(
      ...(registered ? await examineSetup(host, found, place, needed) : [unregistered]),
      ...found.inspection.rivals.map((rival) => finding('other_loops').warning(words.rival(rival), words.keepOne)),
    );
  }
  return { installed: true, registered, findings };
}

async function lookAt(host: Host, place: Place) {
  const standings = await standingsOf(host, place);
  const { inspect } = await host.inspect();
  return { standings, inspection: await inspect({ ...place, scope: standings[0]?.scope ?? place.scope }) };
}

type Look = Awaited<ReturnType<typeof lookAt>>;

async function examineSetup(host: Host, look: Look, place: Place, needed: boolean): Promise<Finding[]> {
  const { host: words, run } = doctorWords[place.language];
  const { standings, inspection } = look;
  const { ok, warning, fault } = finding('enabled');
  // Hooks of release 0.1 still hold a turn, so they do not keep `odd run` from starting.
  const gravity = { incomplete: fault, older: needed ? warning : fault, lacksExtras: warning };
  const lacks = standings.flatMap(({ scope, state }) =>
    state === 'sound' ? [] : [gravity[state](words.state[state], run(initCommand(host, scope)))],
  );
  const obstacles = [...lacks, ...inspection.faults.map(({ problem, cure }) => fault(problem, cure))];
  return [
    finding('registered').ok(words.registered(standings.map(({ scope }) => words.scope[scope]))),
    ...(obstacles.length > 0 ? obstacles : [ok(words.enabled)]),
    ...(await tryCopy(host, look, place)),
  ];
}

/** Whether the setup that answers finds a copy of odd, and gets an answer from it. */
async function tryCopy(host: Host, { standings: [live], inspection }: Look, place: Place): Promise<Finding[]> {
  if (!live || live.state === 'older') return [];
  const { host: words, run } = doctorWords[place.language];
  const { scope, script } = live;
  const init = initCommand(host, scope);
  if (!script) return [finding('paths').fault(words.noCopy, scope === 'shared' ? words.addCopy : run(init))];

  const found = finding('paths').ok(words.runs(shownPath(script, place)));
  const { ok, warning, fault } = finding('answers');
  if (live.state === 'incomplete') return [found];
  // A project's copy may have come with a clone, and a cloned repository must never make us run anything.
  if (scope === 'shared' && realPath(script) !== place.script) return [found, warning(words.otherCopy, words.askIt)];
  const cause = await whyUnanswered(inspection.probe, place);
  return [found, cause ? fault(words.unanswered(cause), words.reinstall(init)) : ok(words.answered)];
}
