import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { loadList } from '../../src/project/lists.ts';
import { statusOf } from '../../src/reports/status.ts';
import { viewProject } from '../../src/reports/views.ts';
import { handle } from '../../src/runtime/handle.ts';
import { sessionJournal } from '../../src/runtime/session/journals.ts';
import { disk } from '../../src/system/disk.ts';
import { memory } from '../../src/system/memory.ts';
import { ownSandbox } from './own-sandbox.ts';

export const DOCUMENT = '.loomcoding/odd/shop.md';

export const GREEN = ' Test Files  3 passed (3)\n      Tests  27 passed (27)\n   Duration  1.20s';
export const RED = ' Test Files  1 failed | 2 passed (3)\n      Tests  2 failed | 25 passed (27)\n   Duration  1.31s';

/** A session on the memory ports: for rules. `agent` is for what only real files and git can show. */
export function agentInMemory({ host = {}, env = {} } = {}) {
  const ports = { ...memory(), env };
  const project = path.resolve('/shop');
  const sandbox = {
    project,
    home: path.resolve('/user'),
    read: (file) => ports.workspace.read(path.resolve(project, file), Number.POSITIVE_INFINITY).text,
    write: (file, text) => ports.workspace.save(path.resolve(project, file), text),
  };
  return agent({ sandbox, ports, host });
}

/** One session in a scratch git project, which reports its steps as a host would. */
export function agent({ sandbox = ownSandbox(), session = 'first', ports = disk, host = {} } = {}) {
  const self = {
    sandbox,
    ports,
    session,
    cwd: sandbox.project,
    /** Set it to take over the clock. */
    at: undefined,

    send: (event, fields = {}) => handle({ event, session, cwd: self.cwd, at: self.at, ...fields }, { ...ports, host }),
    prompt: (text = 'go on', fields = {}) => self.send('prompt', { text, ...fields }),
    end: (fields = {}) => self.send('turn_end', { text: 'Finished.', ...fields }),
    run: (command = 'npm test', exit = 0, fields = {}) => self.send('tool', { name: 'bash', command, exit, ...fields }),
    edit(file = 'src/cart.js', text = `// ${Math.random()}\n`) {
      sandbox.write(file, text);
      return self.send('tool', { name: 'edit', path: path.resolve(sandbox.project, file) });
    },
    editDocument: (from, to) => self.edit(DOCUMENT, self.document().replace(from, to)),
    /** A shell line that writes. The pauses keep file times apart from those of the calls. */
    async runWriting(command) {
      await sleep(15);
      const { status } = sandbox.run(['bash', '-c', command]);
      await sleep(15);
      return self.run(command, status);
    },

    commit: () => sandbox.run(['sh', '-c', 'git add -A && git commit -qm work']),

    call: (tool, input, fields = {}) => self.send('call', { tool, input, ...fields }),
    track: (op, input = {}) => self.call('odd_track', { op, feature: 'shop', ...input }),
    cite: (id, citation) => self.track('done', { id, evidence: { text: 'passes', ...citation } }),
    async prove(id, command = 'npm test') {
      await self.run(command);
      return self.cite(id, { command });
    },
    /** The user's request, and a new feature with these tasks. */
    async begin(tasks = ['List the goods', 'Take payment']) {
      await self.prompt('build a shop');
      await self.track('create', { objective: 'Sell things', tasks });
      return self;
    },

    document: () => sandbox.read(DOCUMENT),
    status: () => viewProject(self.cwd, session, ports).then(statusOf),
    state: () => sessionJournal(ports.store, session).load().state,
    async states() {
      const { tasks } = await loadList(ports, { name: 'shop', path: path.join(sandbox.project, DOCUMENT) });
      return tasks.map(({ state }) => state);
    },
    goal: async () => (await self.status()).goal,
    projectSettings: (toml) => sandbox.write('loomcoding.toml', toml),
    userSettings: (toml) => sandbox.write(ports.workspace.userSettingsFile(), toml),
    /** Another session in the same project. */
    colleague: (name = 'second') => agent({ sandbox, ports, session: name }),
  };
  return self;
}
