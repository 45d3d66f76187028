import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

export const TEST_MODEL = 'claude-haiku-5-5';
export const TEST_KEY = 'test-key-that-opens-nothing';

let toolCalls = 0;

export const useTool = (name, input) => ({
  stop_reason: 'tool_use',
  content: [{ type: 'tool_use', id: `toolu_${++toolCalls}`, name, input }],
});
export const submitAnswer = (answer, quotes, more = {}) =>
  useTool('submit_answer', { answer, quotes, ...more });
export const submitVerdict = (verdict, quotes, reason = 'As quoted.', more = {}) =>
  useTool('submit_verdict', { verdict, quotes, reason, ...more });
export const say = (text, stop_reason = 'end_turn') => ({
  stop_reason,
  content: [{ type: 'text', text }],
});
export const httpError = (status, message = 'A scripted error.') => ({ status, message });
export const comeBackIn = (seconds) => ({ seconds });
export const overloadedMidStream = () => ({ overloaded: true });
export const webPage = (status) => ({
  status,
  page: '<html><body><h1>Bad Gateway</h1></body></html>',
});
export const cutOff = () => ({ cut: true });
/** A reply that never comes: for tests of stopping and killing. */
export const stall = () => new Promise(() => undefined);
/** Only in a batch. */
export const expire = () => ({ expired: true });

/**
 * The Messages and Message Batches APIs on loopback, to test our handling of a model.
 * `script(request, {turn, prompt})` returns one of the replies above, or a promise of one. `turn`
 * counts from 1 within a conversation; `prompt` is its question or rule, without the passages.
 */
export async function startScriptedApi(script) {
  const api = {
    url: '',
    /** The body of every Messages request, live or in a batch. */
    requests: [],
    /** The key of every HTTP request. */
    keys: [],
    /** The headers of the last HTTP request. */
    headers: {},
    batches: [],
    /** Where a batch says that its results are, if not here. */
    resultsAt: undefined,
    /** While true, no batch ends. */
    holdBatches: false,
    /** While true, a batch is accepted but its sender never hears so. */
    loseBatchReplies: false,
    script,
    env: {},
    choice: {},
    close: () => server.close().closeAllConnections(),
  };
  const server = createServer((request, response) => {
    api.keys.push(request.headers.authorization?.replace(/^Bearer /, ''));
    api.headers = request.headers;
    route(api, request, response).catch((error) => sendError(response, 400, String(error)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  api.url = `http://127.0.0.1:${server.address().port}`;
  api.env = { ANTHROPIC_BASE_URL: api.url, ANTHROPIC_API_KEY: TEST_KEY };
  api.choice = { model: TEST_MODEL, baseUrl: api.url, apiKey: TEST_KEY };
  return api;
}

async function route(api, request, response) {
  const path = new URL(request.url, api.url).pathname;
  if (path === '/v1/messages') return sendReply(api, await json(request), response);
  if (path === '/v1/messages/batches' && request.method === 'GET') {
    return sendJson(response, 200, { data: api.batches.map((batch) => describeBatch(api, batch)) });
  }
  const [isBatches, id, results] =
    /^\/v1\/messages\/batches(?:\/(\w+))?(\/results)?$/.exec(path) ?? [];
  const batch =
    isBatches && request.method === 'POST' && !id
      ? await createBatch(api, await json(request))
      : api.batches.find((candidate) => candidate.id === id);
  if (!batch) return sendError(response, 404, 'Not found.');
  if (request.method === 'DELETE') {
    batch.deleted = true;
    return sendJson(response, 200, { id, type: 'message_batch_deleted' });
  }
  if (request.method === 'POST' && api.loseBatchReplies) return response.destroy();
  if (!results) return sendJson(response, 200, describeBatch(api, batch));
  // The real API promises no order either.
  response.end(
    batch.results
      .map((line) => `${JSON.stringify(line)}\n`)
      .reverse()
      .join(''),
  );
}

function play(api, body) {
  api.requests.push(body);
  const turn = body.messages.filter(({ role }) => role === 'assistant').length + 1;
  return api.script(body, { turn, prompt: body.messages[0].content.at(-1).text });
}

function toMessage(body, { content, stop_reason, usage }) {
  const estimate = {
    input_tokens: Math.round(JSON.stringify(body).length / 4),
    output_tokens: 100,
  };
  const envelope = { id: 'msg_scripted', type: 'message', role: 'assistant', model: body.model };
  return { ...envelope, content, stop_reason, usage: usage ?? estimate };
}

async function sendReply(api, body, response) {
  const reply = await play(api, body);
  if (reply.page)
    return response.writeHead(reply.status, { 'retry-after-ms': '1' }).end(reply.page);
  if (reply.status) return sendError(response, reply.status, reply.message);
  if (reply.seconds) return response.writeHead(429, { 'retry-after': reply.seconds }).end();
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  if (reply.cut) return response.write(': cut\n', () => response.destroy());
  const events = reply.overloaded
    ? [{ type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } }]
    : [...streamEvents(toMessage(body, reply))];
  response.end(
    events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''),
  );
}

function* streamEvents({ content, stop_reason, ...message }) {
  yield { type: 'message_start', message: { ...message, content: [], stop_reason: null } };
  for (const [index, { input, ...block }] of content.entries()) {
    yield {
      type: 'content_block_start',
      index,
      content_block: input ? { ...block, input: {} } : block,
    };
    if (input) {
      const delta = { type: 'input_json_delta', partial_json: JSON.stringify(input) };
      yield { type: 'content_block_delta', index, delta };
    }
    yield { type: 'content_block_stop', index };
  }
  yield { type: 'message_delta', delta: { stop_reason }, usage: message.usage };
  yield { type: 'message_stop' };
}

async function createBatch(api, { requests }) {
  const results = [];
  for (const { custom_id, params } of requests) {
    results.push({ custom_id, result: toBatchResult(params, await play(api, params)) });
  }
  const batch = { id: `msgbatch_${api.batches.length + 1}`, results };
  api.batches.push(batch);
  return batch;
}

function toBatchResult(params, reply) {
  if (reply.expired) return { type: 'expired' };
  if (reply.status) return { type: 'errored', error: errorBody(reply.status, reply.message) };
  return { type: 'succeeded', message: toMessage(params, reply) };
}

function describeBatch(api, { id, results }) {
  const none = { succeeded: 0, errored: 0, canceled: 0, expired: 0 };
  return {
    created_at: new Date().toISOString(),
    request_counts: { ...none, processing: results.length },
    id,
    type: 'message_batch',
    processing_status: api.holdBatches ? 'in_progress' : 'ended',
    results_url: api.holdBatches
      ? null
      : `${api.resultsAt ?? api.url}/v1/messages/batches/${id}/results`,
  };
}

function errorBody(status, message) {
  const type = status >= 500 || status === 429 ? 'api_error' : 'invalid_request_error';
  return { type: 'error', error: { type, message } };
}

function sendError(response, status, message) {
  sendJson(response, status, errorBody(status, message));
}

function sendJson(response, status, body) {
  response.writeHead(status, { 'content-type': 'application/json', 'retry-after-ms': '1' });
  response.end(JSON.stringify(body));
}
