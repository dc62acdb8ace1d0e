// What stands above and below the task lists in the status.

import { viewsWords } from '../../../flows/cli/views.ts';
import { sessionWords } from '../../../flows/odd/session.ts';
import { oneLine } from '../../common/text.ts';
import { MAX_RETURNS } from '../../odd/gate.ts';
import { labelOf } from '../../odd/phase.ts';
import { holdsTurn } from '../../project/lists.ts';
import type { ProjectView } from '../../reports/views.ts';
import { isSwitchedOff } from '../../settings/load.ts';
import { goalView } from './goal.ts';
import { missingSession, remark, timeOf } from './parts.ts';
import { type Style, stack } from './style.ts';

export function top(survey: ProjectView, style: Style, { brief }: { brief: boolean }): string[] {
  const { state, language } = survey;
  return stack(
    header(survey, style),
    alerts(survey, style),
    state.goal ? goalView(state.goal, language, style, brief) : [],
  );
}

function header({ settings, language, state, held, session }: ProjectView, style: Style): string[] {
  const words = viewsWords[language].status;
  const label = settings.odd.enabled ? labelOf(state.phase, held, language) : words.off;
  const facts = [
    state.turn.returns > 0 && words.sentBack(`${state.turn.returns}/${MAX_RETURNS}`),
    session?.host && oneLine(session.host),
    session && timeOf(session.lastEvent, language),
  ];
  return style.wrap(
    `${style.paint('strong', label)}  ${style.paint('quiet', facts.filter(Boolean).join(' · '))}`.trim(),
  );
}

function alerts(survey: ProjectView, style: Style): string[] {
  const { fault, warnings, language } = survey;
  return [
    ...(fault ? remark('failed', viewsWords[language].status.fault(fault), style) : []),
    ...warnings.flatMap((warning) => remark('warning', warning, style)),
    ...flowsOff(survey).flatMap((text) => remark('paused', text, style)),
  ];
}

function flowsOff({ settings, state, language }: ProjectView): string[] {
  const words = viewsWords[language].status;
  if (isSwitchedOff(process.env)) return [words.offByVariable];
  const isOffInSession = settings.odd.enabled && state.configuration?.settings.odd.enabled === false;
  return [
    ...(isOffInSession ? [words.offInSession] : []),
    ...(['odd', 'goal'] as const).flatMap((flow) =>
      settings[flow].enabled ? [] : sessionWords[language].switched(flow, false),
    ),
  ];
}

export function hints(survey: ProjectView, style: Style): string[] {
  const { settings, language, marked, lists, held, state } = survey;
  const words = sessionWords[language];
  const missing = missingSession(survey);
  const wantsList = settings.odd.enabled && !state.goal && (marked || !missing);
  const couldTakeOne = !missing && held.length === 0 && lists.some(({ tasks }) => tasks.some(holdsTurn));
  return [
    missing,
    wantsList && lists.length === 0 && words.noFeatures,
    wantsList && couldTakeOne && words.noneHeld,
  ].flatMap((hint) => (hint ? remark('next', hint, style) : []));
}
