// A plugin cannot call a model, so the auditor is a child session with no tools, deleted once it has answered.
import type { AskModel } from '../../../ports.ts';
import { refusedWith } from '../../auditors.ts';
import { dataOf, type Instance, type Model, usageOf } from './api.ts';
import { AUDITOR } from './config.ts';

/** Those that OpenCode itself takes for small jobs, in its order. */
const SMALL_FAMILIES = ['gemini-flash', 'gpt-nano', 'claude-haiku'];

export function askModel(instance: Instance, parentID: string, model: Model | undefined): AskModel | undefined {
  if (!model) return undefined;
  const { session } = instance.client;
  return async ({ system, prompt }, signal) => {
    const path = { id: (await dataOf(() => session.create({ body: { parentID, title: AUDITOR } }))).id };
    signal.addEventListener('abort', () => session.abort({ path }));
    try {
      const parts = [{ type: 'text', text: prompt }];
      const body = { agent: AUDITOR, model: await smallModel(instance, model), system, parts };
      const { info, parts: answer } = await dataOf(() => session.prompt({ path, body }));
      if (info.error) return refusedWith(info.error.data?.statusCode, info.error.data?.message ?? info.error.name);
      const text = answer.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n');
      return { text, usage: info.tokens && usageOf(info.id, info.tokens) };
    } finally {
      await session.delete({ path });
    }
  };
}

/** Always on the session's provider, although `small_model` may name another. */
async function smallModel({ client, config }: Instance, { providerID, modelID }: Model): Promise<Model> {
  const { providers } = await dataOf(() => client.config.providers());
  const models = Object.values(providers.find(({ id }) => id === providerID)?.models ?? {});
  const newestFirst = models.toSorted((a, b) => (b.release_date ?? '').localeCompare(a.release_date ?? ''));
  const chosen = models.find(({ id }) => `${providerID}/${id}` === config.small_model);
  const [small] = SMALL_FAMILIES.flatMap((name) => newestFirst.filter(({ family }) => family === name));
  return { providerID, modelID: (chosen ?? small)?.id ?? modelID };
}
