import fs from 'node:fs';
import path from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { verifyWords } from '../../../flows/cli/verify.ts';
import { oddWords } from '../../../flows/odd/gate.ts';
import { sessionWords } from '../../../flows/odd/session.ts';
import type { Language } from '../../common/language.ts';
import { oneLine } from '../../common/text.ts';
import { MAX_REVIEW_PARSE_MS } from '../../document/limits.ts';
import { allFeatures, distinctFeatures, findFeature, strayLists } from '../../project/features.ts';
import { loadList } from '../../project/lists.ts';
import { findRoot, gitRoot } from '../../project/root.ts';
import { type CheckRun, checksToRun, faultsOf, featureReport, type Review } from '../../reports/verify.ts';
import { NOTHING_CHANGED, reviewBranch } from '../../reports/verify-branch.ts';
import { loadSettings } from '../../settings/load.ts';
import { type Branch, branchSince } from '../../system/branch.ts';
import { disk } from '../../system/disk.ts';
import { describe } from '../describe.ts';
import { idleGlobWarnings } from '../other-lists.ts';
import { printJson, printText } from '../views/print.ts';
import { styleOf } from '../views/style.ts';
import { annotationsOf, markdownOf } from './markdown.ts';
import { runCheck } from './run-check.ts';
import { checkView, reviewView, verdictOf, verdictView } from './view.ts';

const DEFAULT_MINUTES = 30;
const MAX_MINUTES = 24 * 60;

interface Options {
  base?: string;
  strict?: true;
  run?: true;
  timeout?: number;
  json?: true;
  markdown?: true;
  github?: true;
}

export function define(command: Command, language: Language): void {
  const { help, badTimeout } = verifyWords[language];
  const minutes = (text: string) => {
    if (!(Number(text) > 0 && Number(text) <= MAX_MINUTES)) throw new InvalidArgumentError(badTimeout(MAX_MINUTES));
    return Number(text);
  };
  describe(command, help, language)
    .argument('[feature...]', help.features)
    .option('--base <rev>', help.base)
    .option('--strict', help.strict)
    .option('--run', help.run)
    .option('--timeout <minutes>', help.timeout(DEFAULT_MINUTES), minutes)
    .addOption(new Option('--markdown', help.markdown).conflicts('json'))
    .addOption(new Option('--github', help.github).conflicts(['json', 'markdown']))
    .option('--json', help.json)
    .action((names: string[], options: Options) => verify(command, names, options, language));
}

async function verify(command: Command, names: string[], options: Options, language: Language): Promise<void> {
  const { root } = findRoot(disk.workspace, process.cwd());
  const review = await readReview(command, root, names, options.base);
  // Beside JSON or markdown, whatever is meant for a terminal goes to stderr.
  const isPlain = !options.json && !options.markdown && !options.github;
  const screen = isPlain ? process.stdout : process.stderr;
  const show = (lines: string[]) => screen.write(lines.map((line) => `${line}\n`).join(''));
  const style = styleOf(screen);

  for (const warning of review.warnings) printText(warning, process.stderr);
  if (isPlain || options.github) show(reviewView(review, style, language));
  const checks: CheckRun[] = [];
  for (const check of options.run ? checksToRun(review.features) : []) {
    show([`$ ${style.paint('code', oneLine(check))}`]);
    const run = await runCheck(check, { cwd: root, minutes: options.timeout ?? DEFAULT_MINUTES, out: screen });
    show([...checkView(run, style, language), '']);
    checks.push(run);
  }

  const whole = { ...review, checks };
  const faults = faultsOf(whole, options.strict ?? false);
  const verdict = verdictOf(whole, faults, language);
  if (isPlain || options.github) show(verdictView(verdict, style));
  if (options.json) printJson(jsonOf(whole, faults.length === 0));
  if (options.markdown) console.log(markdownOf(whole, verdict, language));
  if (options.github) {
    const summary = process.env.GITHUB_STEP_SUMMARY;
    if (summary) fs.appendFileSync(summary, `${markdownOf(whole, verdict, language)}\n`);
    for (const annotation of annotationsOf(whole, verdict)) console.log(annotation);
  }
  process.exitCode = faults.length === 0 ? 0 : 1;
}

async function readReview(command: Command, root: string, names: string[], base?: string): Promise<Review> {
  const { settings, warnings, fault } = loadSettings(disk, root);
  if (fault) throw new Error(fault);
  const { language } = settings;
  const features = await allFeatures(disk.workspace, root, settings.odd.files);
  const known = features.map(({ name }) => oneLine(name)).join(', ');
  const named = names.map(
    (name) =>
      findFeature(features, root, name) ?? command.error(sessionWords[language].noSuchFeature(oneLine(name), known)),
  );
  const isWanted = (name: string) => names.length === 0 || named.some((feature) => feature.name === name);

  const branch = base === undefined ? undefined : branchToReview(command, root, base, language);
  const changes = branch && (await reviewBranch(branch, { root, settings, features }, isWanted));
  const graded = names.length > 0 ? distinctFeatures(named) : features;
  const lists =
    changes?.lists ?? (await Promise.all(graded.map((feature) => loadList(disk, feature, MAX_REVIEW_PARSE_MS))));
  const strays = strayLists(disk.workspace, root).filter(
    (file) => branch?.files.includes(path.join(root, file)) ?? true,
  );
  return {
    features: lists.map((list) => featureReport(list, root, language)),
    checks: [],
    warnings: [
      ...warnings,
      ...(await idleGlobWarnings(root, settings)),
      ...strays.map((file) => oddWords[language].stray(oneLine(file))),
    ],
    hasLists: features.length + lists.length > 0,
    ...(base !== undefined && { branch: changes?.review ?? NOTHING_CHANGED }),
  };
}

/** Undefined where there is no history to compare with, which is no fault: every list is then new. */
function branchToReview(command: Command, root: string, base: string, language: Language): Branch | undefined {
  const branch = branchSince(gitRoot(disk.workspace, root), base);
  if (typeof branch !== 'string') return branch;
  const message = verifyWords[language].noBranch[branch](oneLine(base));
  if (branch !== 'no_history') command.showHelpAfterError(false).error(message);
  printText(message, process.stderr);
  return undefined;
}

function jsonOf({ features, checks, warnings, branch }: Review, ok: boolean) {
  const changes = branch && { amendments: branch.amendments, weakened: branch.weakened, skipped: branch.skipped };
  return { ok, features, checks, warnings, ...changes };
}
