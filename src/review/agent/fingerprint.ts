import { addressOf } from '../../model/connection';
import { hashValue } from '../../store/hash';
import type { EngineChoice } from '../engine';
import { LOOKUP_TOOLS } from './lookups';
import { ANSWER_INSTRUCTIONS, SYSTEM_PROMPTS, VERDICT_INSTRUCTIONS } from './prompts';
import { SUBMIT_ANSWER, SUBMIT_VERDICT } from './tools';

/** Raise it when a change, other than to the prompts or tools, may alter a model's result. */
const AGENT_VERSION = 3;

export function fingerprintOf(choice: EngineChoice): string {
  return hashValue([
    AGENT_VERSION,
    [choice.model, addressOf(choice), choice.wholeDocument ?? false],
    [SYSTEM_PROMPTS, ANSWER_INSTRUCTIONS, VERDICT_INSTRUCTIONS],
    [LOOKUP_TOOLS, SUBMIT_ANSWER.schema, SUBMIT_VERDICT.schema],
  ]);
}
