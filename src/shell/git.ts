// What a git command does to the working tree.

import { afterOptions, operands, wordSet } from './arguments.ts';
import type { Invocation } from './invocation.ts';

/** Git brings in other commits' changes, discards the tree's own, or switches to another branch or commit. */
export type GitMove = 'brings' | 'discards' | 'switches';

/** `records` changes the repository and no file; `edits` is work like any other command's. */
type GitEffect = GitMove | 'looks' | 'records' | 'edits';

const GLOBAL_OPTIONS = '-C -c --git-dir --work-tree --namespace';

const BY_SUBCOMMAND: [GitEffect, ReadonlySet<string>][] = [
  [
    'looks',
    wordSet(`status diff log show blame grep shortlog describe reflog whatchanged rev-parse rev-list ls-files ls-tree
      ls-remote cat-file merge-base name-rev show-ref show-branch for-each-ref diff-tree diff-files diff-index cherry
      range-diff check-ignore check-attr count-objects fsck var version help`),
  ],
  ['records', wordSet('add commit push fetch init gc prune notes update-ref update-index symbolic-ref')],
  ['brings', wordSet('pull merge rebase cherry-pick am revert')],
];

/** Subcommands that only list when given no operand, or one of these arguments. */
const LISTING = /^(-l|--list|--get.*|--(no-)?(contains|merged)|--points-at|list|show|get|get-url|status)$/;

type Rule = (args: string[], names: string[]) => GitEffect;
const listsOr =
  (effect: GitEffect): Rule =>
  (args, names) =>
    names.length === 0 || args.some((word) => LISTING.test(word)) ? 'looks' : effect;

const BY_ARGUMENTS = new Map<string, Rule>(
  Object.entries({
    branch: listsOr('records'),
    tag: listsOr('records'),
    remote: listsOr('records'),
    worktree: listsOr('edits'),
    submodule: listsOr('brings'),
    config: (args, names) =>
      names.length < 2 && !args.includes('--unset') ? 'looks' : listsOr('records')(args, names),
    bisect: (_, [verb]) => (verb === 'log' ? 'looks' : 'switches'),
    switch: () => 'switches',
    checkout: checkoutEffect,
    clean: (args) => (isDryRun(args) ? 'looks' : 'discards'),
    rm: (args) => (args.includes('--cached') || isDryRun(args) ? 'records' : 'discards'),
    restore: (args) =>
      hasOption(args, /^(--staged|-S)$/) && !hasOption(args, /^(--worktree|-W)$/) ? 'records' : 'discards',
    reset: (args) => (hasOption(args, /^--(hard|merge|keep)$/) ? 'discards' : 'records'),
    stash: ([verb = '']) => {
      if (/^(list|show)$/.test(verb)) return 'looks';
      if (/^(drop|clear|create|store)$/.test(verb)) return 'records';
      return /^(pop|apply|branch)$/.test(verb) ? 'brings' : 'discards';
    },
    apply: (args) => (hasOption(args, /^--(check|stat|numstat)$/) ? 'looks' : 'edits'),
  } satisfies Record<string, Rule>),
);

/** The subcommand and its own arguments. */
export function gitSubcommand(args: readonly string[]): string[] {
  return afterOptions(args, GLOBAL_OPTIONS);
}

export function gitEffect(allArgs: readonly string[]): GitEffect {
  const [subcommand = 'help', ...args] = gitSubcommand(allArgs);
  if (hasOption(args, /^--output(=|$)/)) return 'edits';
  const rule = BY_ARGUMENTS.get(subcommand);
  return rule?.(args, operands(args)) ?? BY_SUBCOMMAND.find(([, names]) => names.has(subcommand))?.[0] ?? 'edits';
}

export function gitMoves({ program, args: allArgs }: Invocation): GitMove[] {
  if (program === 'gh' && allArgs.slice(0, 2).join(' ') === 'pr checkout') return ['switches'];
  if (program !== 'git') return [];
  const effect = gitEffect(allArgs);
  if (effect === 'looks' || effect === 'records' || effect === 'edits') return [];
  const [subcommand, ...args] = gitSubcommand(allArgs);
  const resetsToAnother = subcommand === 'reset' && operands(args).some((name) => !/^(HEAD|@)$/.test(name));
  const forced = effect === 'switches' && hasOption(args, /^(-f|--force|--discard-changes)$/);
  return resetsToAnother || forced ? ['discards', 'switches'] : [effect];
}

/** Only git knows whether a lone name is a branch or a path; one that is spelled like a path is taken for one. */
function checkoutEffect(args: string[], names: string[]): GitEffect {
  if (hasOption(args, /^(-[bBt]|--(orphan|detach|track))$/) || args[0] === '-') return 'switches';
  const dashes = args.indexOf('--');
  const namesPaths = (dashes >= 0 && dashes < args.length - 1) || names.length !== 1;
  return namesPaths || /^[./]|[*:]|\/$|\.(?!x$)[a-z]\w*$/i.test(names[0] ?? '') ? 'discards' : 'switches';
}

function isDryRun(args: string[]): boolean {
  return hasOption(args, /^(-[a-zA-Z]*n[a-zA-Z]*|--dry-run)$/);
}

function hasOption(args: string[], option: RegExp): boolean {
  return args.some((word) => option.test(word));
}
