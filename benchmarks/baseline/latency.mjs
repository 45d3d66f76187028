// The baseline neither answers nor judges, so its latency is that of a search for each question.
import { openBaseline } from './index.mjs';

const [file, ...questions] = process.argv.slice(2);
const search = await openBaseline(file);
const answers = questions.map((question) => {
  const started = performance.now();
  search(question, 5);
  return performance.now() - started;
});
console.log(JSON.stringify({ answers }));
