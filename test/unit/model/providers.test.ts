import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect as connectSocket } from 'node:net';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { connect } from '../../../src/model/connect';
import { traitsOf } from '../../../src/model/connection';
import { connectionFrom } from '../../../src/model/environment';
import { listLocalModels } from '../../../src/model/local/discover';
import { remoteProviders, serveProviders } from '../../../src/model/remote';
import { createEngine } from '../../../src/review/create-engine';
import {
  cutOff,
  httpError,
  overloadedMidStream,
  say,
  submitAnswer,
  TEST_KEY,
  useTool,
  webPage,
} from '../../support/scripted-api';
import { startScriptedChat } from '../../support/scripted-chat';
import { apiFor, CLAUSES, FEE, inTurn, subjectOf } from '../review/fixtures';

const FILLER = Array.from(
  { length: 500 },
  (_, at) => `${at + 4}. Topic. A returned check may follow event ${at} of the term, at a fee.`,
);
const [short, long] = await Promise.all([subjectOf(), subjectOf([...CLAUSES, ...FILLER])]);
const RIGHT = submitAnswer('$25', [FEE]);

async function chatFor(...replies) {
  const api = await startScriptedChat(inTurn(...replies));
  onTestFinished(api.close);
  return api;
}
const ask = async (choice, subject = short, providers = undefined) =>
  (await createEngine(choice, providers)).ask(subject, 'What is the fee for a returned check?', {
    fresh: true,
  });
const choiceOf = (model, api) =>
  model.startsWith('openai')
    ? { model, baseUrl: `${api.url}/v1`, apiKey: TEST_KEY }
    : { model, baseUrl: api.url };

test.each([
  ['openai:tiny', null],
  ['ollama:tiny', 0],
  ['lmstudio:tiny', 0],
  ['llamacpp:tiny', 0],
  ['tiny', null],
])('%s looks something up and answers, across a thread boundary', async (model, usd) => {
  const api = await chatFor(useTool('read_clause', { clause: '3' }), RIGHT);
  const serve = serveProviders(connect);
  const across = remoteProviders(async (call) =>
    structuredClone(await serve(structuredClone(call))),
  );
  const answer = await ask(choiceOf(model, api), long, across);
  expect(answer).toMatchObject({ status: 'supported', usage: { model, usd, outputTokens: 200 } });
  const { messages, model: name } = api.requests[1];
  expect([name, ...messages.map(({ role }) => role)]).toEqual([
    'tiny',
    'system',
    'user',
    'assistant',
    'tool',
  ]);
  expect(messages[3].content).toContain('No pet may be kept');
});

test.each([
  [say('…', 'max_tokens'), 'model', 'cut off'],
  [say('', 'refusal'), 'model', 'declined'],
  [{ ...RIGHT, ...cutOff() }, 'transport', 'cut off'],
  [httpError(401, `Bad key ${TEST_KEY}`), 'transport', 'Bad key [key]'],
  [httpError(404, 'The model `tiny` does not exist'), 'transport', 'does not know "tiny"'],
])('a failure in Chat Completions (%#)', async (reply, kind, words) => {
  const { failure } = await ask(choiceOf('openai:tiny', await chatFor(reply)));
  expect(failure).toEqual({ kind, message: expect.stringContaining(words) });
});

describe('a small context', () => {
  test.each(['ollama:tiny', 'lmstudio:tiny', 'llamacpp:tiny'])('is fitted by %s', async (model) => {
    const api = await chatFor(useTool('search', { query: 'event' }), RIGHT);
    api.context = 4096;
    expect((await ask(choiceOf(model, api), long)).status).toBe('supported');
    for (const request of api.requests)
      expect(JSON.stringify(request).length / 4).toBeLessThan(3072);
  });

  test.each([
    ['ollama:tiny', 2048, RIGHT, 'CLAUSELIGHT_CONTEXT_TOKENS'],
    [
      'ollama:tiny',
      8192,
      { ...RIGHT, usage: { input_tokens: 8192 } },
      'CLAUSELIGHT_CONTEXT_TOKENS',
    ],
    ['lmstudio:tiny', 8192, { ...RIGHT, usage: { input_tokens: 300 } }, 'Context Length'],
    [
      'llamacpp:tiny',
      8192,
      httpError(400, 'request exceeds the available context size'),
      '--ctx-size',
    ],
  ])('is an error that says what to raise: %s, %i', async (model, context, reply, words) => {
    const api = await chatFor(reply);
    api.context = context;
    const { failure } = await ask(choiceOf(model, api), long);
    expect(failure).toEqual({ kind: 'transport', message: expect.stringContaining(words) });
  });
});

describe('text stays on the machine', () => {
  test.each([
    ['ollama:tiny', 'http://localhost:1', false],
    ['ollama:tiny', 'http://studio.example:1', true],
    ['ollama:big:120b-cloud', 'http://localhost:1', true],
    ['openai:tiny', 'http://localhost:1', true],
    ['tiny', 'http://localhost:1', true],
  ])('%s at %s: it leaves, %s', (model, baseUrl, leaves) => {
    expect(traitsOf({ model, baseUrl }).leavesMachine).toBe(leaves);
  });

  test('or nothing is sent, where Ollama would pass it on', async () => {
    const api = await chatFor(RIGHT);
    api.shown = { remote_host: 'https://example.com' };
    expect((await ask(choiceOf('ollama:tiny', api))).reason).toContain('pass the text on');
    expect(api.requests).toEqual([]);
  });

  test.each(['ollama', 'lmstudio', 'llamacpp'])('with the models that %s lists', async (kind) => {
    const [own, other] = [await chatFor(), await apiFor()];
    expect(await listLocalModels(kind, `${own.url}/v1`)).toEqual([`${kind}:tiny`]);
    expect(await listLocalModels(kind, other.url)).toEqual([]);
  });
});

describe('the Messages API', () => {
  test('is asked again after an overload in mid-stream, and is told the workspace', async () => {
    const api = await apiFor(() => (api.requests.length === 1 ? overloadedMidStream() : RIGHT));
    expect((await ask({ ...api.choice, workspaceId: 'wrkspc_1' })).status).toBe('supported');
    expect(api.headers['anthropic-workspace-id']).toBe('wrkspc_1');
  });

  test.each([
    [httpError(404, 'model: claude-haiku-5-5'), '', "Check the model's id"],
    [RIGHT, '/v1', 'Take /v1 off'],
    [RIGHT, '/elsewhere', 'nothing at this address'],
    [webPage(502), '', 'It sent a web page, as a proxy or gateway does.'],
  ])('has its failure put down to the cause (%#)', async (reply, path, words) => {
    const api = await apiFor(() => reply);
    const { reason } = await ask({ ...api.choice, baseUrl: api.url + path });
    expect(reason).toContain(words);
    expect(reason).not.toContain('<');
  });

  test("is reached through the command line's proxy", async () => {
    const api = await apiFor(() => RIGHT);
    const { port } = new URL(api.url);
    const tunnels = [];
    const proxy = createServer().on('connect', ({ url }, client) => {
      tunnels.push(url);
      client.write('HTTP/1.1 200 OK\r\n\r\n');
      client.on('error', () => client.destroy());
      client
        .pipe(connectSocket(port, '127.0.0.1').on('error', () => client.destroy()))
        .pipe(client);
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void (proxy.close(), vi.unstubAllEnvs()));
    vi.stubEnv('http_proxy', `http://127.0.0.1:${proxy.address().port}`);
    vi.stubEnv('no_proxy', 'none');
    // The same server, by a name that is not taken for loopback.
    const env = { ...api.env, ANTHROPIC_BASE_URL: `http://0.0.0.0:${port}` };
    expect((await ask(connectionFrom(env, api.choice.model))).status).toBe('supported');
    expect((await ask(connectionFrom(api.env, api.choice.model))).status).toBe('supported');
    expect(tunnels).toEqual([`0.0.0.0:${port}`]);
  });
});

describe('the environment', () => {
  const KEYS = { ANTHROPIC_API_KEY: 'a', OPENAI_API_KEY: 'o' };
  test.each([
    [KEYS, 'openai:m', { apiKey: 'o' }],
    [KEYS, 'ollama:m', { apiKey: undefined }],
    [KEYS, 'llama3:8b', { apiKey: 'a' }],
    [{ OLLAMA_HOST: '0.0.0.0' }, 'ollama:m', { baseUrl: 'http://127.0.0.1:11434' }],
    [{ OLLAMA_HOST: 'box:99' }, 'ollama:m', { baseUrl: 'http://box:99' }],
    [
      { CLAUSELIGHT_PRICES: 'x=1/2, openai:m = $2.50/10' },
      'openai:m',
      { price: { input: 2.5, output: 10 } },
    ],
    [{ CLAUSELIGHT_PRICES: 'x=1/2' }, 'openai:m', { price: undefined }],
  ])('%j for %s', (env, model, connection) => {
    expect(connectionFrom(env, model)).toMatchObject(connection);
  });

  test.each([{ CLAUSELIGHT_PRICES: '2.5' }, { CLAUSELIGHT_CONTEXT_TOKENS: '32k' }])(
    '%j is refused by name',
    (env) => {
      expect(() => connectionFrom(env, 'm')).toThrow(Object.keys(env)[0]);
    },
  );
});
