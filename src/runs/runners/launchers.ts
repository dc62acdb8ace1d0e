// What starts a check, and what any program prints as it dies.
import type { Runner } from '../runner.ts';

const ROWS: Omit<Runner, 'kinds'>[] = [
  { name: 'npm', failure: [/^npm (?:error|ERR!) /] },
  {
    name: 'pnpm',
    summary: [/^\S+ \S+: Done$(?!\n)/],
    failsLater: true,
    failure: [/^\[?ELIFECYCLE\b/, /^\[?ERR_PNPM_/, /^Summary: [1-9]\d* fails, /],
  },
  {
    name: 'yarn',
    summary: [/^Done in [\d.]+m?s\.$(?!\n)/],
    failure: [/^error Command (?:failed|".*" not found)/, /^Usage Error: /, /^Failed with errors in \d/],
  },
  {
    name: 'bun run',
    summary: [/^Exited with code 0$(?!\n)/],
    failsLater: true,
    failure: [
      /^Exited with code [1-9]/,
      /^error: (?:script )?".*" (?:exited with code|was terminated)/,
      /^error: Script not found/,
    ],
  },
  {
    name: 'turbo',
    summary: [/^Tasks: +[1-9]\d* successful, \d+ total\nCached: /],
    failsLater: true,
    failure: [/^ERROR +run failed/, /^Failed: +\S+#/, /^[x×] (?:Missing tasks? in project|Could not find task)/],
  },
  {
    name: 'nx',
    summary: [/^(?:> +)?(?:NX|Lerna \(powered by Nx\)) +Successfully ran target/],
    failure: [
      /^(?:> +)?(?:NX|Lerna \(powered by Nx\)) +(?:Running|Ran) target.*failed/,
      /^Failed tasks:$/,
      /^lerna ERR! /,
    ],
  },
  {
    name: 'make',
    failure: [/^g?make(?:\[\d+\])?: (?:\*\*\* |Target .* not remade)(?!.*\(ignored\))/, /^ninja: build stopped/],
  },
  { name: 'just', failure: [/^error: (?:[Rr]ecipe `.*` (?:failed|was terminated)|[Jj]ustfile does not contain)/] },
  { name: 'mise', failure: [/^(?:mise ERROR|ERROR task failed)/] },
  { name: 'task', failure: [/^task: (?:Failed to run task|Task ".*" does not exist)/] },
  { name: 'rake', failure: [/^(?:rake|rails) aborted!/] },
  { name: 'composer', failure: [/^Script .* returned with error code /] },
  {
    name: 'concurrently',
    summary: [/^(?:npm|pnpm|yarn|bun) run .* exited with code 0$/],
    // Its last line is that of the last task to end, whatever became of the others.
    opening: /^> concurrently /,
    failsLater: true,
    failure: [/^(?:npm|pnpm|yarn|bun) run .* exited with code [1-9]/, /^ERROR: ".*" exited with [1-9]/],
  },
  { name: 'docker', failure: [/^(?:ERROR: )?failed to (?:solve|build): /], errors: [/^\S+ exited with code [1-9]/] },
  {
    name: 'shells',
    errors: [
      /^.*command not found/,
      /^\S+: (?:\d+: )?\S+: not found$/,
      /^\S*sh: .*: (?:No such file or directory|Permission denied)$/,
      /^.* is not recognized as (?:an internal|the name|a name) /,
      /^(?:\S*sh: .*)?(?:Killed|Terminated|Aborted|Segmentation fault)(?:$|: \d| {2}| \(core)/,
    ],
  },
  {
    name: 'crashes',
    errors: [
      /^[\w.]*(?:Error|Exception)(?: \[\w+\])?: /,
      /^(?:error|ERROR|fatal|panic|(?:PHP )?(?:Fatal|Parse) error|FATAL ERROR):/,
      /^\[(?:error|ERROR)\] /,
      /^Traceback \(most recent call last\)/,
      /^Node\.js v\d[\d.]*$/,
      /^\S+: No module named /,
    ],
  },
];

export const LAUNCHERS = ROWS.map((launcher): Runner => ({ ...launcher, kinds: [] }));

/** The plain closing line of a home-made runner. Tests log such lines too, so a known runner's summary overrules it. */
export const HOME_MADE: Runner = {
  name: 'home-made',
  kinds: ['tests'],
  summary: [/^(?:[^:\n]{1,40}: +)?(\d+ passed, \d+ failed(?:, \d+ skipped)?)\.?$/],
};
