import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { statusOf } from '../../src/reports/status.ts';
import { viewProject } from '../../src/reports/views.ts';
import { handle } from '../../src/runtime/handle.ts';
import { disk } from '../../src/system/disk.ts';
import { ownSandbox } from './own-sandbox.ts';

export const DOCUMENT = '.loomcoding/odd/shop.md';

/** One session in a scratch git project, which reports its steps as a host would. */
export function agent({ sandbox = ownSandbox(), session = 'first', host = {} } = {}) {
  const self = {
    sandbox,
    session,
    cwd: sandbox.project,
    /** Set it to take over the clock. */
    at: undefined,

    send: (event, fields = {}) => handle({ event, session, cwd: self.cwd, at: self.at, ...fields }, { ...disk, host }),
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
    status: () => viewProject(self.cwd, session).then(statusOf),
    states: async () => (await self.status()).features.flatMap(({ tasks }) => tasks.map(({ state }) => state)),
    goal: async () => (await self.status()).goal,
    projectSettings: (toml) => sandbox.write('loomcoding.toml', toml),
    userSettings: (toml) => sandbox.write(path.join(sandbox.home, '.config/odd/config.toml'), toml),
    /** Another session in the same project. */
    colleague: (name = 'second') => agent({ sandbox, session: name }),
  };
  return self;
}
