import { afterEach, beforeEach } from 'vitest';
import { openEditors } from './editor';

let hasFailed = false;

// A file's tests share one editor, and the rest would each wait a minute for what never came.
beforeEach(({ skip }) => skip(hasFailed, 'an earlier test of this file failed'));

afterEach(async ({ task }) => {
  if (task.result?.state !== 'fail') return;
  hasFailed = true;
  for (const editor of openEditors)
    await editor.screenshot(`failed-${task.name.replace(/\W+/g, '-').slice(0, 40)}`);
});
