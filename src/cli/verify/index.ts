import { spawnSync } from 'node:child_process';
import type { Command } from 'commander';
import { verifyWords } from '../../../flows/cli/verify.ts';
import { sessionWords } from '../../../flows/odd/session.ts';
import type { Language } from '../../common/language.ts';
import { oneLine } from '../../common/text.ts';
import { allFeatures, distinct, findFeature } from '../../project/features.ts';
import { loadList } from '../../project/lists.ts';
import { findRoot } from '../../project/root.ts';
import { loadSettings } from '../../settings/load.ts';
import { disk } from '../../system/disk.ts';
import { describe } from '../describe.ts';
import { idleGlobWarnings } from '../other-lists.ts';
import { printText } from '../views/print.ts';
import { styleOf } from '../views/style.ts';
import { checksOf, featureReport, unfinishedIn } from './report.ts';
import { featureView } from './view.ts';

export function define(command: Command, language: Language): void {
  const words = verifyWords[language];
  describe(command, words.help, language)
    .argument('[feature...]', words.help.features)
    .option('--run', words.help.run)
    .option('--json', words.help.json)
    .action(async (names: string[], { run = false, json = false }) => {
      const { root } = findRoot(disk.workspace, process.cwd());
      const { settings, warnings, fault } = loadSettings(disk, root);
      if (fault) throw new Error(fault);
      for (const warning of [...warnings, ...(await idleGlobWarnings(root, settings))])
        printText(warning, process.stderr);
      const all = await allFeatures(disk.workspace, root, settings.odd.files);
      const known = all.map(({ name }) => oneLine(name)).join(', ');
      const named = names.map(
        (name) =>
          findFeature(all, root, name) ?? command.error(sessionWords[language].noSuchFeature(oneLine(name), known)),
      );
      const lists = await Promise.all(
        (names.length > 0 ? distinct(named) : all).map((feature) => loadList(disk, feature)),
      );
      const features = lists.map((list) => featureReport(list, root, language));

      const style = styleOf();
      if (!json) for (const feature of features) console.log([...featureView(feature, style, language), ''].join('\n'));
      const checks = (run ? checksOf(features) : []).map((check) => runCheck(check, root, json, language));

      const unfinished = unfinishedIn(features);
      const unreadable = features.filter(({ error }) => error).length;
      const failed = checks.filter(({ exit }) => exit !== 0).length;
      const faults = [
        unfinished > 0 && words.unfinished(unfinished),
        unreadable > 0 && words.unreadable(unreadable),
        failed > 0 && words.failed(failed),
      ].filter(Boolean);
      const ok = faults.length === 0;
      const passed =
        features.length > 0 ? words.passed(run ? checks.length : undefined) : sessionWords[language].noFeatures;
      const mark = !ok ? 'failed' : features.length > 0 ? 'done' : 'warning';
      const verdict = style.wrap(ok ? passed : `${faults.join('; ')}.`, `${style.mark(mark)} `);
      console.log(json ? JSON.stringify({ ok, features, checks }) : verdict.join('\n'));
      process.exitCode = ok ? 0 : 1;
    });
}

/** Beside JSON, everything that is meant for people goes to stderr. */
function runCheck(command: string, root: string, json: boolean, language: Language) {
  const out = json ? process.stderr : process.stdout;
  const style = styleOf(out);
  out.write(`$ ${style.paint('code', oneLine(command))}\n`);
  const { status, error } = spawnSync('bash', ['-c', command], { cwd: root, stdio: ['ignore', out, 'inherit'] });
  if (error) throw error;
  out.write(`${style.mark(status === 0 ? 'done' : 'failed')} ${verifyWords[language].exit(status)}\n\n`);
  return { command, exit: status };
}
