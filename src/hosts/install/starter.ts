// What a host's settings really start. `odd init` copies this out of the package, into the user's data folder or, for
// a team, into the project, so it is still there when odd has moved or gone. It decides whether odd acts in this
// session, finds a copy, and runs it in this process.
import fs from 'node:fs';
import path from 'node:path';
import { dataHome, homeFolder } from '../../system/home.ts';
import { copyFor, copyForTeam } from './copies.ts';
import { readSetups, sessionFolder, setupCovering } from './setups.ts';
import { serveAnswers, standInAnswers } from './stand-in.ts';

const OLDEST_NODE = 20;

/** Whose settings started us: the user's own, or the project's. `twin.ts` reads it as ODD_SCOPE. */
type Owner = 'user' | 'shared';

/** The script to run for a session in that folder, if any, and the user's setup that covers it. */
export function locate(owner: Owner, host: string, folder: string) {
  const setup = setupCovering(folder, host, readSetups(owner === 'user' ? __dirname : dataHome()));
  return { setup, script: owner === 'shared' ? copyForTeam(folder, setup) : setup && copyFor(setup) };
}

export function start(owner: Owner, [role = '', host = '']: string[]): void {
  const { setup, script } = locate(owner, host, sessionFolder(host));
  const args = role === 'statusline' ? [role] : [role, host];
  process.env.ODD_SCOPE = owner;
  // In Gemini CLI's sandbox on macOS, the cache is the only lasting folder of the user's that can be written.
  if (process.env.SANDBOX === 'sandbox-exec') process.env.XDG_STATE_HOME = path.join(homeFolder(), '.cache');

  if (script && Number.parseInt(process.versions.node, 10) >= OLDEST_NODE) {
    process.argv.splice(1, Number.POSITIVE_INFINITY, script, ...args);
    require(script);
  } else if (script && setup && setup.node !== process.execPath && fs.existsSync(setup.node)) {
    // The PATH leads to an old Node that the project needs.
    require('node:child_process').spawnSync(setup.node, [script, ...args], { stdio: 'inherit', windowsHide: true });
  } else if (role === 'mcp') {
    serveAnswers(standInAnswers(host));
  } else if (role === 'hook') {
    // A host may report a hook that leaves its payload unread.
    const payload = fs.readFileSync(0, 'utf8');
    const isNews = owner === 'user' && /"hook_event_name":\s*"SessionStart"/.test(payload);
    const message = setup?.whenGone;
    const notice = host === 'copilot' ? { type: 'progress', message } : { systemMessage: message };
    if (setup && isNews) fs.writeSync(1, `${JSON.stringify(notice)}\n`);
  }
}

if (require.main === module) start('user', process.argv.slice(2));
