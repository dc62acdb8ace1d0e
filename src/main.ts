const [command, host, ...rest] = process.argv.slice(2);

// Hooks and the status line run at every turn, so they do not wait for the command-line parser to load.
if (command === 'hook' && host && !host.startsWith('-') && rest.length === 0) {
  void import('./hosts/hook.ts').then(({ runHook }) => runHook(host));
} else if (command === 'statusline' && host === undefined) {
  void import('./cli/views/statusline.ts').then(({ printStatusline }) => printStatusline());
} else {
  void import('./cli/program.ts').then(({ runCommand }) => runCommand(process.argv.slice(2)));
}
