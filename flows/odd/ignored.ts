/** The default of `flows.odd.ignore`: files whose change says nothing of whether the checks still pass. */
export const IGNORED_BY_DEFAULT = [
  '**/*.{md,mdx,markdown,rst,adoc}',
  '**/{README,CHANGELOG,LICENSE,LICENCE,COPYING,NOTICE,AUTHORS}{,.txt,-*}',
  '**/*.{png,jpg,jpeg,gif,webp,svg,ico}',
  '**/.*ignore',
  '.{claude,codex,gemini,opencode,copilot,cursor,windsurf,kiro,specify,serena,beads,aider*}',
  'loomcoding.toml',
];
