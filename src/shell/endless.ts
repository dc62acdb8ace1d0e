// Commands that run until someone stops them: servers and watchers.

import { afterOptions, operands, programName, wordSet } from './arguments.ts';
import { packageProgram } from './checking.ts';
import type { Invocation } from './invocation.ts';
import { isPlainRead } from './programs.ts';
import { isTimed, type Step, stepsOf } from './steps.ts';
import { inBash, readLine, within } from './syntax.ts';
import { BUILDERS, INTERPRETERS, PLAIN_BUILDERS, PLAIN_RUNNERS, RUNNERS } from './tools.ts';

const ENDLESS_PROGRAMS = wordSet(`watch watchexec entr nodemon node-dev ts-node-dev air reflex ptw pytest-watch
  serve http-server live-server browser-sync json-server webpack-dev-server http.server uvicorn gunicorn hypercorn
  daphne granian puma rackup unicorn redis-server mongod mysqld postgres memcached nginx ngrok jupyter-lab
  jupyter-notebook tensorboard yes top htop`);

/** The words by which a script, a task or a subcommand says that it serves or watches. */
const ENDLESS_WORDS = wordSet('dev develop start serve server runserver preview watch storybook');
/** `build:dev` and `test:server` end all the same. */
const ENDING_WORDS = wordSet(`build test tests e2e lint check typecheck compile stop down kill install setup migrate
  seed reset deploy generate clean status logs`);
/** Tools that are no runners of checks, but have such subcommands. */
const SERVING_TOOLS = wordSet(`webpack wrangler vercel netlify expo storybook remix hugo jekyll fastapi ollama tsx
  vitest firebase caddy docusaurus vitepress`);

/** Matched against the program and its arguments. */
const ENDLESS_COMMANDS = [
  /^tail .*(?<= )(-[a-z\d]*f|-F|--follow)/,
  /^(journalctl|(docker|podman|docker-compose|kubectl) (\S+ ){0,4}logs) (\S+ )*(-f|--follow)\b/,
  /^kubectl (\S+ ){0,4}(port-forward|proxy)\b/,
  /^docker-compose (\S+ ){0,6}up\b(?!.* (-d|--detach|--wait|--abort-on-\S+|--exit-code-from\S*)( |$))/,
  /^(tsc|tsgo|vue-tsc|rollup|webpack|vitest|mocha|sass|tailwindcss|babel|kubectl) (\S+ )*-[a-z]?w( |$)/,
  /^(vite|next|nuxt|parcel)( -.*)?$/,
  /^((flask|streamlit) (\S+ ){0,4}run|php (\S+ )*-S|rails s|jupyter (lab|notebook)|cloudflared tunnel)\b/,
  /^((mvnw?|gradlew?) .*(spring-boot:run|quarkus:dev|bootRun|--continuous)|sleep inf|nc -\w*l|ssh (\S+ )*-N)/,
];

/** `--watch` that ends when what it watches does. */
const ENDING_WATCHERS = wordSet('gh glab');

/** Whether a line starts a server or a watcher, and so would be waited for in vain. */
export function neverEnds(line: string, shell?: string): boolean {
  const endless = readLine(inBash(line, shell), (script) => {
    const steps = stepsOf(script);
    const stopsJobs = steps.some(({ program }) => /^(p?kill|killall|trap)$/.test(program));
    // A server that the line starts for a check, and then stops, ends with the line.
    if (steps.some((step) => !isTimed(step) && !isCutShort(step) && !(step.background && stopsJobs) && isEndless(step)))
      return true;
    return within(script, 'While').some((loop) => {
      const [condition] = stepsOf(loop.clause);
      const leaves = stepsOf(loop.body).some(({ program }) => /^(break|exit|return)$/.test(program));
      return loop.kind === 'while' && /^(true|:|sleep)$/.test(condition?.program ?? '') && !leaves;
    });
  });
  return endless ?? false;
}

/** `tail -f log | grep -m1 ready` is a way to wait. */
function isCutShort({ program, feeds }: Step): boolean {
  if (program !== 'tail' || !feeds) return false;
  return feeds.program === 'head' || feeds.args.some((word) => /^-(q|m\d*)$/.test(word));
}

function isEndless(invocation: Invocation): boolean {
  const { program, path, args } = invocation;
  if (ENDING_WATCHERS.has(program) || args.some((word) => /^(--help|--version)$/.test(word))) return false;
  if (/^(concurrently|conc)$/.test(program))
    return operands(args).some((each) => neverEnds(each.replace(/^npm:/, 'npm run ')));
  const watches = args.some((word) => /^--watch(All|-path=.*)?(=true)?$/.test(word));
  if (ENDLESS_PROGRAMS.has(program) || (watches && !isPlainRead(invocation) && args[0] !== 'rollout')) return true;
  const command = [program, ...args.slice(0, 40)].join(' ').slice(0, 400);
  if (ENDLESS_COMMANDS.some((pattern) => pattern.test(command))) return true;
  if (/^(docker|podman|docker-compose)$/.test(program)) return args[0] === 'watch' || publishesPort(args);
  const isRunner = [RUNNERS, PLAIN_RUNNERS, BUILDERS, PLAIN_BUILDERS, SERVING_TOOLS].some((each) => each.has(program));
  if (isRunner) return runsEndlessTask(invocation);
  if (!INTERPRETERS.has(program)) return path.includes('/') && namesEndless(program);
  const [script = '', verb = ''] = afterOptions(args, '-r --require --import --env-file -c -e -p --eval');
  return namesEndless(programName(script)) || (!verb.includes('.') && namesEndless(verb));
}

/** A container that stays in the foreground with a port open is a server. */
function publishesPort(args: string[]): boolean {
  const has = (option: RegExp) => args.some((word) => option.test(word));
  return args[0] === 'run' && has(/^(-p|--publish)$/) && !has(/^(-[a-z]*d[a-z]*|--detach)$/);
}

function runsEndlessTask(invocation: Invocation): boolean {
  const { program, args } = invocation;
  const [verb = '', ...rest] = operands(args, RUNNERS.get(program) ?? BUILDERS.get(program));
  const name = /^(run|run-script|task)$/.test(verb) ? rest[0] : verb === 'workspace' ? rest.at(-1) : verb;
  if (namesEndless(programName(name ?? ''))) return true;
  const tool = packageProgram(invocation);
  return tool !== undefined && isEndless(tool);
}

function namesEndless(name: string): boolean {
  const words = name.toLowerCase().split(/[^a-z\d]+/);
  if (words.includes('watch')) return true;
  return words.some((word) => ENDLESS_WORDS.has(word)) && !words.some((word) => ENDING_WORDS.has(word));
}
