import { statsView } from '../../src/cli/stats.ts';
import { statusView } from '../../src/cli/views/status.ts';
import { createStyle } from '../../src/cli/views/style.ts';
import { whyView } from '../../src/cli/why.ts';
import { projectStats } from '../../src/reports/stats.ts';
import { viewProject, viewSession } from '../../src/reports/views.ts';
import { whyOf } from '../../src/reports/why.ts';
import { agent } from '../support/agent.ts';

export const PLAIN = createStyle({ width: Infinity, colour: false });

export const withoutTimes = (text) => text.replace(/\d\d:\d\d/g, 'HH:MM');

/** The text of each screen, for the project's latest session. */
export function screensOf({ cwd, ports }, style = PLAIN) {
  const text = (lines) => withoutTimes(lines.join('\n'));
  const view = () => viewSession(cwd, undefined, ports);
  return {
    status: async (session) => text(statusView(await viewProject(cwd, session, ports), style)),
    why: () => text(whyView(whyOf(view()), view(), style)),
    stats: () => text(statsView(projectStats(view()), view(), style)),
  };
}

export function agentIn(language) {
  const self = agent();
  self.projectSettings(`[flows]\nlanguage = "${language}"\n`);
  return self;
}

/** A turn with a refusal, a return, a tick and a block, and one task still open. */
export async function midTurn(self) {
  await self.begin(['List the goods', { text: 'Take payment', check: 'npm test -- pay' }, 'Ship']);
  await self.prove('T1', 'npm test | tail');
  await self.end();
  await self.prove('T1');
  await self.track('block', { id: 'T3', reason: 'which carrier?' });
  return self;
}
