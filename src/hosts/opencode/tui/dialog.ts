// The goal dialog. Each action is one of the user's `goal: …` commands.
import { goalWords } from '../../../../flows/goal/goal.ts';
import { opencodeWords } from '../../../../flows/hosts/opencode.ts';
import { messageOf, oneLine } from '../../../common/text.ts';
import { describeGoal } from '../../../goal/describe.ts';
import { type SessionView, viewSession } from '../../../reports/views.ts';
import { runFlowCommand } from '../../../runtime/commands/shell.ts';
import { disk } from '../../../system/disk.ts';
import { type Action, actionsFor } from './actions.ts';
import type { Api, Session } from './api.ts';

export async function openDialog(api: Api, session: Session | undefined): Promise<void> {
  // Only the real prompt knows the agent and the model that a new session is to have.
  if (!session) {
    api.ui.dialog.clear();
    await api.client.tui.appendPrompt({ text: 'goal: ' });
    return;
  }
  const view = viewSession(api.state.path.directory, session.id);
  const { goal } = view.state;
  const words = opencodeWords[view.language].dialog;
  const actions = actionsOf(api, session, view);
  choose(
    api,
    goal ? `${words.title} ${goalWords[view.language].state[goal.state]}` : words.title,
    actionsFor(goal).map((action) => [words.actions[action], actions[action]]),
  );
}

function actionsOf(api: Api, session: Session, { language, state: { goal } }: SessionView): Record<Action, () => void> {
  const { dialog, DialogAlert, DialogPrompt } = api.ui;
  const words = opencodeWords[language].dialog;
  const { send, control, finish } = commandsFor(api, session);

  const ask = (title: string, value: string, use: (text: string) => Promise<unknown>) => () =>
    dialog.replace(() =>
      DialogPrompt({ title, value, placeholder: words.objective, onConfirm: (text) => finish(use(text)) }),
    );
  const show = () =>
    dialog.replace(() => DialogAlert({ title: words.title, message: goal ? describeGoal(goal, language) : '' }));

  async function discard(): Promise<void> {
    if (goal?.state === 'active') await control('pause');
    // The first one only asks.
    if (!viewSession(api.state.path.directory, session.id).state.goal?.askedToClear) await control('clear');
    await control('clear');
  }

  return {
    start: ask(words.actions.start, '', send),
    resume: () => finish(send('resume')),
    extend: () => finish(send('extend')),
    pause: () => finish(control('pause')),
    edit: ask(words.actions.edit, (goal?.objective ?? '').split('\n').map(editable).join('\n'), (text) =>
      control(`edit: ${text}`),
    ),
    discard: () =>
      choose(api, words.confirmDiscard, [
        [words.keep, () => dialog.clear()],
        [words.actions.discard, () => finish(discard())],
      ]),
    details: show,
    evidence: show,
  };
}

/** Keeps a line's indentation, which a plan's lists depend on. */
function editable(line: string): string {
  return (/^[ \t]*/.exec(line)?.[0] ?? '') + oneLine(line);
}

function commandsFor({ client, ui, state }: Api, { id: sessionID, agent, model }: Session) {
  return {
    /** One that sets the agent to work is sent as the user's message, to the session's own agent and model. */
    send(command: string) {
      const variant = model?.variant === 'default' ? undefined : model?.variant;
      const address = { agent, variant, model: model && { providerID: model.providerID, modelID: model.id } };
      const parts = [{ type: 'text', text: `goal: ${command}` }];
      return client.session.prompt({ sessionID, ...address, parts }, { throwOnError: true });
    },

    /** The others leave nothing in the transcript: the strip shows what they did. */
    async control(command: string): Promise<void> {
      const host = { abort: () => client.session.abort({ sessionID }) };
      const caller = { cwd: state.path.directory, session: sessionID, terminal: true };
      const { result, text } = await runFlowCommand({ ...disk, host }, `goal ${command}`, caller);
      if (result !== 'done') throw new Error(text);
    },

    finish(work: Promise<unknown>): void {
      ui.dialog.clear();
      work.catch((error: unknown) => ui.toast({ title: 'odd', variant: 'error', message: oneLine(messageOf(error)) }));
    },
  };
}

function choose({ ui }: Api, title: string, choices: [string, () => void][]): void {
  const options = choices.map(([text, onSelect]) => ({ title: text, value: text, onSelect }));
  ui.dialog.replace(() => ui.DialogSelect({ title, options }));
}
