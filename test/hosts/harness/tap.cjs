// Stands in for odd while payloads are recorded: notes what the host sends, and passes it on.
const { spawn } = require('node:child_process');
const fs = require('node:fs');
const readline = require('node:readline');

module.exports = (odd, log) => {
  const args = process.argv.slice(2);
  if (args[0] !== 'hook' && args[0] !== 'mcp') return require(odd);

  const note = (row) => fs.appendFileSync(log, `${JSON.stringify(row)}\n`);
  const child = spawn(process.execPath, [odd, ...args], { stdio: ['pipe', 'inherit', 'inherit'] });
  child.on('exit', (status) => process.exit(status ?? 1));
  if (args[0] === 'hook') {
    const payload = fs.readFileSync(0, 'utf8');
    const hook = JSON.parse(payload);
    // A hook may wait for rows that its host writes late.
    const written = () => fs.statSync(hook.transcript_path || '', { throwIfNoEntry: false })?.size;
    child.prependListener('exit', () => note({ hook, written: written() }));
    child.stdin.end(payload);
  } else {
    const lines = readline.createInterface({ input: process.stdin });
    lines.on('close', () => child.stdin.end());
    lines.on('line', (line) => {
      const { method, params } = JSON.parse(line);
      if (method === 'tools/call') note({ mcp: params });
      child.stdin.write(`${line}\n`);
    });
  }
};
