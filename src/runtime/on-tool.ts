// A finished tool call: it goes into the ledger, and whatever it did to the documents is taken in.
import path from 'node:path';
import type { EventOf, Reply } from '../events.ts';
import { isShellCall } from '../evidence/ledger.ts';
import { mentions, namesFile } from '../project/paths.ts';
import { OUR_FOLDER } from '../project/root.ts';
import { projectPath, staleMakers } from '../project/sources.ts';
import type { Feature } from '../records.ts';
import { SETTINGS_FILE } from '../settings/schema.ts';
import { type Classification, classify } from '../shell/classify.ts';
import { compareFiles } from './documents/compare.ts';
import { discoverFeatures, knownFeatures, sourcesOf, takeOn } from './session/features.ts';
import type { Session } from './session/session.ts';

export async function onTool(session: Session, event: EventOf<'tool'>): Promise<Reply> {
  const paths = [event.path ?? []].flat().map((file) => session.workspace.realPath(path.resolve(session.cwd, file)));
  const command = isShellCall(event) ? event.command?.trim() : undefined;
  const line = command === undefined ? undefined : classify(command);
  const edited = event.name === 'edit' ? paths : [];
  const read = event.name === 'read' ? paths : (line?.reads.map((file) => path.resolve(session.cwd, file)) ?? []);

  // Globbing is slow, so it waits for a call that may concern a list which we have not met.
  const named = [...edited, ...read, ...(line?.touches ?? [])];
  const mayBeNewList = named.some((file) => file.endsWith('.md') && !session.state.documents[file]);
  const features = mayBeNewList ? await discoverFeatures(session) : knownFeatures(session);
  const sources = edited.length > 0 ? sourcesOf(session, features) : undefined;

  const changed = sources && (await staleMakers(sources, edited));
  session.record({
    ...callRecord(event, line),
    cwd: session.cwd,
    command,
    paths: paths.length > 0 ? paths : undefined,
    changed,
  });

  const documentsRead = among(session, features, read);
  if (session.settings.odd.enabled) {
    // A subagent reads widely to explore, which says little of what the session is working on.
    if (!event.agent) session.record(...documentsRead.map((feature) => ({ type: 'read', feature }) as const));
    if (sources && edited.some((file) => projectPath(sources, file)))
      takeOn(session, session.state.activeLists.read, 'read');
    takeOn(session, among(session, features, edited), 'wrote');
    if (line?.flowCommands.some((words) => words.includes('odd use '))) {
      session.record({ type: 'amendment', amendment: { kind: 'released', where: 'odd flow odd use' } });
    }
  }

  // Comparing a document as it is read keeps a hand tick from being blamed on the edit that follows.
  const compared = isShellCall(event) || event.name === 'edit' ? features : documentsRead;
  const told = await compareFiles(session, compared, {
    isAgents: (file) => mayHaveWritten(session, file, edited, line),
  });
  return { context: told.join('\n') };
}

function callRecord({ name, id, agent, shell, exit, job, digest }: EventOf<'tool'>, line: Classification | undefined) {
  return {
    type: 'call',
    name,
    id: id ?? undefined,
    agent: agent ?? undefined,
    shell: shell ?? undefined,
    // What does no work in bash may do some in another shell.
    kind: shell && line?.kind === 'trivial' ? 'other' : line?.kind,
    negated: line?.negated || undefined,
    exit: exit ?? undefined,
    job: job ?? undefined,
    digest: digest ?? undefined,
  } as const;
}

function among({ workspace }: Session, features: Feature[], files: string[]): Feature[] {
  if (files.length === 0) return [];
  return features.filter((feature) => files.includes(feature.path) || files.includes(workspace.realPath(feature.path)));
}

function mayHaveWritten(
  { workspace }: Session,
  file: string,
  edited: string[],
  line: Classification | undefined,
): boolean {
  if (!line) return edited.length > 0 && edited.includes(workspace.realPath(file));
  if (line.flowCommands.length > 0 && path.basename(file) === SETTINGS_FILE) return true;
  if (line.touches.length === 0) return false;
  const isOurs = file.includes(OUR_FOLDER);
  const real = workspace.realPath(file);
  return line.touches.some(
    (word) => (isOurs && mentions(word, OUR_FOLDER)) || namesFile(word, file) || namesFile(word, real),
  );
}
