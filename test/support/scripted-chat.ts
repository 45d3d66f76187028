import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

/**
 * Chat Completions, and the local servers' own APIs, on loopback. `script(request, {turn})` returns a
 * reply as scripted-api.ts makes them. It offers the model `tiny`, with a context of `api.context`.
 */
export async function startScriptedChat(script) {
  const api = { script, context: 16_384, requests: [], keys: [], shown: {} };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, api.url);
    const body = request.method === 'POST' ? await json(request) : undefined;
    api.keys.push(request.headers.authorization);
    const page = pagesOf(api)[pathname];
    if (page) return response.end(JSON.stringify(page));
    const send = { '/v1/chat/completions': sendChunks, '/api/chat': sendOllama }[pathname];
    if (!send) return response.writeHead(404).end('404 page not found');
    api.requests.push(body);
    const turn = body.messages.filter(({ role }) => role === 'assistant').length + 1;
    const reply = await api.script(body, { turn });
    if (!reply.status) return send(response, reply, Math.round(JSON.stringify(body).length / 4));
    response.writeHead(reply.status, { 'content-type': 'application/json', 'retry-after-ms': '1' });
    response.end(JSON.stringify({ error: { message: reply.message } }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  api.url = `http://127.0.0.1:${server.address().port}`;
  api.close = () => server.close().closeAllConnections();
  return api;
}

const pagesOf = ({ context, shown }) => ({
  '/api/version': { version: '0.24.0' },
  '/api/tags': {
    models: [{ name: 'tiny' }, { name: 'big:cloud', remote_host: 'https://example.com' }],
  },
  '/api/show': { model_info: { 'llama.context_length': context }, ...shown },
  '/api/v0/models': {
    data: [
      { id: 'tiny', type: 'llm', loaded_context_length: context },
      { id: 'vectors', type: 'embeddings' },
    ],
  },
  '/v1/models': { data: [{ id: 'tiny', owned_by: 'llamacpp' }] },
  '/props': { default_generation_settings: { n_ctx: context } },
});

const callsIn = ({ content = [] }) => content.filter(({ type }) => type === 'tool_use');

function sendChunks(response, reply, tokens) {
  const deltas = callsIn(reply).flatMap(({ id, name, input }, index) => {
    const text = JSON.stringify(input);
    return [
      { id, function: { name, arguments: text.slice(0, 5) } },
      { function: { arguments: text.slice(5) } },
    ].map((piece) => ({ delta: { tool_calls: [{ index, ...piece }] } }));
  });
  const finish_reason =
    { max_tokens: 'length', refusal: 'content_filter' }[reply.stop_reason] ?? 'stop';
  const usage = { prompt_tokens: reply.usage?.input_tokens ?? tokens, completion_tokens: 100 };
  const chunks = [
    { choices: [] },
    ...deltas.map((choice) => ({ choices: [choice] })),
    ...(reply.cut ? [] : [{ choices: [{ finish_reason }] }, { choices: [], usage }]),
  ];
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.end(
    `${chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join('')}data: [DONE]\n\n`,
  );
}

function sendOllama(response, reply, tokens) {
  const tool_calls = callsIn(reply).map(({ name, input }) => ({
    function: { name, arguments: input },
  }));
  const counts = { prompt_eval_count: reply.usage?.input_tokens ?? tokens, eval_count: 100 };
  response.end(
    JSON.stringify({ message: { content: '', tool_calls }, done_reason: 'stop', ...counts }),
  );
}
