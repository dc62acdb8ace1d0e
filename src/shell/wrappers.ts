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
    nohup: {},
    stdbuf: { valued: '-i -o -e' },
    sudo: { valued: '-u --user -g --group -D' },
    xargs: { valued: '-I -n -P -L -d -a' },
    'xvfb-run': { valued: '-s -n' },
    c8: { valued: '-r --reporter' },
    nyc: { valued: '-r --reporter' },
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
    mise: { verbs: ['exec', 'x'] },
    docker: CONTAINER,
    podman: CONTAINER,
    'docker-compose': CONTAINER,
  }),
);

/** The command that `program` runs on its behalf; empty if it runs none. */
export function wrappedCommand(program: string, args: readonly string[]): string[] {
  if (program === 'python') return pythonModule(args);
  if (program === 'command' && /^-[vV]/.test(args[0] ?? '')) return [];
  if (program === 'docker' && args[0] === 'compose') return ['docker-compose', ...args.slice(1)];
  if (program === 'nix' && /^(develop|shell)$/.test(args[0] ?? '')) {
    const at = args.findIndex((word) => /^(-c|--command)$/.test(word));
    return at < 0 ? [] : args.slice(at + 1);
  }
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
