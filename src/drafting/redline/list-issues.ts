import type { Document } from '../../document/document';
import { textOf } from '../../document/places';
import type { DraftedEdit } from '../../review/edits/draft-edit';
import type { Verdict } from '../../review/results';
import type { Rule } from '../../rules/rule';
import { isToRaise, type Issue } from './issue';
import { placeFor } from './placement';
import { withNewFigure, withNewWording, type Replacement } from './replacement';
import { inTermsOf, undefinedTerms } from './terms';

export interface CheckedRule {
  rule: Rule;
  verdict: Verdict;
  drafted?: DraftedEdit;
}

const SEVERITIES: Rule['severity'][] = ['high', 'medium', 'low'];
const KINDS: Issue['kind'][] = ['fail', 'missing', 'error', 'unclear'];

/** Worst first: what fails or is missing by its severity, and then what could not be decided. */
export function listIssues(document: Document, results: CheckedRule[]): Issue[] {
  const severityOf = ({ severity }: Issue): number => SEVERITIES.indexOf(severity);
  return results
    .flatMap((result) => issueOf(document, result) ?? [])
    .sort(
      (a, b) =>
        Number(isToRaise(b)) - Number(isToRaise(a)) ||
        severityOf(a) - severityOf(b) ||
        KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind),
    );
}

function issueOf(document: Document, result: CheckedRule): Issue | undefined {
  const { rule, verdict } = result;
  if (verdict.verdict === 'pass') return undefined;
  const { title, severity, requirement, position } = rule;
  const kind =
    verdict.verdict === 'unclear' && verdict.why === 'missing' ? 'missing' : verdict.verdict;
  const { warnings, ...proposal } = proposalFor(document, result, kind);
  const unknown = undefinedTerms(document, proposal.wording);
  if (unknown.length > 0)
    warnings.push(`The draft does not use these terms of the wording: ${unknown.join(', ')}.`);
  return {
    rule: rule.id,
    title,
    severity,
    requirement: requirement.trim(),
    kind,
    reason: verdict.reason,
    evidence: verdict.evidence,
    calculations: verdict.calculations,
    warnings: [...verdict.warnings, ...warnings],
    whyItMatters: position.whyItMatters?.trim() ?? '',
    ...proposal,
    comment: position.noteToOtherSide?.trim() ?? '',
    internal: {
      note: position.internalNote?.trim() ?? '',
      fallbacks: position.fallbacks.map((fallback) => inTermsOf(document, fallback)),
    },
  };
}

type Proposal = Pick<Issue, 'wording' | 'target' | 'isEditSafe' | 'warnings'>;

function proposalFor(document: Document, result: CheckedRule, kind: Issue['kind']): Proposal {
  const wording = inTermsOf(document, result.rule.position.wording ?? '');
  const replacement = replacementFor(document, result, wording);
  if (replacement) {
    const { start, isSafe, warnings } = replacement;
    const target = {
      action: 'replace',
      quote: { text: textOf(document, replacement), start },
    } as const;
    return {
      wording: replacement.wording,
      target,
      isEditSafe: kind === 'fail' && isSafe,
      warnings,
    };
  }
  const heading = inTermsOf(document, result.rule.title).replace(/^The /, '');
  const place = placeFor(document, result.rule.title, wording);
  const target = place && ({ action: 'insert', heading, ...place } as const);
  return { wording, target, isEditSafe: kind === 'missing' && !!target && !!wording, warnings: [] };
}

function replacementFor(
  document: Document,
  { rule, verdict, drafted }: CheckedRule,
  wording: string,
): Replacement | undefined {
  if (drafted) {
    const { start, end } = drafted.evidence;
    const warnings = ['A model drafted this wording. Read it before you send it.'];
    return { start, end, wording: drafted.wording, isSafe: true, warnings };
  }
  const evidence = verdict.evidence.at(0);
  const figure =
    verdict.verdict === 'fail' &&
    verdict.offending &&
    withNewFigure(document, rule, verdict.offending);
  if (figure) return figure;
  if (!evidence || (verdict.verdict === 'unclear' && verdict.why === 'missing')) return undefined;
  const reworded = withNewWording(document, evidence, wording);
  return { ...reworded, isSafe: reworded.isSafe && wording !== '' };
}
