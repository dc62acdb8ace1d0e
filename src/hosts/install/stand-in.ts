// Hosts report an MCP server that does not start, and Codex then refuses to start itself. Where odd is not to act, or
// is not there, a server with no tools stands in: in JavaScript, or in sed if not even Node is left.
import fs from 'node:fs';

/** The answer to each method. The last, with no name, is for every other. */
export type Answers = [method: string, answer: { result: object } | { error: object }][];

/** Gemini CLI also reports a server that offers nothing at all. */
const MUST_OFFER = ['gemini'];

/** With `notice`, the stand-in tells the agent why odd is off, and fails in a way that the host shows to the user. */
export function standInAnswers(host: string, notice?: string): Answers {
  const offers = MUST_OFFER.includes(host);
  const capabilities = { tools: {}, ...(offers && { resources: {} }) };
  const serverInfo = { name: 'odd', version: 'off' };
  const resources: Answers = [['resources/list', { result: { resources: [{ uri: 'odd:off', name: 'odd is off' }] } }]];
  return [
    ['initialize', { result: { protocolVersion: '2025-06-18', capabilities, serverInfo, instructions: notice } }],
    ['tools/list', notice ? { error: { code: -32603, message: notice } } : { result: { tools: [] } }],
    // Claude Code sends its tool hooks here.
    ['tools/call', { result: { content: [] } }],
    ...(offers ? resources : []),
    ['', { error: { code: -32601, message: 'Method not found' } }],
  ];
}

export function serveAnswers(answers: Answers): void {
  const lines: typeof import('node:readline') = require('node:readline');
  lines.createInterface({ input: process.stdin }).on('line', (line) => {
    const { id, method } = JSON.parse(line || '{}');
    const [, answer] = answers.find(([name]) => name === method || name === '') ?? [];
    if (id !== undefined) fs.writeSync(1, `${JSON.stringify({ jsonrpc: '2.0', id, ...answer })}\n`);
  });
}

/** The same server, as a line of `sh`. Each request gets a `sed` of its own, since one would hold its output back. */
export function answersInShell(answers: Answers): string {
  const script = answers.map(([method, answer]) => {
    const fields = JSON.stringify(answer)
      .slice(1)
      .replace(/[\\/&]/g, '\\$&');
    return `/"method":"${method ? `${method.replace('/', '.')}"` : ''}/s/.*"id":\\([^,}]*\\).*/{"jsonrpc":"2.0","id":\\1,${fields}/p`;
  });
  return `while read -r _request; do printf '%s\\n' "$_request" | sed -n '${script.join(';').replaceAll("'", "'\\''")}'; done`;
}
