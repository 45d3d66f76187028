import { lazily } from '../../model/connect';
import type { Providers } from '../../model/provider';
import type { Engine, EngineChoice } from '../engine';
import { questionAssignment, ruleAssignment } from './assignment';
import { converse } from './converse';
import { fingerprintOf } from './fingerprint';

export function modelEngine(choice: EngineChoice, providers: Providers): Engine {
  const provider = lazily(choice, providers);
  return {
    name: choice.model,
    fingerprint: fingerprintOf(choice),
    ask: (subject, question, options = {}) =>
      converse(questionAssignment(subject, question, options, 'full'), choice, {
        ...options,
        provider,
      }),
    check: (subject, rule, options = {}) =>
      converse(ruleAssignment(subject, rule), choice, { ...options, provider }),
  };
}
