import type { Blob } from 'node:buffer';
import type { Stream } from 'node:stream';
import type { Feature } from 'write-excel-file/node';
import {
  getCellAddress,
  getOrderOfSiblings,
  getSelfClosingTagMarkup,
  insertElementMarkupAccordingToOrderOfSiblings,
} from 'write-excel-file/utility';

type SheetFeature = Feature<Stream | Buffer | Blob>;

const SHEET = 'xl/worksheets/sheet{id}.xml';
const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
/** Excel's limit for a sheet. */
const MAX_LINKS = 65_530;

/** Puts Excel's sort and filter buttons on the header of each table, which is one sheet's. */
export function filters(tables: unknown[][][]): SheetFeature {
  const addFilter = (xml: string, table: unknown[][] | undefined): string => {
    if (!table?.[0]) return xml;
    const last = getCellAddress(table.length - 1, table[0].length - 1);
    return insert(xml, `<autoFilter ref="A1:${last}"/>`);
  };
  const transform = {
    [SHEET]: { transform: (xml, _options, { sheetIndex }) => addFilter(xml, tables[sheetIndex]) },
  } satisfies NonNullable<SheetFeature['files']>['transform'];
  return { files: { transform } };
}

export interface CellLink {
  row: number;
  column: number;
  address: string;
}

/** Real links, as a HYPERLINK formula would be one more thing for a reader to distrust. */
export function links(sheet: number, all: CellLink[]): SheetFeature {
  const each = (
    tag: string,
    attributes: (link: CellLink, id: string) => Record<string, string>,
  ): string =>
    all
      .slice(0, MAX_LINKS)
      .map((link, at) => getSelfClosingTagMarkup(tag, attributes(link, `link${at}`)))
      .join('');
  const cells = each('hyperlink', ({ row, column }, id) => ({
    ref: getCellAddress(row, column),
    'r:id': id,
  }));
  const targets = each('Relationship', ({ address }, Id) => ({
    ...{ Id, Type: `${RELATIONSHIPS}/hyperlink` },
    ...{ Target: address, TargetMode: 'External' },
  }));
  return {
    files: {
      transform: {
        [SHEET]: {
          transform: (xml, _options, { sheetIndex }) =>
            sheetIndex === sheet && cells ? insert(xml, `<hyperlinks>${cells}</hyperlinks>`) : xml,
        },
        'xl/worksheets/_rels/sheet{id}.xml.rels': {
          insert: (_options, { sheetIndex }) => (sheetIndex === sheet ? targets : undefined),
        },
      },
    },
  };
}

function insert(xml: string, markup: string): string {
  const order = getOrderOfSiblings(SHEET, 'worksheet') ?? [];
  return insertElementMarkupAccordingToOrderOfSiblings(xml, markup, order, 'worksheet');
}
