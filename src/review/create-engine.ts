import { OFFLINE, type Engine, type EngineChoice } from './engine';

/** The SDK is loaded only where the choice is a model. No key is needed until a request is made. */
export async function createEngine(choice: EngineChoice): Promise<Engine> {
  if (choice.model === OFFLINE) return (await import('./offline/engine')).offlineEngine;
  return (await import('./agent/engine')).modelEngine(choice);
}
