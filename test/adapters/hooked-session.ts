import fs from 'node:fs';
import path from 'node:path';
import type { Hook } from '../../src/hosts/host.ts';
import { stateHome } from '../../src/system/home.ts';
import { ownSandbox } from '../support/own-sandbox.ts';

/** A session of a host that keeps a transcript. `common` goes into each of its payloads. */
export function hookedSession(hook: Hook, common = {}) {
  const sandbox = ownSandbox();
  const transcript_path = path.join(sandbox.base, 'chats', 'transcript.jsonl');
  fs.mkdirSync(path.dirname(transcript_path));
  return {
    sandbox,
    note: (...rows: object[]) =>
      fs.appendFileSync(transcript_path, rows.map((row) => `${JSON.stringify(row)}\n`).join('')),
    /** All that the adapter has put in odd's state folder. */
    stored() {
      const files = fs.readdirSync(stateHome(), { recursive: true, withFileTypes: true }).filter((it) => it.isFile());
      return files.map((file) => fs.readFileSync(path.join(file.parentPath, file.name), 'utf8')).join('\n');
    },
    /** The events that the payload is translated to. */
    async fire(hook_event_name: string, fields = {}) {
      const events = [];
      const payload = { hook_event_name, session_id: 's', cwd: sandbox.project, transcript_path, ...common, ...fields };
      await hook(payload, async (event) => {
        events.push(event);
        return {};
      });
      return events;
    },
  };
}
