export const en = {
  no_evidence:
    'Evidence needs a text and a shell call. Run the command that proves it, then cite it: {"text": "what it showed", "command": "the command as you ran it"}.',
  unknown_call:
    'This session made no such call. Cite one by its number or its exact command, or run the proving command first.',
  not_shell: 'That call is not a shell command. Run a command that proves the work, and cite that.',
  wrong_check: (check: string) =>
    `This task is proven only by its check. Run exactly \`${check}\`, and cite it. If the check itself is wrong, you may correct it in the document; the user will be told.`,
  trivial: 'That line does no work, so it proves nothing. Run a test, a build or another real command, and cite that.',
  unfinished:
    'That command has no known exit status: it is still running, was interrupted, or was not reported. Wait for it to end, or run it again in the foreground.',
  failed: (exit: number | undefined) =>
    `That command failed (exit ${exit}). Mend the cause, run it again, and cite the run that passes.`,
  masked:
    'That line could exit 0 even though a command in it failed. Run it alone, or redirect its output to a file, and cite that run.',
  superseded: (by: string) =>
    `A later run of the same command failed (${by}). Mend the cause, run it again, and cite the run that passes.`,
  stale: (file: string) => `${file} changed after that command ran. Run the command again, and cite it at once.`,

  latestRuns: 'Latest shell calls:',
  run: (number: string, command: string, exit: number | undefined) =>
    `- ${number} \`${command}\` (exit ${exit ?? 'unknown'})`,
  noRuns: 'This session has run no command that could be cited yet.',
};
