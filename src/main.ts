const [command, host, ...rest] = process.argv.slice(2);

// A hook runs at every turn, so it does not wait for the command-line parser to load.
if (command === 'hook' && host && !host.startsWith('-') && rest.length === 0) {
  void import('./hosts/hook.ts').then(({ runHook }) => runHook(host));
} else {
  void import('./cli/program.ts').then(({ runCommand }) => runCommand(process.argv.slice(2)));
}
