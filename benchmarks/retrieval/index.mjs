import { readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { measureProcess, PROGRAMS, withEmptyCache } from '../speed/process.mjs';

const BUDGETS = [4000, 1000];
const PASSAGES_ASKED_FOR = 40;
const RUN_WORDS = 5;

/**
 * Prints how often a question's evidence stands in the first 4,000 and 1,000 characters found.
 * A line of `file` is `{doc, question, evidence: [text]}`, with `doc` relative to the file.
 */
export function compareRetrieval(file) {
  const byDocument = Map.groupBy(readQuestions(file), ({ doc }) => doc);
  const outcomes = [...byDocument].map(([doc, questions]) => [
    basename(doc),
    searchBoth(resolve(dirname(file), doc), questions),
  ]);
  const rows = [...outcomes, ['All', outcomes.flatMap(([, found]) => found)]];
  console.log(`\n${basename(file)}: evidence within 4,000 / 1,000 characters`);
  console.table(Object.fromEntries(rows.map(([name, found]) => [name, summarise(found)])));
}

function readQuestions(file) {
  const lines = readFileSync(file, 'utf8').split('\n');
  const questions = lines.flatMap((line, at) => {
    if (!line.trim()) return [];
    try {
      const { doc, question, evidence } = JSON.parse(line.trim());
      return [{ doc: doc.trim(), question: question.trim(), evidence: evidence.map(wordsOf) }];
    } catch {
      throw new Error(`${file}:${at + 1}: expected {"doc", "question", "evidence": [text]}.`);
    }
  });
  return questions.filter(({ evidence }) => evidence.length > 0);
}

/** For each question and program, whether the evidence was found within each budget. */
function searchBoth(pdf, questions) {
  const queries = questions.map(({ question }) => question);
  const args = ['search', '--json', '--limit', `${PASSAGES_ASKED_FOR}`, '--', pdf, ...queries];
  const search = (program) => withEmptyCache((cache) => measureProcess(program, args, cache).json);
  const [ours, baseline] = [search(PROGRAMS.ours), search(PROGRAMS.baseline)];
  return questions.map(({ evidence }, at) => ({
    ours: hitsOf(ours[at].passages, evidence),
    baseline: hitsOf(baseline[at].passages, evidence),
  }));
}

function hitsOf(passages, evidence) {
  const found = passages.map(({ text }) => text).join('\n');
  return BUDGETS.map((budget) =>
    evidence.some((words) => holdsHalf(wordsOf(found.slice(0, budget)), words)),
  );
}

/** Extractors disagree about punctuation, so half of the evidence's five-word runs is a hit. */
function holdsHalf(found, evidence) {
  const length = Math.min(RUN_WORDS, evidence.length);
  const available = new Set(runsOf(found, length));
  const wanted = runsOf(evidence, length);
  return length > 0 && wanted.filter((run) => available.has(run)).length >= wanted.length / 2;
}

function runsOf(words, length) {
  const count = Math.max(0, words.length - length + 1);
  return Array.from({ length: count }, (_, at) => words.slice(at, at + length).join(' '));
}

function wordsOf(text) {
  const folded = text.normalize('NFKC').toLowerCase();
  return folded.split(/[^a-z\d]+/).filter(Boolean);
}

function summarise(found) {
  const shares = (program) =>
    BUDGETS.map((_, budget) => found.filter((each) => each[program][budget]).length)
      .map((hits) => `${((100 * hits) / found.length).toFixed(1)}%`)
      .join(' / ');
  return { questions: found.length, ours: shares('ours'), baseline: shares('baseline') };
}
