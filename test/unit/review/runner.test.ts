import * as fc from 'fast-check';
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { failureOf, outcomeOf } from '../../../src/review/results';
import { describeEstimate, estimateCost } from '../../../src/review/runner/estimate';
import { inLanes } from '../../../src/review/runner/lanes';
import { runJobs } from '../../../src/review/runner/run-jobs';
import { isInShard } from '../../../src/review/runner/shard';
import { fixture, scratchFolder } from '../../support/files';
import {
  expire,
  httpError,
  say,
  submitVerdict,
  TEST_KEY,
  TEST_MODEL,
  useTool,
} from '../../support/scripted-api';
import { apiFor, FEE, inTurn, leases, RULE } from './fixtures';

const files = await leases(4);
const folder = scratchFolder({ ...files, 'copy.pdf': files['lease-1.pdf'], 'bad.pdf': 'No PDF.' });
const jobsOn = (...names) =>
  names.map((name) => ({ id: name, path: join(folder, name), rule: RULE }));
const JOBS = jobsOn(...Object.keys(files));
const PASS = submitVerdict('pass', [FEE]);
const SEARCH = useTool('search', { query: 'fee' });
const ALL_PASS = ['pass', 'pass', 'pass', 'pass'];

async function run(options, jobs = JOBS) {
  const results = await Array.fromAsync(runJobs(jobs, { fresh: true, ...options }));
  return results.sort((a, b) => jobs.indexOf(a.job) - jobs.indexOf(b.job));
}
const outcomes = (results) =>
  results.map(({ result }) => failureOf(result)?.kind ?? outcomeOf(result));

async function setUp(script, more = {}) {
  const api = await apiFor(script);
  return { api, options: { engine: api.choice, journal: scratchFolder(), ...more } };
}

const filesIn = (journal) =>
  readdirSync(journal, { recursive: true })
    .filter((name) => name.endsWith('.json'))
    .map((name) => join(journal, name));

test('offline, an unreadable file does not stop the rest, and only changed jobs run again', async () => {
  const options = { engine: { model: 'offline' }, journal: scratchFolder() };
  const jobs = jobsOn('bad.pdf', 'lease-1.pdf', 'missing.pdf', 'lease-2.pdf');
  expect(outcomes(await run(options, jobs))).toEqual(['document', 'pass', 'document', 'pass']);
  jobs[3].rule = { ...RULE, hash: 'changed' };
  expect((await run(options, jobs)).map(({ resumed }) => resumed)).toEqual([
    false,
    true,
    false,
    false,
  ]);
});

describe('with a model', () => {
  test('a conversation that broke off carries on from its last turn', async () => {
    const { api, options } = await setUp(inTurn(SEARCH, httpError(400, TEST_KEY)));
    expect(outcomes(await run(options))).toEqual(Array(4).fill('transport'));
    expect(outcomes(await run({ ...options, journalOnly: true }))).toEqual(
      Array(4).fill('transport'),
    );
    for (const file of filesIn(options.journal))
      expect(readFileSync(file, 'utf8')).not.toContain(TEST_KEY);
    api.script = inTurn(httpError(400), PASS);
    const results = await run(options);
    expect([outcomes(results), results[0].result.trace.turns]).toEqual([ALL_PASS, 2]);
  });

  test('a conversation that the server will not take is left behind by asking afresh', async () => {
    const { api, options } = await setUp(inTurn(SEARCH, httpError(400)));
    await run(options);
    api.script = inTurn(PASS, httpError(400));
    expect(outcomes(await run({ ...options, again: true }))).toEqual(ALL_PASS);
  });

  test("a model's own failure is kept, unless the run retries", async () => {
    const { api, options } = await setUp(() => say('No.', 'refusal'));
    await run(options);
    api.script = () => PASS;
    expect(outcomes(await run(options))).toEqual(Array(4).fill('model'));
    expect(outcomes(await run({ ...options, retry: true }))).toEqual(ALL_PASS);
  });

  test('a damaged or altered entry runs again, and the others do not', async () => {
    const { api, options } = await setUp(() => PASS);
    await run(options);
    const [damaged, altered] = filesIn(options.journal);
    writeFileSync(damaged, '{"format');
    writeFileSync(altered, readFileSync(altered, 'utf8').replace('$25', '$5'));
    expect([outcomes(await run(options)), api.requests.length]).toEqual([ALL_PASS, 6]);
  });

  test.each([false, true])('two copies of a file are paid for once (batch: %s)', async (batch) => {
    const { api, options } = await setUp(() => PASS, { batch });
    const results = await run(options, jobsOn('lease-1.pdf', 'copy.pdf'));
    expect([outcomes(results), api.requests.length]).toEqual([['pass', 'pass'], 1]);
  });

  test.each([false, true])('the spending cap stops it cleanly (batch: %s)', async (batch) => {
    const dear = { ...PASS, usage: { input_tokens: 0, output_tokens: 2000 } };
    const { api, options } = await setUp(() => dear, { batch, concurrency: 1 });
    const capped = await run({ ...options, maxUsd: 0.0001 });
    expect(outcomes(capped)).toEqual(['pass', 'spending-cap', 'spending-cap', 'spending-cap']);
    expect([outcomes(await run(options)), api.requests.length]).toEqual([ALL_PASS, 4]);
  });

  test('a cap is refused where the price is unknown', async () => {
    const { options } = await setUp(() => PASS, { maxUsd: 1 });
    await expect(
      run({ ...options, engine: { ...options.engine, model: 'other' } }),
    ).rejects.toThrow('price is not known');
  });

  test('no more conversations run at once than the limit', async () => {
    const gate = Promise.withResolvers();
    let [open, most] = [0, 0];
    const { options } = await setUp(async () => {
      most = Math.max(most, ++open);
      if (open === 2) setImmediate(gate.resolve);
      await gate.promise;
      open--;
      return PASS;
    });
    const jobs = [...'abcdef'].map((id) => ({ ...JOBS[0], id, rule: { ...RULE, id } }));
    await run({ ...options, concurrency: 2 }, jobs);
    expect(most).toBe(2);
  });
});

describe('in batches', () => {
  test('each turn is one batch, at half the price', async () => {
    const { api, options } = await setUp(inTurn(SEARCH, PASS));
    const live = await run({ ...options, journal: undefined });
    const batched = await run({ ...options, batch: true });
    expect([outcomes(batched), api.batches.length]).toEqual([ALL_PASS, 2]);
    expect(batched[0].result.usage.usd / live[0].result.usage.usd).toBeCloseTo(0.5, 2);
  });

  test('results that come in another order go to their own jobs', async () => {
    const unitIn = (request) => /The home is unit \d/.exec(JSON.stringify(request))[0];
    const { options } = await setUp((request) => submitVerdict('fail', [unitIn(request)]), {
      batch: true,
    });
    const quotes = (await run(options)).map(({ result }) => result.evidence[0].text.at(-1));
    expect(quotes).toEqual(['1', '2', '3', '4']);
  });

  test.each([true, false])(
    'a restart waits for the batch that was sent (batch: %s)',
    async (batch) => {
      const { api, options } = await setUp(() => PASS, { batch: true });
      const controller = new AbortController();
      api.holdBatches = true;
      expect(
        await run({ ...options, signal: controller.signal, onActivity: () => controller.abort() }),
      ).toEqual([]);
      api.holdBatches = false;
      expect([outcomes(await run({ ...options, batch })), api.requests.length]).toEqual([
        ALL_PASS,
        4,
      ]);
    },
  );

  test('the reply about a locked file waits on the server for its password, and is kept sealed', async () => {
    const locked = { id: 'locked', path: fixture('awkward-pdfs', 'password.pdf'), rule: RULE };
    const jobs = [JOBS[0], { ...locked, password: 'sample' }];
    const reply = submitVerdict('unclear', [], 'A private reason.');
    const { api, options } = await setUp(
      (request) => (JSON.stringify(request).includes('calendar month') ? reply : PASS),
      { batch: true },
    );
    const expectSealed = () => {
      for (const file of filesIn(options.journal))
        expect(readFileSync(file, 'utf8')).not.toMatch(/calendar month|private reason/);
    };
    const controller = new AbortController();
    api.holdBatches = true;
    await run(
      { ...options, signal: controller.signal, onActivity: () => controller.abort() },
      jobs,
    );
    api.holdBatches = false;

    expect(outcomes(await run(options, [JOBS[0]]))).toEqual(['pass']);
    expect(api.batches[0].deleted).toBeFalsy();
    expectSealed();

    const [, { result }] = await run(options, jobs);
    expect(result.reason).toContain('A private reason.');
    expect([api.requests.length, api.batches[0].deleted]).toEqual([2, true]);
    expectSealed();
  });

  test('the key stays with its own server, and a batch is deleted once collected', async () => {
    const { api, options } = await setUp(() => PASS, { batch: true });
    const elsewhere = await apiFor();
    api.resultsAt = elsewhere.url;
    expect(outcomes(await run(options))).toEqual(ALL_PASS);
    expect([elsewhere.keys, api.batches[0].deleted]).toEqual([[], true]);
  });

  test('a server with no batches is not blamed on the model', async () => {
    const { api, options } = await setUp(() => PASS, { batch: true });
    const [{ result }] = await run({
      ...options,
      engine: { ...api.choice, baseUrl: `${api.url}/x` },
    });
    expect(result.reason).toContain('takes no batches');
  });

  test.each([true, false])('one that version 1 sent is collected (batch: %s)', async (batch) => {
    const { api, options } = await setUp(inTurn(SEARCH, PASS), { batch: true });
    api.holdBatches = true;
    const controller = new AbortController();
    await run({ ...options, signal: controller.signal, onActivity: () => controller.abort() });
    const ledgers = join(options.journal, 'batches');
    renameSync(join(ledgers, readdirSync(ledgers)[0]), join(ledgers, 'an-older-fingerprint'));
    for (const file of filesIn(options.journal).filter((name) => name.includes('unfinished'))) {
      const { conversation, ...job } = JSON.parse(readFileSync(file, 'utf8'));
      const messages = [
        {
          role: 'user',
          content: [
            { type: 'text', text: '' },
            { type: 'text', text: 'As released.' },
          ],
        },
      ];
      const old = { ...conversation, isWhole: undefined, messages };
      writeFileSync(file, JSON.stringify({ ...job, version: 1, conversation: old }));
    }
    api.holdBatches = false;
    expect([outcomes(await run({ ...options, batch })), api.requests.length]).toEqual([
      ALL_PASS,
      8,
    ]);
    expect(api.requests[7].messages[0].content).toEqual([{ type: 'text', text: 'As released.' }]);
  });

  test('a batch whose confirmation was lost is found again', async () => {
    const { api, options } = await setUp(() => PASS, { batch: true });
    api.loseBatchReplies = true;
    expect(outcomes(await run(options))).toEqual(Array(4).fill('transport'));
    expect([outcomes(await run(options)), api.batches.length]).toEqual([ALL_PASS, 1]);
  });

  test('a request that expires or fails goes once more, and then is an error', async () => {
    const { api, options } = await setUp(
      (request) => {
        const text = JSON.stringify(request);
        if (text.includes('unit 2')) return httpError(500, 'Overloaded.');
        return text.includes('unit 3') && api.batches.length === 0 ? expire() : PASS;
      },
      { batch: true },
    );
    const results = await run(options);
    expect([outcomes(results), api.requests.length]).toEqual([
      ['pass', 'transport', 'pass', 'pass'],
      6,
    ]);
    expect(results[1].result.reason).toContain('Overloaded.');
  });
});

test('lanes take no more items than their consumer has caught up with', async () => {
  const work = vi.fn(async (item, { emit }) => emit(item));
  const results = inLanes(Array(1000).keys(), { width: 3 }, work);
  await results.next();
  await new Promise(setImmediate);
  expect(work).toHaveBeenCalledTimes(3);
  expect(await Array.fromAsync(results)).toHaveLength(999);
});

test('a file is in exactly one shard, wherever its folder stands', () => {
  const property = fc.property(
    fc.stringMatching(/^[a-zé ]{1,12}$/),
    fc.integer({ min: 1, max: 9 }),
    (name, total) => {
      const shardsIn = (root, file) =>
        Array.from({ length: total }, (_, at) =>
          isInShard(join(root, 'a', `${file}.pdf`), [root], { index: at + 1, total }),
        );
      expect(shardsIn('leases', name).filter(Boolean)).toHaveLength(1);
      expect(shardsIn(join(folder, 'elsewhere'), name.normalize('NFD'))).toEqual(
        shardsIn('leases', name),
      );
    },
  );
  fc.assert(property, { seed: 7 });
});

test.each([
  [TEST_MODEL, false, 'about $0.88 to $3.60'],
  [TEST_MODEL, true, 'about $0.50 to $2.10'],
  ['other', false, 'not known'],
])('an estimate for %s (batch: %s)', (model, batch, words) => {
  expect(describeEstimate(estimateCost(1000, { model }, batch))).toContain(words);
});
