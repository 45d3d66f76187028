import { array, assert, asyncProperty, constantFrom, nat, tuple } from 'fast-check';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { describeReading } from '../../../src/document/describe';
import { readDocument } from '../../../src/document/read';
import { LIMITS } from '../../../src/input/limits';
import { Channel } from '../../../src/runtime/channel';
import { WorkerThread } from '../../../src/runtime/worker-thread';
import { ROOT, scratchFolder } from '../../support/files';
import { buildPdf, makePdf } from '../../support/pdf';
import { awkwardBytes, paintRaw, readAwkward, readPages } from './reading';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

const bytesOf = (text) => Buffer.from(text, 'latin1');
const numbered = (count, word) =>
  Array.from({ length: count }, (_, at) => [`${at + 1}. The ${word} is due.`]);

async function changed(change) {
  const pdf = await buildPdf(['Please wait.']);
  change(pdf, pdf.context);
  return pdf.save();
}

/** Each form paints the next ten times, so the page never ends. */
function endlessPage(page) {
  const { context } = page.pdf;
  let form = context.register(context.stream('', { Subtype: 'Form', BBox: [0, 0, 1, 1] }));
  for (let depth = 0; depth < 12; depth++) {
    const entries = { Subtype: 'Form', BBox: [0, 0, 1, 1], Resources: { XObject: { X: form } } };
    form = context.register(context.stream('/X Do '.repeat(10), entries));
  }
  paintRaw(page, '/X Do', { XObject: { X: form } });
}

describe('bad input names the file and the cause', () => {
  const xfa = (pdf, context) => {
    pdf.catalog.set(context.obj('NeedsRendering'), context.obj(true));
    const XFA = context.register(context.stream('<xdp/>'));
    pdf.catalog.set(context.obj('AcroForm'), context.obj({ Fields: [], XFA }));
  };
  const tooManyPages = (pdf, context) => {
    const tree = pdf.catalog.Pages();
    while (tree.Kids().size() <= LIMITS.pdfPages) {
      tree.pushLeafNode(context.register(context.obj({ Type: 'Page' })));
    }
  };

  it.each([
    ['is empty', () => awkwardBytes('empty.pdf')],
    ['damaged or incomplete', () => awkwardBytes('truncated.pdf')],
    ['not a PDF', () => awkwardBytes('not-a-pdf.pdf')],
    [
      'a Word file',
      () => Buffer.concat([bytesOf('\xd0\xcf\x11\xe0'), Buffer.from('WordDocument', 'utf16le')]),
    ],
    ['a picture', () => bytesOf('\x89PNG\r\n')],
    ['a web page', () => bytesOf('<!DOCTYPE html><title>Sign in</title>')],
    ['XFA form', () => changed(xfa)],
    ['the limit is 5,000 pages', () => changed(tooManyPages)],
  ])('%s', async (cause, bytes) => {
    await expect(readDocument('lease.pdf', await bytes())).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringMatching(new RegExp(`^lease.pdf: .*${cause}`)),
    });
  });

  it('stops a file that hangs the parser, and reads the next', async () => {
    const endless = readDocument('endless.pdf', await makePdf(endlessPage), { stallSeconds: 1 });
    await expect(endless).rejects.toThrow('endless.pdf: reading was stopped');
    expect((await readPages(['Still alive.'])).text).toBe('Still alive.');
  });

  it('reads or refuses a file with any few bytes changed, and never crashes', async () => {
    const pdf = await buildPdf((page) =>
      paintRaw(
        page,
        "q 1 0 0 1 5 5 cm 50 690 200 30 re W n 0.5 g 50 690 90 9 re f BT /F 11 Tf 60 700 Td [(Rent) -300 <6973>] TJ 14 TL (due) ' ET Q",
      ),
    );
    const sound = await pdf.save({ useObjectStreams: false });
    const edit = tuple(nat(sound.length - 1), constantFrom(...Buffer.from('09-./([<] e')));
    const holds = async (edits) => {
      const bytes = sound.slice();
      for (const [at, byte] of edits) bytes[at] = byte;
      const result = await readDocument('changed.pdf', bytes).catch((error) => error);
      if (result instanceof Error) expect(result.name).toBe('InputError');
      else expect(result.boxes).toHaveLength(4 * result.text.length);
    };
    await assert(asyncProperty(array(edit, { minLength: 3 }), holds), { seed: 8, numRuns: 60 });
  });

  it('names a damaged page, and never calls it blank', async () => {
    const damaged = ({ pdf: { context }, page }) =>
      page.node.addContentStream(
        context.register(context.stream('no deflate', { Filter: 'FlateDecode' })),
      );
    const document = await readPages(['The Rent is due.'], damaged, []);
    expect(document.pages.map(({ reading }) => reading)).toEqual(['text', 'unread', 'blank']);
    expect(document.findings).toMatchObject([{ kind: 'unread-page', page: 2 }]);
    expect(describeReading(document)).toBe(
      'Read 2 of 3 pages, with nothing to read on page 3. Not read: page 2 (it is damaged).',
    );
  });
});

describe('a locked file', () => {
  it('needs its password, even once it is in the cache', async () => {
    expect((await readAwkward('password.pdf', { password: 'sample' })).text).toContain('£1,300.00');
    await expect(readAwkward('password.pdf')).rejects.toMatchObject({ code: 'password-needed' });
    await expect(readAwkward('password.pdf', { password: 'guess' })).rejects.toMatchObject({
      code: 'password-wrong',
    });
  });

  it('that only restricts editing opens whatever password is given', async () => {
    expect((await readAwkward('edit-restricted.pdf', { password: 'other' })).pages).toHaveLength(3);
  });
});

describe('the cache', () => {
  it('spares the thread, and is rebuilt when it is damaged', async () => {
    const folder = scratchFolder();
    vi.stubEnv('CLAUSELIGHT_CACHE', folder);
    const calls = vi.spyOn(WorkerThread.prototype, 'call');
    const first = await readAwkward('clean.pdf');
    expect(await readAwkward('clean.pdf')).toEqual(first);
    expect(calls).toHaveBeenCalledTimes(1);

    for (const name of readdirSync(folder)) writeFileSync(join(folder, name), 'damaged');
    expect(await readAwkward('clean.pdf')).toEqual(first);
    expect(await readAwkward('clean.pdf')).toEqual(first);
    expect(calls).toHaveBeenCalledTimes(2);
  });
});

describe('threads', () => {
  it('share a long file, keep its order, and report every page', async () => {
    const pages = numbered(300, 'Rent');
    const done = [];
    const { text } = await readDocument('long.pdf', await makePdf(...pages), {
      onProgress: (progress) => done.push(progress.done),
    });
    expect(text).toBe(pages.join('\n'));
    expect(done).toEqual(pages.map((_, at) => at + 1));
  });

  it('let one read be cancelled, running or waiting, without harm to the others', async () => {
    const controller = new AbortController();
    const endless = await makePdf(['First page.'], endlessPage);
    const options = { signal: controller.signal, onProgress: () => controller.abort() };
    const words = ['gas', 'water', 'power', 'tax', 'fee', 'levy'];
    const files = await Promise.all(words.map((word) => makePdf(...numbered(1, word))));
    const results = await Promise.allSettled([
      readDocument('running.pdf', endless, options),
      ...files.map((bytes) => readDocument('other.pdf', bytes)),
      readDocument('waiting.pdf', endless, options),
    ]);
    expect(results.map(({ value, reason }) => value?.text ?? reason.name)).toEqual([
      'AbortError',
      ...words.map((word) => `1. The ${word} is due.`),
      'AbortError',
    ]);
  });

  it('read bytes that lie in a shared buffer', async () => {
    const pdf = await makePdf(['From a pool.']);
    const pool = new Uint8Array(pdf.length + 100);
    pool.set(pdf, 50);
    expect((await readDocument('pooled.pdf', pool.subarray(50, -50))).text).toBe('From a pool.');
  });

  it('work, and print nothing, where the process looks like desktop VS Code', async () => {
    const reader = pathToFileURL(join(ROOT, 'dist/workers/reader.js')).href;
    const script = `process.type = 'utility'; process.versions.electron = '39.0.0'; import(${JSON.stringify(reader)});`;
    const worker = new Worker(script, { eval: true, stdout: true, stderr: true });
    let printed = '';
    for (const stream of [worker.stdout, worker.stderr])
      stream.on('data', (chunk) => (printed += chunk));
    const bytes = await makePdf(['The Rent is £900.']);
    const document = await new Channel(worker, {}).call('read', { name: 'a.pdf', hash: '', bytes });
    await worker.terminate();
    expect(document.text).toBe('The Rent is £900.');
    expect(printed).toBe('');
  });
});
