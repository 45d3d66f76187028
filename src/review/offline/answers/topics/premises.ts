import { addressOf } from '../../../../facts/terms/address';
import { areaOf } from '../../../../facts/terms/area';
import { governingLawOf } from '../../../../facts/terms/law';
import { entryNoticeOf } from '../../../../facts/terms/time-limits';
import { permittedUseOf } from '../../../../facts/terms/use';
import { all, NOTICE, TENANT, type FactTopic } from './topic';

const REPAIR = 'premises repair maintain maintenance obligations responsible';

function mustRepair(party: string): RegExp {
  return new RegExp(
    String.raw`\b(?:${party})\b(?:,? [^.;,]{0,50},)? (?:shall|will|must|agrees to)(?:,? [^.;]{0,70}?)? (?:repair|maintain|keep|make [^.;]{0,30}repairs)\b[^.;]{0,160}\b(?:repair|condition|order|roof|structur)`,
    'i',
  );
}

/** What is let, what may be done with it, and under which law. */
export const PREMISES_TOPICS: FactTopic[] = [
  {
    asks: /\bchange (?:of|in) control/,
    words: `${TENANT} change control assignment treated may can`,
    shapes: [],
    clause: {
      under: /assign|sublet|transfer|control/i,
      says: /\bchange (?:in|of) (?:\w+ )?control\b|\b(?:transfer|sale)\b[^.;]{0,120}\b(?:majority|controlling|percent|%)[^.;]{0,60}\b(?:stock|shares|interests?|voting)/i,
    },
  },
  {
    asks: /\b(?:assign|sublet)/,
    words: `${TENANT} premises assign assignment sublet subletting sublease or may can`,
    shapes: [],
    clause: {
      under: /assign|sublet|transfer|alienation/i,
      says: /\b(?:tenant|lessee|subtenant)\b[^.;]{0,40}\b(?:shall|will|may|must) (?:not|neither)\b[^.;]{0,160}\b(?:assign|sublet|sublease|underlet)/i,
    },
  },
  {
    asks: all(/\btenant/, /repair|maint/),
    words: `${TENANT} ${REPAIR}`,
    shapes: [],
    clause: {
      under: /repair|mainten|care of|condition/i,
      says: mustRepair('tenant|lessee|subtenant'),
    },
  },
  {
    asks: all(/\blandlord/, /repair|maint/),
    words: `landlord ${REPAIR}`,
    shapes: [],
    clause: { under: /repair|mainten|services|landlord/i, says: mustRepair('landlord|lessor') },
  },
  {
    asks: /\b(?:address|where|located|location|premises)\b/,
    words: 'premises building address street postal located location situated commonly known being',
    shapes: ['place'],
    raisedBy: /premises|property|address|\b(?:dwelling|apartment|suite|unit|flat|room|home|house)/i,
    read: addressOf,
    clause: {
      says: /^\W*(?:premises|property)(?: address)?\W*:|\b(?:leases|lets|rents|demises|let unto)\b.*\b(?:located|situated?|known as|described)\b/i,
    },
  },
  {
    asks: /\b(?:area|square f|size|how (?:big|large)|how much premises)/,
    words: `premises ${TENANT} area rentable leasable floor square feet foot footage size big large total contain cover occupy comprise take gross original`,
    shapes: ['sum'],
    raisedBy: /square (?:f|met)|\bsq\b|\br?sf\b|\bacres?\b|\b(?:rentable|floor) area/i,
    isAmendable: true,
    read: areaOf,
    clause: { says: /\b(?:premises|leases)\b.*\d\)? (?:\w+ )?(?:square (?:f|met)|acres?\b)/i },
  },
  {
    asks: /\buse[ds]?\b/,
    words: `${TENANT} premises use used permitted allowed authorized purpose can may`,
    shapes: [],
    read: permittedUseOf,
    clause: { under: /\b(?:uses?|purposes?)\b/i, says: /\b(?:used?|occupied)\b.*\b(?:for|as)\b/i },
  },
  {
    asks: all(/\b(?:enter|entry|access)/, /notice|warning|how/),
    words: `${NOTICE} premises ${TENANT} landlord enter entering entry access warning hours get may can`,
    shapes: ['period'],
    read: entryNoticeOf,
    clause: {
      under: /\b(?:entry|access|inspection)/i,
      says: /\b(?:enter|entry|access)\b.*\bnoti[cf]/i,
    },
  },
  {
    asks: /\blaws?\b/,
    words:
      'law governing governs governed state country province whose jurisdiction choice controls construed interpreted subject',
    shapes: [],
    raisedBy:
      /\bgovern(?:s|ed|ing)?\b|\bconstrued (?!as|to)|\binterpreted|\blaws? (?:of|in|(?:shall |will )?(?:appl|control))|\b(?:under|by|to) \w+ law|jurisdiction/i,
    read: governingLawOf,
    clause: { says: /\b(?:lease|agreement|tenanc\w+)\b.{0,80}\b(?:is|are|be) governed by\b/i },
  },
];
