import { findMeasures, type FoundMeasure } from '../quantities/measures';

/** What may stand after the figure without changing it. */
const AFTERWORD = /^(?:['’]s?)?(?: (?:prior |advance |written )*notice)?\.?$/i;

/** A limit as a rule writes it, or nothing where some of its words are not understood. */
export function readLimit(text: string): FoundMeasure | undefined {
  const line = text.trim().replace(/\s+/g, ' ');
  const [measure] = findMeasures(line);
  const isWhole = measure?.start === 0 && AFTERWORD.test(line.slice(measure.end));
  return isWhole && !measure.conflict ? measure : undefined;
}
