// Some of a model's tools come from its entry in Codex's catalog, and no setting takes them away.

import * as z from 'zod/mini';
import { statePath } from '../../system/home.ts';
import { runProgram } from '../../system/programs.ts';
import { saveForAuditor } from '../auditor-file.ts';

const SMALL = /-(luna|mini)$/;
const NO_TOOLS = { tool_mode: null, apply_patch_tool_type: null, experimental_supported_tools: [] };

const catalog = z.object({ models: z.array(z.looseObject({ slug: z.string(), visibility: z.optional(z.string()) })) });

export interface SessionModel {
  cwd: string;
  model?: string | null;
  modelProvider?: string;
}

/** The auditor's model, and the options that have Codex know it without tools. */
export async function bareModel({ cwd, model, modelProvider }: SessionModel, signal: AbortSignal) {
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
