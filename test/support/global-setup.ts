import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Keeps every test away from the user's own cache, key and model. */
export default function setup() {
  const scratch = mkdtempSync(join(tmpdir(), 'clauselight-test-'));
  for (const name of Object.keys(process.env)) {
    if (
      /^(?:ANTHROPIC|OPENAI|OLLAMA|LMSTUDIO|LLAMACPP)_|^CLAUSELIGHT_(?:MODEL|PRICES|CONTEXT)/.test(
        name,
      )
    )
      delete process.env[name];
  }
  process.env.CLAUSELIGHT_TEST_SCRATCH = scratch;
  process.env.CLAUSELIGHT_CACHE = join(scratch, 'cache');
  return () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
}
