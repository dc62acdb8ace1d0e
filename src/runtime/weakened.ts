// Compares the test files that the session changed with the commit that it began at.
import path from 'node:path';
import { oneLine } from '../common/text.ts';
import { gitRoot } from '../project/root.ts';
import type { StoredFinding } from '../records.ts';
import { describeFinding } from '../weakened/describe.ts';
import { isSourceFile, isTestOrCheckFile } from '../weakened/files.ts';
import { findWeakened } from '../weakened/find.ts';
import type { FileChange } from '../weakened/finding.ts';
import type { Session } from './session/session.ts';

const MAX_FILE_BYTES = 1024 * 1024;

/** Records what now stands. Where there is no commit to compare with, or git fails, what stood stays. */
export async function compareTests(session: Session): Promise<void> {
  const { files, standing } = session.state.weakened;
  const tests = await testFileVersions(session, files.filter(isTestOrCheckFile));
  if (!tests) return;

  let { findings } = findWeakened(tests);
  // Other files are read only to learn whether a test went with its code.
  if (findings.some(({ kind }) => kind === 'removed' || kind === 'assertion')) {
    const sources = await testFileVersions(
      session,
      files.filter((name) => isSourceFile(name) && !isTestOrCheckFile(name)),
    );
    if (sources?.length) ({ findings } = findWeakened([...tests, ...sources]));
  }
  const stored = findings.map(
    (finding): StoredFinding => ({
      key: finding.key,
      text: `${oneLine(finding.file)}:${finding.line}: ${describeFinding(finding, session.language)}`,
    }),
  );
  if (JSON.stringify(stored) !== JSON.stringify(standing)) session.record({ type: 'weakened', findings: stored });
}

async function testFileVersions(
  { workspace, state, ...session }: Session,
  names: string[],
): Promise<FileChange[] | undefined> {
  const root = state.root ?? session.root;
  const [repository, base] = [gitRoot(workspace, root), state.weakened.base];
  if (!repository || !base) return undefined;
  if (names.length === 0) return [];
  const files = names.map((name) => path.join(root, name));
  const before = (await workspace.git()).textsAt(repository, base, files);
  return (
    before &&
    files.flatMap((file, at) => {
      const content = workspace.read(file, MAX_FILE_BYTES);
      if (content.kind === 'unreadable') return [];
      return { path: names[at] ?? '', before: before[at], after: content.kind === 'text' ? content.text : undefined };
    })
  );
}
