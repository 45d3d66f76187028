import { Pattern, type Evaluator, type ShadingRequest } from 'pdfjs-core';
import { logError } from '../../runtime/log';
import { contrast, parseColour, type Colour } from './colour';

/** What can be said of a gradient without drawing it. */
export interface Gradient {
  /** Set where it is all but one colour. */
  colour: Colour | undefined;
  /** It runs on past both of its ends, and so fills whatever it is painted in. */
  endless: boolean;
}

/** The most that a colour may differ from the first, in a gradient that passes for flat. */
const FLAT = 0.15;
const UNKNOWN: Gradient = { colour: undefined, endless: false };

export function gradientOf(request: ShadingRequest, evaluator: Evaluator): Gradient {
  const stops = stopsOf(request, evaluator);
  const colours = stops.filter((stop) => stop.startsWith('#')).map(parseColour);
  const [first] = colours;
  if (!first) return UNKNOWN;
  const mean = (channel: 0 | 1 | 2): number =>
    colours.reduce((sum, colour) => sum + colour[channel], 0) / colours.length;
  const isFlat = colours.every((colour) => contrast(colour, first) <= FLAT);
  return {
    colour: isFlat ? [mean(0), mean(1), mean(2)] : undefined,
    endless: colours.length === stops.length,
  };
}

/** Colours in hex, and "transparent" beyond an end. A mesh, or a damaged gradient, has none. */
function stopsOf(
  { shading, resources, localColorSpaceCache }: ShadingRequest,
  { xref, _pdfFunctionFactory, globalColorSpaceCache }: Evaluator,
): string[] {
  try {
    const { colorStops = [] } = Pattern.parseShading(
      shading,
      xref,
      resources,
      _pdfFunctionFactory,
      globalColorSpaceCache,
      localColorSpaceCache,
    );
    return colorStops.map(([, colour]) => colour);
  } catch (error) {
    logError('parse a gradient', error);
    return [];
  }
}
