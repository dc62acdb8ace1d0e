// The commands that need no session: showing the flows and their tasks, ticking a task, and switching a flow.
import { sessionWords } from '../../../flows/odd/session.ts';
import { lines, messageOf, oneLine } from '../../common/text.ts';
import { describeRefusal } from '../../document/describe.ts';
import type { Answer } from '../../goal/controls.ts';
import { describeState } from '../../goal/describe.ts';
import { describeTasks, titleOf } from '../../odd/paragraphs.ts';
import { labelOf } from '../../odd/phase.ts';
import type { Ports } from '../../ports.ts';
import { allFeatures } from '../../project/features.ts';
import { loadList, readDocument } from '../../project/lists.ts';
import { gitRoot, leavesRepository } from '../../project/root.ts';
import type { Feature } from '../../records.ts';
import { loadSettings } from '../../settings/load.ts';
import { MAX_SETTINGS_KIB, SETTINGS_FILE, settingsFiles } from '../../settings/schema.ts';
import { heldFeatures } from '../session/features.ts';
import { standingOf } from '../session/presence.ts';
import type { SessionState } from '../session/state.ts';
import type { Flow } from './parse.ts';

type Said = Pick<Answer, 'notice' | 'refused'>;

export function listFlows(ports: Ports, root: string, state: SessionState): string {
  const { goal } = standingOf(ports, state);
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
    odd.enabled
      ? labelOf({ ...state, ...standingOf(ports, state) }, held.length > 0 ? lists : [], language)
      : words.switched('odd', false),
    ...lists.map((list) => describeTasks(list, root, language)),
    held.length === 0 && (lists.length > 0 ? words.noneHeld : words.noFeatures),
  );
}

/** `/flow odd done`: the user's own tick, in the session's features or, if none has that task, in the project's. */
export async function tickByHand(
  ports: Ports,
  root: string,
  state: SessionState,
  { id, note }: { id: string; note?: string },
): Promise<Said> {
  const { store, workspace } = ports;
  const { language, odd } = loadSettings(ports, root).settings;
  const words = sessionWords[language];
  const tasksIn = async (features: Feature[]) => {
    const lists = await Promise.all(features.map((feature) => loadList(ports, feature)));
    return lists.flatMap(({ feature, tasks }) =>
      tasks.filter((task) => task.id.toLowerCase() === id.toLowerCase()).map((task) => ({ feature, task })),
    );
  };
  const held = await tasksIn(heldFeatures(state));
  const named = held.length > 0 ? held : await tasksIn(await allFeatures(workspace, root, odd.files));
  const [found, ...others] = named.filter(({ task }) => task.state === 'open' || task.state === 'blocked');
  if (!found)
    return {
      notice: named.length > 0 ? words.notUnfinished(oneLine(id)) : words.noSuchTask(oneLine(id)),
      refused: true,
    };
  const { feature, task } = found;
  if (others.length > 0) {
    return {
      notice: words.whichTask(task.id, [found, ...others].map((each) => each.feature.name).join(', ')),
      refused: true,
    };
  }

  const { editDocument } = await import('../../document/edit.ts');
  return store.withLock(workspace.realPath(feature.path), async (): Promise<Said> => {
    for (;;) {
      const expected = workspace.stamp(feature.path);
      const file = await readDocument(workspace, feature.path);
      if (file.kind !== 'text') return { notice: words.noSuchTask(task.id), refused: true };
      const edited = editDocument(file.text, { op: 'tick', id: task.id, note }, language);
      if (!edited.ok) return { notice: describeRefusal(edited.refusal, language), refused: true };
      if (workspace.save(feature.path, edited.text, { expected }) === 'saved')
        return { notice: words.ticked(oneLine(titleOf(task)), feature.name) };
    }
  });
}

/** Saves one key in the project's file. A file that does not parse is left as it is. */
export async function switchFlow(ports: Ports, root: string, flow: Flow, enabled: boolean): Promise<Said> {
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
