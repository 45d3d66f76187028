import type { Span } from '../../document/document';
import { spansOf } from '../phrases';

/** A line may break at the "@". */
const EMAIL =
  /(?<![\p{L}\d_.+-])[\p{L}\d_.+'-]{1,64}(?:@ ?| @ | ?[[(]at[\])] ?)[\p{L}\d-]+(?:\.[\p{L}\d-]+)*\.\p{L}{2,}/gu;

const ACCOUNT = String.raw`user ?(?:name|id)|log-?in|handle|pass(?:word|code|phrase)|skype|wechat|telegram|instagram|venmo|paypal|zelle|pay ?id|upi`;
const HANDLES = [
  /(?<![\p{L}\d.])[@$]\p{L}[\p{L}\d_.-]{2,40}(?<![.-])/gu,
  /(?<![\w.+-])[\w.-]{3,64}@\p{L}{2,20}(?![\p{L}\d-]|\.\p{L})/gu,
  new RegExp(
    String.raw`\b(?:${ACCOUNT})(?: id)?(?::\s|\t|(?: is)? (?=\S*[\d_.]\w))(?<value>\S{3,64})(?<![.,;])`,
    'dgi',
  ),
  // A page of a site may be someone's own, unless the site is a government's.
  /(?<![\w@./-])(?!\S{0,60}\.gov\b)(?:https?:\/\/)?(?:[a-z\d-]{1,40}\.){1,4}[a-z]{2,6}\/[\w@~%/.?=&-]{2,200}(?<![.?])/g,
];

export function findEmails(text: string): Span[] {
  return spansOf(text, EMAIL);
}

export function findHandles(text: string): Span[] {
  return HANDLES.flatMap((pattern) => spansOf(text, pattern));
}
