// The TUI plugin. It shares no memory with the server plugin, so it follows the files that odd's own screens follow.
import { setTimeout as sleep } from 'node:timers/promises';
import { createEffect, createSignal } from 'solid-js';
import { opencodeWords } from '../../../../flows/hosts/opencode.ts';
import { messageOf, oneLine } from '../../../common/text.ts';
import { fileWatcher } from '../../../reports/follow.ts';
import { type ProjectView, viewProject } from '../../../reports/views.ts';
import { languageAt } from '../../../settings/load.ts';
import { disk } from '../../../system/disk.ts';
import type { Api, Session } from './api.ts';
import { openDialog } from './dialog.ts';
import { draw } from './draw.ts';
import { DIALOG_COMMAND, goalRows, phaseView, type Row, tasksView } from './views.ts';

/** An event is often several writes. */
const SETTLE_MS = 30;

/** Just above OpenCode's own list of to-dos. */
const SIDEBAR_ORDER = 390;

async function tui(api: Api): Promise<void> {
  const { project, refresh } = liveProject(api);
  const open = () => openDialog(api, shownSession(api));
  const slot = (view: (project: ProjectView) => Row[], props?: object) => () =>
    draw(api, () => [project() ?? []].flat().flatMap(view), props);

  api.slots.register({
    order: SIDEBAR_ORDER,
    slots: {
      home_prompt_right: slot(phaseView),
      session_prompt_right: slot(phaseView),
      sidebar_content: slot(tasksView),
      app_bottom() {
        // This slot is on every screen, so it is the one to notice a change of session.
        createEffect(() => refresh(shownSession(api)?.id));
        return slot(goalRows, { paddingLeft: 2, paddingRight: 2, paddingBottom: 1, onMouseUp: open })();
      },
    },
  });
  const title = opencodeWords[languageAt(disk, directoryOf(api))].dialog.command;
  api.keymap.registerLayer({
    commands: [
      { name: 'odd.goal', title, category: 'odd', namespace: 'palette', slashName: DIALOG_COMMAND, run: open },
    ],
  });
}

/** The session on screen; for a subagent's, the one that it works for. */
function shownSession({ route, state }: Api): Session | undefined {
  const rootOf = (id: string): Session | undefined => {
    const session = state.session.get(id);
    return session?.parentID ? rootOf(session.parentID) : session;
  };
  const id = route.current.name === 'session' ? route.current.params?.sessionID : undefined;
  return id === undefined ? undefined : rootOf(id);
}

function directoryOf({ state }: Api): string {
  return state.path.directory || process.cwd();
}

/** Read again when one of its files changes, or `refresh` is called. Nothing runs in between. */
function liveProject(api: Api) {
  const [project, setProject] = createSignal<ProjectView>();
  const follow = fileWatcher({ change: () => refresh(session), error: complain }, api.lifecycle.signal);
  let session: string | undefined;
  let work = Promise.resolve();
  let isDue = false;
  let complaint: string | undefined;

  function refresh(id: string | undefined): void {
    session = id;
    if (!isDue)
      work = work
        .then(() => sleep(SETTLE_MS))
        .then(read)
        .catch(complain);
    isDue = true;
  }

  async function read(): Promise<void> {
    isDue = false;
    // With no id it would be the project's latest session.
    const fresh = await viewProject(directoryOf(api), session ?? '');
    setProject(fresh);
    await follow(fresh);
  }

  function complain(error: unknown): void {
    const message = oneLine(messageOf(error));
    if (message !== complaint) api.ui.toast({ title: 'odd', variant: 'error', message });
    complaint = message;
  }
  return { project, refresh };
}

export default { id: 'odd', tui };
