// The baseline behind the same arguments and output as `clauselight search --json`.
import { parseArgs } from 'node:util';
import { openBaseline } from './index.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { limit: { type: 'string', default: '5' }, json: { type: 'boolean' } },
});
const [, file, ...queries] = positionals;
const search = await openBaseline(file);
const limit = Number(values.limit);
console.log(JSON.stringify(queries.map((query) => ({ query, passages: search(query, limit) }))));
