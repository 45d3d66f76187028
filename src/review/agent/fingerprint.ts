import { addressOf } from '../../model/connection';
import { hashValue } from '../../store/hash';
import type { EngineChoice } from '../engine';
import { ANSWER_PROMPT, VERDICT_PROMPT } from './prompts';
import { NEIGHBOURS, SEARCH, SUBMIT_ANSWER, SUBMIT_VERDICT } from './tools';

/** Raise it when a change, other than to the prompts or tools, may alter a model's result. */
const AGENT_VERSION = 2;

export function fingerprintOf(choice: EngineChoice): string {
  return hashValue([
    AGENT_VERSION,
    [choice.model, addressOf(choice), choice.wholeDocument ?? false],
    [ANSWER_PROMPT, VERDICT_PROMPT, SEARCH, NEIGHBOURS, SUBMIT_ANSWER, SUBMIT_VERDICT],
  ]);
}
