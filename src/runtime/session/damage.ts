import { sessionWords } from '../../../flows/odd/session.ts';
import { projectJournal } from './project-journal.ts';
import type { Session } from './session.ts';

/** One notice for the damaged records, of the session or its project, that nobody has been told of. */
export function tellOfDamage(session: Session): string | undefined {
  const ofSession = Math.max(0, session.damaged - session.state.damageTold);
  if (ofSession > 0) session.record({ type: 'damage_told', count: session.damaged });

  const project = projectJournal(session.root);
  const { damaged, state } = project.load();
  const ofProject = Math.max(0, damaged - state.damageTold);
  if (ofProject > 0) project.append([{ type: 'damage_told', count: damaged }]);

  const untold = ofSession + ofProject;
  return untold > 0 ? sessionWords[session.language].damaged(untold) : undefined;
}
