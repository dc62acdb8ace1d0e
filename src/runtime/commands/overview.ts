// What `/flow` and `/flow odd` show.
import { sessionWords } from '../../../flows/odd/session.ts';
import { lines } from '../../common/text.ts';
import { describeState } from '../../goal/describe.ts';
import { describeTasks } from '../../odd/paragraphs.ts';
import { allFeatures } from '../../project/features.ts';
import { loadList } from '../../project/lists.ts';
import { labelOf } from '../../reports/status.ts';
import { loadSettings } from '../../settings/load.ts';
import { heldFeatures } from '../session/features.ts';
import type { SessionState } from '../session/state.ts';

export function listFlows(root: string, { goal }: SessionState): string {
  const { settings, warnings, fault } = loadSettings(root, process.env);
  const words = sessionWords[settings.language];
  return lines(
    fault,
    ...warnings,
    words.flow.odd(words.position(settings.odd.enabled)),
    words.flow.goal(words.position(settings.goal.enabled)),
    goal && describeState(goal, settings.language),
    words.usage,
  );
}

/** The session's features or, if it has none, the project's. */
export async function showTasks(root: string, state: SessionState): Promise<string> {
  const { language, odd } = loadSettings(root, process.env).settings;
  const words = sessionWords[language];
  const held = heldFeatures(state);
  const lists = await Promise.all((held.length > 0 ? held : await allFeatures(root, odd.files)).map(loadList));
  return lines(
    odd.enabled ? labelOf(state.phase, held.length > 0 ? lists : [], language) : words.switched('odd', false),
    ...lists.map((list) => describeTasks(list, root, language)),
    held.length === 0 && (lists.length > 0 ? words.noneHeld : words.noFeatures),
  );
}
