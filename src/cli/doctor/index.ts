import type { Command } from 'commander';
import { doctorWords } from '../../../flows/cli/doctor.ts';
import { viewsWords } from '../../../flows/cli/views.ts';
import type { Language } from '../../common/language.ts';
import type { Host, Place } from '../../hosts/host.ts';
import { placeAt } from '../../hosts/install/place.ts';
import { readSetups } from '../../hosts/install/setups.ts';
import { HOSTS } from '../../hosts/list.ts';
import { sessionsOf } from '../../runtime/session/journals.ts';
import { disk } from '../../system/disk.ts';
import { describe } from '../describe.ts';
import { remark, timeOf } from '../views/parts.ts';
import { printJson, printView } from '../views/print.ts';
import { stack } from '../views/style.ts';
import { type Finding, finding, isFault } from './finding.ts';
import { type Examination, examineHost } from './host.ts';
import { examineDocuments, examineSettings, examineState } from './project.ts';
import { sectionView, setupsView } from './view.ts';

export function define(command: Command, language: Language): void {
  const words = doctorWords[language];
  describe(command, words.help, language)
    .option('--json', viewsWords[language].json)
    .action(async ({ json = false }) => {
      const place = placeAt(process.cwd(), 'project');
      const state = examineState(place);
      const sessions = isFault(state) ? [] : sessionsOf(disk.store, place.root);
      const lastEventOf = ({ name }: Host) => sessions.find(({ host }) => host === name)?.lastEvent;
      const hosts = await Promise.all(HOSTS.map((host) => hostReport(host, place, lastEventOf(host))));
      const findings = [
        ...examineSettings(place),
        ...(await examineDocuments(place)),
        state,
        ...ifNowhere(hosts, place),
      ];
      const faults = [...hosts.flatMap((host) => host.findings), ...findings].filter(isFault).length;

      const setups = readSetups(place.dataFolder).map(({ host, scope, folder = null }) => ({ host, scope, folder }));

      process.exitCode = faults > 0 ? 1 : 0;
      if (json) return printJson({ ok: faults === 0, hosts, findings, setups });
      printView((style) =>
        stack(
          ...hosts.map((host) => sectionView(host.title, host.findings, style)),
          sectionView(words.project, findings, style),
          setupsView(setups, place, style),
          faults > 0 ? remark('failed', words.faults(faults), style) : remark('done', words.sound, style),
        ),
      );
    });
}

async function hostReport(host: Host, place: Place, lastEvent: number | undefined) {
  const words = doctorWords[place.language].host;
  const { installed, registered, findings } = await examineHost(host, place);
  const { ok, note } = finding('last_event');
  const heard = lastEvent ? ok(words.lastEvent(timeOf(lastEvent, place.language))) : note(words.noEvent);
  return {
    name: host.name,
    title: host.title,
    installed,
    registered,
    last_event: lastEvent ? Math.round(lastEvent) : null,
    findings: installed && registered ? [...findings, heard] : findings,
  };
}

function ifNowhere(hosts: Examination[], { language }: Place): Finding[] {
  const words = doctorWords[language];
  const installed = hosts.filter((host) => host.installed);
  if (installed.some((host) => host.registered)) return [];
  const cure = installed.length > 0 ? words.run('odd init') : words.installAgent(HOSTS.map(({ title }) => title));
  return [finding('attached').fault(words.nowhere, cure)];
}
