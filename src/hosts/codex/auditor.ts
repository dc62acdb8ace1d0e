// Unlike `codex exec`, the app server can list the user's MCP servers and start a thread without them.
import * as z from 'zod/mini';
import { messageOf } from '../../common/text.ts';
import type { AskModel, Usage } from '../../ports.ts';
import { AUDITOR_ENV } from '../../runtime/agent-env.ts';
import { statePath } from '../../system/home.ts';
import { runProgram } from '../../system/programs.ts';
import { findAgentProcess } from '../agent-process.ts';
import { type AuditorAnswer, refusedWith, saveForAuditor, unlessInstalled } from '../auditors.ts';
import { count } from '../transcript.ts';
import { text } from '../translator.ts';
import { withAppServer } from './app-server.ts';
import { profileSettings, providerOptionIn } from './profile.ts';
import { apart, errorKind } from './rollout.ts';

const FEATURES_OFF =
  `hooks apps goals memories shell_tool unified_exec view_image image_generation sleep_tool tool_suggest
  code_mode code_mode_only multi_agent multi_agent_v2 request_permissions_tool`.split(/\s+/);

const BARE = {
  features: Object.fromEntries(FEATURES_OFF.map((name) => [name, false])),
  agents: { enabled: false },
  skills: { include_instructions: false },
  tools: { experimental_request_user_input: { enabled: false }, update_plan: { enabled: false } },
  include_environment_context: false,
  include_permissions_instructions: false,
  web_search: 'disabled',
  notify: [],
  project_doc_max_bytes: 0,
};

const UNKNOWN_PROVIDER = /Model provider `.*` not found/;

const configuration = z.object({ config: z.object({ mcp_servers: z.nullish(z.looseObject({})) }) });
const started = z.object({ thread: z.object({ id: z.string() }) });

const progress = z.discriminatedUnion('method', [
  z.object({ method: z.literal('item/completed'), params: z.object({ item: z.object({ type: z.string(), text }) }) }),
  z.object({
    method: z.literal('thread/tokenUsage/updated'),
    params: z.object({
      tokenUsage: z.object({
        total: z.object({
          inputTokens: count,
          cachedInputTokens: count,
          cacheWriteInputTokens: count,
          outputTokens: count,
          reasoningOutputTokens: count,
        }),
      }),
    }),
  }),
  z.object({
    method: z.literal('turn/completed'),
    params: z.object({
      turn: z.object({ error: z.nullish(z.object({ message: z.string(), codexErrorInfo: errorKind })) }),
    }),
  }),
]);

export function askModel(session: SessionModel): AskModel {
  return async (request, signal) => {
    const { commandLine = '' } = (await findAgentProcess('codex')) ?? {};
    const option = providerOptionIn(commandLine);
    if (option) return { unavailable: `codex ${option}` };
    return askThread(session, profileSettings(commandLine), request, signal).catch((error: unknown) =>
      UNKNOWN_PROVIDER.test(messageOf(error)) ? { unavailable: messageOf(error) } : unlessInstalled(error),
    );
  };
}

async function askThread(
  session: SessionModel,
  provider: object,
  ...[{ system, prompt }, signal]: Parameters<AskModel>
) {
  const { cwd, modelProvider } = session;
  const { model, args } = await bareModel(session, signal);
  return withAppServer({ cwd, args, signal, env: { ...process.env, ...AUDITOR_ENV } }, async ({ request, next }) => {
    const servers = configuration.parse(await request('config/read', { cwd })).config.mcp_servers ?? {};
    const mcp_servers = Object.fromEntries(Object.keys(servers).map((name) => [name, { enabled: false }]));
    const { thread } = started.parse(
      await request('thread/start', {
        cwd,
        model,
        modelProvider,
        ephemeral: true,
        sandbox: 'read-only',
        baseInstructions: system,
        developerInstructions: '',
        config: { ...provider, ...BARE, mcp_servers },
      }),
    );
    await request('turn/start', { threadId: thread.id, effort: 'low', input: [{ type: 'text', text: prompt }] });
    return answerOf(next);
  });
}

async function answerOf(next: () => Promise<unknown>): Promise<AuditorAnswer> {
  const answer: { text: string; usage?: Usage } = { text: '' };
  for (;;) {
    const news = progress.safeParse(await next()).data;
    if (news?.method === 'item/completed' && news.params.item.type === 'agentMessage') {
      answer.text = news.params.item.text ?? '';
    } else if (news?.method === 'thread/tokenUsage/updated') {
      const { total } = news.params.tokenUsage;
      answer.usage = apart({
        input: total.inputTokens,
        cacheRead: total.cachedInputTokens,
        cacheWrite: total.cacheWriteInputTokens,
        output: total.outputTokens,
        reasoning: total.reasoningOutputTokens,
      });
    } else if (news?.method === 'turn/completed') {
      const { error } = news.params.turn;
      if (!error) return answer;
      return refusedWith(error.codexErrorInfo === 'unauthorized' ? 401 : error.codexErrorInfo, error.message);
    }
  }
}

const SMALL = /-(luna|mini)$/;
/** Some of a model's tools come from its entry in Codex's catalog, and no setting takes them away. */
const NO_TOOLS = { tool_mode: null, apply_patch_tool_type: null, experimental_supported_tools: [] };

const catalog = z.object({ models: z.array(z.looseObject({ slug: z.string(), visibility: z.optional(z.string()) })) });

interface SessionModel {
  cwd: string;
  model?: string | null;
  modelProvider?: string;
}

/** The auditor's model, and the options that have Codex know it without tools. */
async function bareModel({ cwd, model, modelProvider }: SessionModel, signal: AbortSignal) {
  const { models } = catalog.parse(JSON.parse(await runProgram(['codex', 'debug', 'models'], { cwd, signal })));
  // On any other provider, only the session's own model is sure to exist.
  const small =
    modelProvider === 'openai' && models.find((each) => each.visibility === 'list' && SMALL.test(each.slug));
  const entry = small || models.find(({ slug }) => slug === model);
  if (!entry) return { model, args: [] };
  const file = statePath('cache', `codex-catalog\n${entry.slug}`);
  await saveForAuditor(file, JSON.stringify({ models: [{ ...entry, ...NO_TOOLS }] }));
  return { model: entry.slug, args: ['--config', `model_catalog_json=${JSON.stringify(file)}`] };
}
