// What the gate and the goal both need at a turn's end: what the reply says, the doubts, and the weakened tests.
import { type Doubt, doubtsOf } from '../../evidence/doubts.ts';
import type { ReplyIntent } from '../../intent/reply.ts';
import { describeShortfall } from '../../odd/paragraphs.ts';
import { findingsOf } from '../../odd/weakened.ts';
import { countTasks, holdsTurn, type TaskList } from '../../project/lists.ts';
import type { RecordOf, StoredFinding } from '../../records.ts';
import type { Session } from '../session/session.ts';

export interface Decision {
  record: Omit<RecordOf<'decision'>, 'type' | 'at' | 'id' | 'revision'>;
  /** Whether the notice says enough to be shown. */
  shown: boolean;
  message?: string;
  /** Runs once the decision stands. */
  afterwards?: () => Promise<void>;
}

interface Review {
  ending?: ReplyIntent['ending'];
  doubts: Doubt[];
  /** The doubts as a decision stores them, without the reply's words. */
  recorded?: RecordOf<'decision'>['doubts'];
  findings: StoredFinding[];
}

export const NOTHING_TO_REVIEW: Review = { doubts: [], findings: [] };

export async function reviewTurn(session: Session, text: string, lists: TaskList[]): Promise<Review> {
  const { settings, language } = session;
  const { turn, goal, checks: ofTurn, checksOnCompletion } = session.state;
  const active = goal?.state === 'active' ? goal : undefined;
  const checks = (active && checksOnCompletion) ?? ofTurn;
  const closedTask = turn.closed.some(({ proof }) => proof) || active?.completion !== undefined;
  const findings = await standingFindings(session);
  if (!closedTask && checks.changed.length === 0 && !checks.failures.some(({ ofThisTurn }) => ofThisTurn)) {
    const mayBeHeld = countTasks(lists, holdsTurn) > 0;
    return {
      ending: mayBeHeld ? (await import('../../intent/ending.ts')).readEnding(text) : undefined,
      doubts: [],
      findings,
    };
  }

  const reply = (await import('../../intent/reply.ts')).readReply(text);
  let wantsTestsToPass = turn.request.wantsTestsToPass === true;
  if (!wantsTestsToPass && checks.failures.some(({ wasThereBefore }) => wasThereBefore)) {
    const { asksForPassingTests } = await import('../../intent/task-words.ts');
    const texts = lists.flatMap(({ tasks, objective }) => [objective, ...tasks.map((task) => task.text)]);
    wantsTestsToPass = [active?.objective, ...texts].some((each) => each && asksForPassingTests(each));
  }
  const doubts = doubtsOf({ checks, closedTask, wantsTestsToPass, reply, settings: settings.odd });
  const recorded = doubts.map(({ shortfall, claim, weight }) => ({
    ...{ kind: shortfall.kind, about: claim?.about, weight },
    text: describeShortfall(shortfall, language),
  }));
  return { ending: reply.ending, doubts, recorded: recorded.length > 0 ? recorded : undefined, findings };
}

/** One that the user has yet to hear of is looked at again, since the user or a later change may have answered it. */
async function standingFindings(session: Session): Promise<StoredFinding[]> {
  if (session.settings.odd.weakened === 'off') return [];
  const { standing, toldUser } = session.state.weakened;
  if (standing.some(({ key }) => !toldUser.includes(key))) {
    await session.offTheClock(async () => (await import('../weakened.ts')).compareTests(session));
  }
  return findingsOf(session.state.weakened);
}
