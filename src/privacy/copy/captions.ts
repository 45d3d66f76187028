import { PDFDict, PDFHexString, type PDFDocument } from '@cantoo/pdf-lib';
import { dictionaryAt, itemsAt, key, stringOf } from './objects';

/** Words that a viewer shows beside the pages. */
export interface Caption {
  text: string;
  replace(text: string): void;
}

/** The titles of the bookmarks, and the labels of the pages. */
export function captionsOf({ catalog }: PDFDocument): Caption[] {
  return [
    ...captionsIn(dictionaryAt(catalog, 'Outlines'), ['First', 'Next'], 'Title'),
    ...captionsIn(dictionaryAt(catalog, 'PageLabels'), ['Kids', 'Nums'], 'P'),
  ];
}

function captionsIn(root: PDFDict | undefined, links: string[], name: string): Caption[] {
  const nodes = new Set(root ? [root] : []);
  // A Set's iterator also visits what is added on the way.
  for (const node of nodes) {
    for (const next of links.flatMap((link) => itemsAt(node, link))) {
      if (next instanceof PDFDict) nodes.add(next);
    }
  }
  return [...nodes].flatMap((node) => {
    const text = stringOf(node.lookup(key(name)));
    const replace = (words: string): void => node.set(key(name), PDFHexString.fromText(words));
    return text ? [{ text, replace }] : [];
  });
}
