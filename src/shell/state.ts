/** One way in which a line may have gone so far. */
export interface ShellState {
  /** `$?` is 0. */
  ok: boolean;
  /** `${PIPESTATUS[0]}` is 0. */
  firstOk: boolean;
  /** Some command that we watch has run. */
  worked: boolean;
  /** Some command that we watch has failed. */
  failed: boolean;
  /** Some other command that does work has failed. */
  otherFailed: boolean;
  exited: boolean;
  errexit: boolean;
  pipefail: boolean;
  /** The variables known to hold an exit status, or the id of a job that ends with one, and whether it is 0. */
  saved: readonly (readonly [name: string, isZero: boolean])[];
}

export const NEW_SHELL: ShellState = {
  ok: true,
  firstOk: true,
  worked: false,
  failed: false,
  otherFailed: false,
  exited: false,
  errexit: false,
  pipefail: false,
  saved: [],
};

/** The line does something that we do not follow, so it may hide a failure. */
export class Unfollowable extends Error {}

export function distinctStates(states: ShellState[]): ShellState[] {
  return [...new Map(states.map((state) => [JSON.stringify(state), state])).values()];
}

/** The states after a command that ends in the given way, or in either if that is unknown. */
export function ending(state: ShellState, ok?: boolean): ShellState[] {
  return (ok === undefined ? [true, false] : [ok]).map((each) => ({ ...state, ok: each, firstOk: each }));
}

/** A child process hands its parent a status and nothing else. */
export function backIn(parent: ShellState, child: ShellState): ShellState {
  return { ...withHistory(parent, child), ok: child.ok, firstOk: child.ok };
}

/** A state that also knows what ran and failed on the way to another. */
export function withHistory(state: ShellState, { worked, failed, otherFailed }: ShellState): ShellState {
  return { ...state, worked, failed, otherFailed };
}

/** Whether a word such as `1`, `$?` or `$status` is an exit status of 0, if we know. */
export function isZero(word: string, state: ShellState): boolean | undefined {
  if (/^\d{1,3}$/.test(word)) return Number(word) < 256 ? Number(word) === 0 : undefined;
  const name = /^\$(?:\{(.+)\}|([?!]|\w+))$/.exec(word)?.slice(1).find(Boolean);
  if (name === '?') return state.ok;
  if (name === 'PIPESTATUS[0]' || name === 'PIPESTATUS') return state.firstOk;
  return state.saved.find(([each]) => each === name)?.[1];
}

export function withVariable(state: ShellState, name: string, zero: boolean | undefined): ShellState {
  const others = state.saved.filter(([each]) => each !== name);
  return { ...state, saved: zero === undefined ? others : [...others, [name, zero]] };
}

/** The state after `set`, or a new shell, is given these options. */
export function withOptions(state: ShellState, words: readonly string[]): ShellState {
  const next = { ...state };
  for (const [at, word] of words.entries()) {
    if (word === '--') break;
    if (/[$`]|^-[a-z]*[nt]|^(noexec|onecmd)$/.test(word)) throw new Unfollowable();
    if (!/^[-+][a-zA-Z]+$/.test(word)) continue;
    const named = word.includes('o') ? words[at + 1] : undefined;
    if (word.includes('e') || named === 'errexit') next.errexit = word.startsWith('-');
    if (named === 'pipefail') next.pipefail = word.startsWith('-');
  }
  return next;
}
