import { goalWords } from '../../../flows/goal/goal.ts';
import type { Language } from '../../common/language.ts';
import { oneLine } from '../../common/text.ts';
import { describeProblem } from '../../document/describe.ts';
import type { GoalCommand } from '../../goal/commands.ts';
import type { Answer } from '../../goal/controls.ts';
import { control } from '../../goal/controls.ts';
import { isUnfinished, MAX_OBJECTIVE_LENGTH } from '../../goal/model.ts';
import { holdsTurn, readDocument } from '../../project/lists.ts';
import { pathFrom } from '../../project/paths.ts';
import type { Limits, NewRecord } from '../../records.ts';
import { heldFeatures, loadLists } from '../session/features.ts';
import type { Session } from '../session/session.ts';

export async function answerGoalCommand(session: Session, command: GoalCommand): Promise<Answer> {
  const { state, settings, language } = session;
  const words = goalWords[language];
  const refuse = (notice: string): Answer => ({ records: [], notice, refused: true });

  if (!settings.goal.enabled && ['start', 'resume', 'extend'].includes(command.kind)) {
    // With the flow off, an objective is an ordinary request.
    return { ...refuse(words.control.off), goesOn: command.kind === 'start' || undefined };
  }
  if (command.kind === 'start' && isUnfinished(state.goal)) return refuse(words.control.unfinished);

  let asked = command;
  if ('objective' in command) {
    const read = await readObjective(session, command.objective);
    if ('refusal' in read) return refuse(read.refusal);
    asked = { ...command, objective: read.objective };
  }
  if (asked.kind === 'start') {
    return { records: await startRecords(session, asked.objective), notice: words.started, goesOn: true };
  }
  if (!state.goal) {
    const onlyAsks = asked.kind === 'status' || asked.kind === 'pause';
    return onlyAsks ? { records: [], notice: words.control.none } : refuse(words.control.none);
  }
  return control(asked, state.goal, { block: blockOf(session), language });
}

/** A new goal lets go of the earlier features that have no open task. */
export async function startRecords(session: Session, objective: string, byAgent?: true): Promise<NewRecord[]> {
  const held = heldFeatures(session.state);
  const lists = await loadLists(session, held);
  const features = lists.filter(({ tasks }) => tasks.some(holdsTurn)).map(({ feature }) => feature);
  const paths = held.filter((feature) => !features.includes(feature)).map((feature) => feature.path);
  return [
    { type: 'release', paths },
    { ...startRecord(session, objective), features, byAgent },
  ];
}

/** A goal that nobody asked for waits for the user, and until then takes no list out of the gate's hands. */
export function proposalOf(session: Session, objective: string): NewRecord[] {
  return [
    { ...startRecord(session, objective), features: [], byAgent: true },
    { type: 'goal_pause', reason: { kind: 'unasked' } },
  ];
}

function startRecord(session: Session, objective: string) {
  const earlierFindings = session.state.weakened.toldUser;
  return { type: 'goal_start', objective, limits: blockOf(session), earlierFindings } as const;
}

function blockOf({ settings: { goal } }: Session): Limits {
  return { continuations: goal.continuations, minutes: goal.minutes, tokens: goal.tokens };
}

type ObjectiveRead = { objective: string } | { refusal: string };

/** The text itself or, for a lone `@file`, a copy of that file. */
async function readObjective({ workspace, cwd, language }: Session, text: string): Promise<ObjectiveRead> {
  const words = goalWords[language].control;
  const [, quoted, bare] = /^@(?:"(.+)"|((?:\\ |\S)+))$/.exec(text) ?? [];
  const name = quoted ?? bare?.replaceAll('\\ ', ' ');
  if (name === undefined) return checkObjective(text, language);

  const file = await readDocument(workspace, pathFrom(cwd, name));
  if (file.kind === 'missing') return { refusal: words.noPlan(oneLine(name)) };
  if (file.kind === 'unreadable')
    return { refusal: words.badPlan(oneLine(name), describeProblem(file.problem, language)) };
  return file.text.trim() ? { objective: file.text.trim() } : { refusal: words.empty };
}

export function checkObjective(text: string, language: Language): ObjectiveRead {
  const words = goalWords[language].control;
  const objective = text.trim();
  const { length } = [...objective];
  if (length > MAX_OBJECTIVE_LENGTH) return { refusal: words.tooLong(length, MAX_OBJECTIVE_LENGTH) };
  return objective ? { objective } : { refusal: words.empty };
}
