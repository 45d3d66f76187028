import { afterEach } from 'vitest';
import { openEditors } from './editor';

afterEach(async ({ task }) => {
  if (task.result?.state !== 'fail') return;
  for (const editor of openEditors)
    await editor.screenshot(`failed-${task.name.replace(/\W+/g, '-').slice(0, 40)}`);
});
