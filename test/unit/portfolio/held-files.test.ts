import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { writeAtomically } from '../../../src/store/atomic';
import { scratchFolder } from '../../support/files';

afterEach(() => vi.restoreAllMocks());

function refuseRenames(code, times) {
  const rename = vi.spyOn(fs, 'rename');
  const refusal = Object.assign(new Error(code), { code, syscall: 'rename' });
  for (let each = 0; each < times; each++) {
    rename.mockImplementationOnce((_from, _to, done) => done(refusal));
  }
  return rename;
}

test.each(['EPERM', 'EACCES', 'EBUSY'])('a write outlasts a passing %s', async (code) => {
  const folder = scratchFolder({ 'a.json': 'old' });
  const rename = refuseRenames(code, 2);
  await writeAtomically(join(folder, 'a.json'), 'new');
  expect(rename).toHaveBeenCalledTimes(3);
  expect(fs.readFileSync(join(folder, 'a.json'), 'utf8')).toBe('new');
  expect(fs.readdirSync(folder)).toEqual(['a.json']);
});

test('a full disk is not waited for', async () => {
  refuseRenames('ENOSPC', 1);
  await expect(writeAtomically(join(scratchFolder(), 'a'), '')).rejects.toThrow('disk is full');
});
