import { afterOptions } from './arguments.ts';

/** A program that runs another and exits with its status. */
interface Wrapper {
  /** The subcommands that do so, if the program has others. */
  verbs?: string[];
  /** Its options that take a value. */
  valued?: string;
  /** How many operands of its own come before the command. */
  skips?: number;
}

export const NODE_MANAGER_OPTIONS = '--prefix --workspace --filter -F -C --dir --cwd --package --loglevel';
const PYTHON_MANAGER: Wrapper = {
  verbs: ['run'],
  valued: '--with --from --python -p --project --directory -C --extra --group --package --env-file --spec -e',
};
const COVERAGE: Wrapper = {
  valued: '-r --reporter -n --include -x --exclude --lines --functions --branches --statements',
};
const CONDA: Wrapper = { verbs: ['run'], valued: '-n --name -p --prefix --cwd' };
const CONTAINER: Wrapper = {
  verbs: ['run', 'exec'],
  valued: `-e --env --env-file -v --volume --mount -w --workdir -u --user -p --publish --name --network
    --platform --entrypoint -f --file --profile --project-name`,
  skips: 1,
};

const WRAPPERS = new Map<string, Wrapper>(
  Object.entries({
    builtin: {},
    command: {},
    exec: { valued: '-a' },
    env: { valued: '-u --unset -C --chdir' },
    'cross-env': {},
    dotenv: { valued: '-e -f -v' },
    time: { valued: '-f --format -o --output' },
    timeout: { valued: '-s --signal -k --kill-after', skips: 1 },
    gtimeout: { valued: '-s --signal -k --kill-after', skips: 1 },
    nice: { valued: '-n' },
    ionice: { valued: '-c -n' },
    nohup: {},
    caffeinate: { valued: '-t -w' },
    unbuffer: {},
    flock: { valued: '-w -E', skips: 1 },
    stdbuf: { valued: '-i -o -e' },
    sudo: { valued: '-u --user -g --group -D' },
    xargs: { valued: '-I -n -P -L -d -a' },
    'xvfb-run': { valued: '-s -n' },
    c8: COVERAGE,
    nyc: COVERAGE,
    corepack: {},
    npx: { valued: '-p --package --prefix -w --workspace' },
    pnpx: {},
    bunx: { valued: '-p --package' },
    npm: { verbs: ['exec', 'x'], valued: `${NODE_MANAGER_OPTIONS} -w` },
    pnpm: { verbs: ['exec', 'dlx'], valued: NODE_MANAGER_OPTIONS },
    yarn: { verbs: ['exec', 'dlx'], valued: NODE_MANAGER_OPTIONS },
    bun: { verbs: ['x'], valued: NODE_MANAGER_OPTIONS },
    uvx: { valued: PYTHON_MANAGER.valued },
    uv: PYTHON_MANAGER,
    poetry: PYTHON_MANAGER,
    pipenv: PYTHON_MANAGER,
    pipx: PYTHON_MANAGER,
    pdm: PYTHON_MANAGER,
    hatch: PYTHON_MANAGER,
    rye: PYTHON_MANAGER,
    pixi: PYTHON_MANAGER,
    coverage: { verbs: ['run'], valued: '--source --rcfile --omit --include' },
    conda: CONDA,
    mamba: CONDA,
    micromamba: CONDA,
    bundle: { verbs: ['exec'] },
    composer: { verbs: ['exec'] },
    fnm: { verbs: ['exec'], valued: '--using' },
    volta: { verbs: ['run'], valued: '--node --npm --pnpm --yarn --env' },
    asdf: { verbs: ['exec'] },
    pyenv: { verbs: ['exec'] },
    rbenv: { verbs: ['exec'] },
    nodenv: { verbs: ['exec'] },
    opam: { verbs: ['exec'], valued: '--switch' },
    rustup: { verbs: ['run'], skips: 1 },
    direnv: { verbs: ['exec'], skips: 1 },
    devbox: { verbs: ['run'], valued: '-c --config -e --env' },
    dotenvx: { verbs: ['run'], valued: '-f --env-file -e --env' },
    doppler: { verbs: ['run'], valued: '-p --project -c --config' },
    infisical: { verbs: ['run'], valued: '--env --path' },
    op: { verbs: ['run'], valued: '--env-file' },
    xcrun: { valued: '--sdk -sdk --toolchain' },
    fvm: {},
    docker: CONTAINER,
    podman: CONTAINER,
    'docker-compose': CONTAINER,
  }),
);

/** Wrappers whose arguments follow rules of their own. */
const IRREGULAR_WRAPPERS = new Map<string, (args: readonly string[]) => string[]>(
  Object.entries({
    python: pythonModule,
    nix: (args) => (/^(develop|shell)$/.test(args[0] ?? '') ? argumentsAfter(args, /^(-c|--command)$/) : []),
    'nix-shell': (args) => (args.includes('--run') ? ['bash', '-c', ...argumentsAfter(args, /^--run$/)] : []),
    mise: ([verb = '', ...rest]) => {
      if (!/^(exec|x)$/.test(verb)) return [];
      return rest.includes('--') ? argumentsAfter(rest, /^--$/) : afterOptions(rest);
    },
    nvm: ([verb, ...rest]) => {
      const words = verb === 'exec' ? afterOptions(rest) : [];
      return /^(v?\d|lts|node$|default$|stable$)/.test(words[0] ?? '') && !words[1]?.includes('.')
        ? words.slice(1)
        : words;
    },
    rtk: (args) => {
      const [verb = '', ...rest] = afterOptions(args);
      if (verb === 'read') return ['cat', ...rest];
      if (verb === 'lint' && !/^\w+$/.test(rest[0] ?? '')) return ['eslint', ...rest];
      return /^(test|lint|err|proxy|summary)$/.test(verb) ? rest : afterOptions(args);
    },
  } satisfies Record<string, (args: readonly string[]) => string[]>),
);

/** Whether what this wrapper runs sees other folders than the line does. */
export function isContainer(wrapper: string): boolean {
  return WRAPPERS.get(wrapper) === CONTAINER;
}

/** The command that `program` runs on its behalf; empty if it runs none. */
export function wrappedCommand(program: string, args: readonly string[]): string[] {
  const irregular = IRREGULAR_WRAPPERS.get(program);
  if (irregular) return irregular(args);
  if (program === 'command' && /^-[vV]/.test(args[0] ?? '')) return [];
  if (program === 'docker' && args[0] === 'compose') return ['docker-compose', ...args.slice(1)];
  const wrapper = WRAPPERS.get(program);
  if (!wrapper) return [];
  const { verbs, valued, skips = 0 } = wrapper;
  let rest = afterOptions(args, valued);
  if (verbs) rest = verbs.includes(rest[0] ?? '') ? afterOptions(rest.slice(1), valued) : [];
  const start = rest.findIndex((word, at) => at >= skips && word !== '--' && !/^\w+=/.test(word));
  return start < 0 ? [] : rest.slice(start);
}

function pythonModule(args: readonly string[]): string[] {
  const rest = afterOptions(args, '-W -X');
  const [, attached] = /^-m(.+)/.exec(args[0] ?? '') ?? [];
  if (attached) return [attached, ...args.slice(1)];
  return args[args.length - rest.length - 1] === '-m' ? rest : [];
}

function argumentsAfter(args: readonly string[], marker: RegExp): string[] {
  const at = args.findIndex((word) => marker.test(word));
  return at < 0 ? [] : args.slice(at + 1);
}
