import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { log, logError, sendLogTo } from '../../../src/runtime/log';
import { createService } from '../../../src/service/service';
import { startService } from '../../../src/service/service-thread';
import { SharedWork } from '../../../src/service/shared-work';
import { runCli } from '../../support/cli';
import { ROOT, scratchFolder } from '../../support/files';
import { makePdf } from '../../support/pdf';

const OFFLINE = { model: 'offline' };
const DEPOSIT = 'The Tenant shall pay a deposit of $1,500.';
const PETS = 'The Tenant may keep one cat.';
const thread = startService();
let folder, lease, amendment, family;

async function write(name, ...pages) {
  writeFileSync(join(folder, name), await makePdf(...pages));
  return join(folder, name);
}

beforeAll(async () => {
  folder = scratchFolder();
  lease = await write(
    'lease.pdf',
    ['1. Rent. The Rent is $900 a month.'],
    [`2. Deposit. ${DEPOSIT}`],
  );
  amendment = await write('amendment.pdf', ['FIRST AMENDMENT TO LEASE', `1. Pets. ${PETS}`]);
  family = { files: [{ name: lease }, { name: 'Amendment', path: amendment }] };
});
afterAll(() => thread.stop());

describe.each([
  ['in this thread', createService()],
  ['in a worker', thread.service],
])('the service %s', (_where, service) => {
  it("gives each quote its own file, and that file's page", async () => {
    const quotes = [DEPOSIT, PETS, 'The Tenant may keep two cats.'].map((text) => ({ text }));
    expect(await service.verify({ family, quotes })).toMatchObject([
      { evidence: { document: lease, page: 2 } },
      { evidence: { document: 'Amendment', page: 1, rects: [{ page: 1 }] } },
      { verified: false },
    ]);
  });

  it('searches, reads and answers across the files', async () => {
    const inAmendment = { document: 'Amendment', page: 1, text: expect.stringContaining(PETS) };
    const [{ passages }] = await service.search({ family, queries: ['cat'], limit: 1 });
    expect(passages).toMatchObject([inAmendment]);
    const page = await service.read({ family, place: { page: 1, file: 'Amendment' } });
    expect(page.at(-1)).toMatchObject(inAmendment);
    expect(await service.read({ family, place: { clause: '2' } })).toMatchObject([{ page: 2 }]);
    const answer = await service.ask({ family, engine: OFFLINE, question: 'Can I keep a cat?' });
    expect(answer.evidence[0].document).toBe('Amendment');
  });

  it('answers from what the file holds now', async () => {
    const request = { quotes: [{ text: 'The fee is $10.' }] };
    request.family = { files: [{ name: await write('draft.pdf', ['The fee is $10.']) }] };
    expect(await service.verify(request)).toMatchObject([{ verified: true }]);
    await write('draft.pdf', ['The fee is $90.']);
    expect(await service.verify(request)).toMatchObject([{ verified: false }]);
  });

  it('gives a locked file only to a caller that has its password', async () => {
    const name = join(ROOT, 'test/fixtures/awkward-pdfs/password.pdf');
    const open = (password) => service.open({ family: { files: [{ name, password }] } });
    expect(JSON.stringify(await open('sample'))).not.toContain('lock');
    await expect(open()).rejects.toMatchObject({ source: name, code: 'password-needed' });
  });

  it.each([
    [() => [{ name: lease }, { name: 'gone.pdf' }], {}, 'gone.pdf: there is no such file'],
    [() => [{ name: lease }, { name: lease }], {}, 'it is given twice'],
    [() => [{ name: lease }, { name: 'b.pdf', path: lease }], {}, 'b.pdf: it is a copy of'],
    [() => family.files, { page: 3 }, 'it has 2 pages, and no page 3'],
    [() => family.files, { file: 'other.pdf' }, 'other.pdf: this is not one of the files'],
  ])('names the file and the cause: %#', async (files, place, message) => {
    const request = { family: { files: files() }, place: { page: 1, ...place } };
    await expect(service.read(request)).rejects.toThrow(message);
  });

  it('cancels one call, and goes on with another that reads the same file', async () => {
    const pages = Array.from({ length: 30 }, (_, at) => [`${at + 1}. Due ${_where}.`]);
    const request = { family: { files: [{ name: await write('long.pdf', ...pages) }] } };
    const controller = new AbortController();
    const options = { signal: controller.signal, onProgress: () => controller.abort() };
    const [cancelled, other] = await Promise.allSettled([
      service.open(request, options),
      service.open(request),
    ]);
    expect(cancelled.reason.name).toBe('AbortError');
    expect(other.value.files).toMatchObject([{ pages: 30 }]);
  });
});

it('shared work stops with its last caller, and starts afresh for the next', async () => {
  const shared = new SharedWork(1);
  const signals = [];
  const start = ({ signal }) => new Promise(() => signals.push(signal));
  const callers = [new AbortController(), new AbortController()];
  const results = callers.map(({ signal }) => shared.get('a', start, { signal }).catch(() => 0));
  for (const [at, caller] of callers.entries()) {
    expect(signals).toMatchObject([{ aborted: false }]);
    caller.abort();
    await results[at];
  }
  expect(signals).toMatchObject([{ aborted: true }]);
  expect(await shared.get('a', async () => 'again', {})).toBe('again');
});

it("the log gives an error's kind and place, and never its words", () => {
  const entries = [];
  sendLogTo(({ text }) => entries.push(text));
  const message = `sk-secret was refused\n    at ${DEPOSIT} (lease.js:1:2)`;
  logError('ask', Object.assign(new TypeError(message), { code: 'E_ODD' }));
  logError('ask', new DOMException('Stopped.', 'AbortError'));
  log('done');
  sendLogTo(undefined);
  expect(entries).toEqual([expect.stringMatching(/^Could not ask: TypeError E_ODD\n/), 'done']);
  expect(entries[0]).not.toMatch(/secret|deposit/);
});

it('the command line cites the file of a quote from --with', async () => {
  const { status, stdout } = await runCli(['verify', lease, PETS, '--with', amendment]);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/amendment\.pdf, .*page 1/)]);
});
