import { Document as WordFile, HeadingLevel, Packer, Paragraph, TextRun } from 'docx';
import type { Evidence } from '../../evidence/evidence';
import { citation } from '../../runtime/wording';
import { ISSUE_KINDS, summariseIssues } from './describe';
import type { Issue } from './issue';

export interface IssuesReport {
  /** The draft's file name, without its folder. */
  draft: string;
  playbook: string;
  actsFor: string;
  issues: Issue[];
  /** How many rules were checked. */
  rules: number;
  /** Whether our own notes and fallbacks are meant for this reader. */
  withNotes: boolean;
}

const TWIPS_IN_INCH = 1440;
const SPACE_AFTER = 120;

/** The issues list as a Word file, for the client. */
export async function writeIssuesFile(report: IssuesReport): Promise<Uint8Array> {
  const { draft, playbook, actsFor, issues, rules, withNotes } = report;
  const children = [
    new Paragraph({ heading: HeadingLevel.TITLE, children: [words(`Issues list: ${draft}`)] }),
    line(
      '',
      `Checked against ${playbook}${actsFor && `, for the ${actsFor}`}. ${summariseIssues(issues, rules)}`,
    ),
    ...(withNotes
      ? [
          line(
            'Confidential',
            'It holds our own notes and fallbacks. Do not send it to the other side.',
          ),
        ]
      : []),
    ...issues.flatMap((issue, at) => paragraphsFor(issue, at + 1, withNotes)),
  ];
  const styles = {
    default: {
      document: {
        run: { font: 'Calibri', size: 22 },
        paragraph: { spacing: { after: SPACE_AFTER } },
      },
      title: { run: { size: 36, bold: true } },
      heading1: {
        run: { size: 26, bold: true },
        paragraph: { keepNext: true, spacing: { before: 3 * SPACE_AFTER } },
      },
    },
  };
  return Packer.toBuffer(
    new WordFile({
      creator: 'Clauselight',
      lastModifiedBy: 'Clauselight',
      styles,
      sections: [{ children }],
    }),
  );
}

function paragraphsFor(issue: Issue, number: number, withNotes: boolean): Paragraph[] {
  const { note, fallbacks } = issue.internal;
  const ifAny = (label: string, text: string): Paragraph[] => (text ? [line(label, text)] : []);
  return [
    new Paragraph({
      heading: HeadingLevel.HEADING_1,
      children: [words(`${number}. ${issue.title}`)],
    }),
    line(`${ISSUE_KINDS[issue.kind]} (${issue.severity} priority)`, issue.reason),
    ...issue.evidence.map(quoted),
    ...ifAny('Why it matters', issue.whyItMatters),
    ...ifAny('What to ask for', issue.wording || issue.requirement),
    ...issue.warnings.map((warning) => line('Take care', warning)),
    ...(withNotes
      ? [
          ...fallbacks.map((each, at) => line(`Fallback ${at + 1}`, each)),
          ...ifAny('Our note', note),
        ]
      : []),
  ];
}

function quoted(evidence: Evidence): Paragraph {
  const { before, text, after, cautions } = evidence;
  const place = [` (${citation(evidence)})`, ...cautions].join(' ');
  return new Paragraph({
    indent: { left: TWIPS_IN_INCH / 3 },
    children: [
      words(`“${before}`),
      words(text, { shading: { fill: 'FFF2A8' } }),
      words(`${after}”`),
      words(place, { italics: true }),
    ],
  });
}

function line(label: string, text: string): Paragraph {
  return new Paragraph({ children: [words(label && `${label}. `, { bold: true }), words(text)] });
}

function words(
  text: string,
  look: { bold?: boolean; italics?: boolean; shading?: { fill: string } } = {},
): TextRun {
  return new TextRun({
    text: text.replaceAll('\t', ' | ').replace(/[\p{Cc}\ufffe\uffff]+/gu, ' '),
    ...look,
  });
}
