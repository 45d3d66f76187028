// Run in a fresh process: how long an answer and a pack's verdicts take once a document is open.
import { createEngine } from '../../src/review/create-engine';
import { OFFLINE } from '../../src/review/engine';
import { openDocument } from '../../src/review/open-document';
import { loadPack } from '../../src/rules/pack';

const [file = '', ...questions] = process.argv.slice(2);
const subject = await openDocument(file);
const engine = await createEngine({ model: OFFLINE });
const { rules } = await loadPack('us-residential', process.cwd());

async function time(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

const answers: number[] = [];
for (const question of questions) answers.push(await time(() => engine.ask(subject, question)));
const checkAll = () => Promise.all(rules.map((rule) => engine.check(subject, rule)));
const verdicts = await time(checkAll);
const verdictsAgain = await time(checkAll);
console.log(
  JSON.stringify({ pages: subject.document.pages.length, answers, verdicts, verdictsAgain }),
);
