import { connect } from '../model/connect';
import type { Providers } from '../model/provider';
import { usesModel, type Engine, type EngineChoice } from './engine';

/** No SDK is loaded, no key is needed and no server is reached until a request is made. */
export async function createEngine(
  choice: EngineChoice,
  providers: Providers = connect,
): Promise<Engine> {
  if (!usesModel(choice)) return (await import('./offline/engine')).offlineEngine;
  return (await import('./agent/engine')).modelEngine(choice, providers);
}
