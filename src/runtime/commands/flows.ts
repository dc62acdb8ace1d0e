// Showing the flows and their tasks, and switching one. These need no session.
import { sessionWords } from '../../../flows/odd/session.ts';
import { lines, messageOf } from '../../common/text.ts';
import { describeState } from '../../goal/describe.ts';
import { describeTasks } from '../../odd/paragraphs.ts';
import { labelOf } from '../../odd/phase.ts';
import type { Ports } from '../../ports.ts';
import { allFeatures } from '../../project/features.ts';
import { leavesRepository, loadList } from '../../project/lists.ts';
import { gitRoot } from '../../project/root.ts';
import { loadSettings } from '../../settings/load.ts';
import { MAX_SETTINGS_KIB, SETTINGS_FILE, settingsFiles } from '../../settings/schema.ts';
import { heldFeatures } from '../session/features.ts';
import type { SessionState } from '../session/state.ts';
import type { Flow } from './parse.ts';

export function listFlows(ports: Ports, root: string, { goal }: SessionState): string {
  const { settings, warnings, fault } = loadSettings(ports, root);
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
export async function showTasks(ports: Ports, root: string, state: SessionState): Promise<string> {
  const { language, odd } = loadSettings(ports, root).settings;
  const words = sessionWords[language];
  const held = heldFeatures(state);
  const features = held.length > 0 ? held : await allFeatures(ports.workspace, root, odd.files);
  const lists = await Promise.all(features.map((feature) => loadList(ports, feature)));
  return lines(
    odd.enabled ? labelOf(state.phase, held.length > 0 ? lists : [], language) : words.switched('odd', false),
    ...lists.map((list) => describeTasks(list, root, language)),
    held.length === 0 && (lists.length > 0 ? words.noneHeld : words.noFeatures),
  );
}

/** Saves one key in the project's file. A file that does not parse is left as it is. */
export async function switchFlow(
  ports: Ports,
  root: string,
  flow: Flow,
  enabled: boolean,
): Promise<{ notice: string; refused?: true }> {
  const file = settingsFiles(ports.workspace, root).project;
  const result = await saveSwitch(ports, file, flow, enabled).catch((error: unknown) => ({ cause: messageOf(error) }));
  const { settings, fault } = loadSettings(ports, root);
  const words = sessionWords[settings.language];
  if (result !== 'saved') {
    const cause = typeof result === 'string' ? (fault ?? words[result](flow)) : result.cause;
    return { notice: lines(words.notSwitched(SETTINGS_FILE), cause), refused: true };
  }
  const isOverruled = enabled && !settings[flow].enabled && !fault;
  const isShared = gitRoot(ports.workspace, root) && (await ports.workspace.git()).isTracked(file);
  return {
    notice: lines(
      words.switched(flow, enabled),
      words.saved(SETTINGS_FILE),
      isShared && words.shared,
      isOverruled && words.overruled,
      fault,
    ),
  };
}

async function saveSwitch({ store, workspace }: Ports, file: string, flow: Flow, enabled: boolean) {
  if (await leavesRepository(workspace, file)) return 'outsideLink';
  const { withFlowEnabled } = await import('../../settings/switch.ts');
  return store.withLock(workspace.realPath(file), () => {
    for (;;) {
      const expected = workspace.stamp(file);
      const content = workspace.read(file, MAX_SETTINGS_KIB * 1024);
      if (content.kind === 'unreadable') return 'editByHand';
      const switched = withFlowEnabled(content.kind === 'text' ? content.text : '', flow, enabled);
      if (!switched.ok) return 'editByHand';
      if (workspace.save(file, switched.text, { expected }) === 'saved') return 'saved';
    }
  });
}
