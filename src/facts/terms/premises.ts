import type { Document } from '../../document/document';
import { isOriginal } from '../instruments/instrument';
import { inOrderOfEffect } from '../instruments/order';
import type { Provision } from '../text/provisions';

const PREMISES = String.raw`(?:(?:sub)?leased |demised |rented )?(?:premises|property|dwelling|home|apartment|unit)`;
export const PREMISES_LABEL = new RegExp(
  String.raw`^(?:(?:address|description|location) of (?:the )?)?${PREMISES}(?: address| description)?$`,
);
export const OTHER_SPACE =
  /\b(?:expansion|additional|offer|refusal|temporary|storage|surrender\w*|original|reduction|mezzanine|patio|terrace|roof\w*|option|swing|relocat\w+|must-take|give-?back|as if|if|except\w*|excluding|other than|may|per|exceed\w*|less than|more than|at least|up to|every|each|parking|sublet\w*|signs?)\b/i;
const CHANGES_PREMISES =
  /\b(?:expansion|additional|new|substitut\w+|relocation|reduction|surrender(?:ed)?|remainder|remaining|give-?back|relinquished) (?:premises|space|area)\b|\bre-?measure|\bpremises\W? (?:is|are|shall be) (?:hereby )?(?:amended|expanded|reduced|increased|relocated)/i;
const RESIZING =
  /^(?:contraction|expansion|downsizing|relocation|partial surrender|(?:reduction|contraction|expansion|relocation) of (?:the )?premises)$/i;

/** Standing alone, an amendment's recitals are all that there is on the premises. */
export function counts(document: Document, { isRecital }: Provision): boolean {
  return !isRecital || !inOrderOfEffect(document).some(isOriginal);
}

/** Whether it speaks of space that comes or goes. */
export function raises({ text, headings }: Provision): boolean {
  if (RESIZING.test(headings[0] ?? '')) return true;
  return (
    /\b(?:relocates?|moves?) (?:\w+ ){0,3}to (?:suite|unit|store|the \w+ floor)|\b(?:gives?|hands?) back\b|\b(?:ceases? to be|becomes?|no longer(?: be)?|forms?) (?:a )?part of the (?:\w+ )?premises|\b(?:added to|removed from|excluded from) the (?:\w+ed )?premises\b|\balso (?:occupy|lease|rent)s?\b/i.test(
      text,
    ) &&
    !/\b(?:option|first (?:offer|refusal)|right to|if|temporary|improvements?|alterations?)\b/i.test(
      `${headings[0] ?? ''} ${text}`,
    )
  );
}

export function touches({ text, headings }: Provision): boolean {
  return (
    CHANGES_PREMISES.test(text) &&
    /\b(?:lease[sd]?|add(?:s|ed)?|include[sd]?|remov\w+|surrender\w*|expand\w*|reduc\w+|amended|relocat\w+|re-?measure\w*|vacate)\b/i.test(
      text.replace(/(?:the|this) lease|leased premises/gi, ''),
    ) &&
    !/\b(?:option|first (?:offer|refusal)|right to|if)\b/i.test(`${headings[0] ?? ''} ${text}`)
  );
}
