import type { Engine, EngineChoice } from './engine';

/** The SDK is loaded only where the choice is a model. */
export function createEngine(choice: EngineChoice): Promise<Engine> {
  throw new Error(`PENDING ${choice.model}`);
}
