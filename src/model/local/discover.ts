import * as z from 'zod';
import type { Connection, LocalKind } from '../connection';
import { askJson } from './ask-json';

const PATIENCE_MILLISECONDS = 2000;

const ollamaList = z.object({
  models: z.array(z.object({ name: z.string(), remote_host: z.string().optional() })),
});
const lmStudioList = z.object({
  data: z.array(
    z.object({ id: z.string(), type: z.string(), loaded_context_length: z.number().optional() }),
  ),
});
/** Its usual port is many another program's too. */
const llamaCppList = z.object({
  data: z.array(z.object({ id: z.string(), owned_by: z.literal('llamacpp') })),
});

/** The ids of the models that a server runs itself. None where it does not answer. */
export async function listLocalModels(kind: LocalKind, baseUrl: string): Promise<string[]> {
  const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
  const names = await listNames(kind, { model: `${kind}:`, baseUrl }, signal).catch(() => []);
  return names.filter((name) => !/embed/i.test(name)).map((name) => `${kind}:${name}`);
}

async function listNames(kind: LocalKind, at: Connection, signal: AbortSignal): Promise<string[]> {
  switch (kind) {
    case 'ollama': {
      const { models } = await askJson(at, { path: '/api/tags', schema: ollamaList }, signal);
      return models.filter(({ remote_host }) => !remote_host).map(({ name }) => name);
    }
    case 'lmstudio': {
      const models = await lmStudioModels(at, signal);
      return models.filter(({ type }) => type !== 'embeddings').map(({ id }) => id);
    }
    case 'llamacpp': {
      const { data } = await askJson(at, { path: '/v1/models', schema: llamaCppList }, signal);
      return data.map(({ id }) => id);
    }
  }
}

export async function lmStudioModels(
  connection: Connection,
  signal: AbortSignal,
): Promise<z.infer<typeof lmStudioList>['data']> {
  return (await askJson(connection, { path: '/api/v0/models', schema: lmStudioList }, signal)).data;
}
