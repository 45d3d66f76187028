import type { Document } from '../../document/document';
import { hasOriginal } from '../instruments/order';
import type { Provision } from '../text/provisions';

const PREMISES = String.raw`(?:(?:sub)?leased |demised |rented )?(?:premises|property|dwelling|home|apartment|unit)`;
export const PREMISES_LABEL = new RegExp(
  String.raw`^(?:(?:address|description|location) of (?:the )?)?${PREMISES}(?: address| description)?$`,
);
export const OTHER_SPACE =
  /\b(?:expansion|additional|offer|refusal|temporary|storage|surrender\w*|original|reduction|mezzanine|patio|terrace|roof\w*|option|swing|relocat\w+|must-take|give-?back|as if|if|except\w*|excluding|other than|may|per|exceed\w*|less than|more than|at least|up to|every|each|parking|sublet\w*|signs?)\b/i;

/** Standing alone, an amendment's recitals are all that there is on the premises. */
export function counts(document: Document, { isRecital }: Provision): boolean {
  return !isRecital || !hasOriginal(document);
}
