import { BlendMode, degrees, rgb, TextRenderingMode } from '@cantoo/pdf-lib';
import { encode } from 'fast-png';
import { describe, expect, it } from 'vitest';
import { paintRaw, readAwkward, readPages } from './reading';

const SECRET = 'No deposit is payable.';
const PLAIN = 'The Tenant shall pay the Rent monthly.';
const [WHITE, NAVY, YELLOW] = [rgb(1, 1, 1), rgb(0.1, 0.15, 0.45), rgb(1, 1, 0)];
const BAND = { x: 50, y: 105, width: 300, height: 24 };

const show = (operators) => `q ${operators} BT /F 11 Tf 60 722 Td (${SECRET}) Tj ET Q`;
const middleOf = (box) => box.y + 0.52 * box.height;
const strike = (page, box) => page.line(box.x, middleOf(box), box.x + box.width, middleOf(box));

async function picture(page, pixel, { side = 4, box = BAND } = {}) {
  const data = Uint8Array.from({ length: 4 * side * side }, (_, at) => pixel[at % 4]);
  const image = await page.pdf.embedPng(encode({ width: side, height: side, data }));
  page.page.drawImage(image, page.place(box));
}

function gradient(page, from, to) {
  const Function = { FunctionType: 2, Domain: [0, 1], N: 1, C0: [from], C1: [to] };
  const axis = { Coords: [50, 0, 350, 0], Extend: [true, true] };
  const G = { ShadingType: 2, ColorSpace: 'DeviceGray', Function, ...axis };
  paintRaw(page, 'q 50 713 300 24 re W n /G sh Q', { Shading: { G } });
}

function tiles(page, operators, area = '50 713 300 24') {
  const { context } = page.pdf;
  const cell = { BBox: [0, 0, 8, 8], XStep: 8, YStep: 8, Resources: {} };
  const tile = context.stream(operators, { PatternType: 1, PaintType: 1, TilingType: 1, ...cell });
  const Pattern = { P: context.register(tile) };
  paintRaw(page, `q /Pattern cs /P scn ${area} re f Q`, { Pattern });
}

/** The text through a soft mask that these operators paint. */
function masked(page, operators) {
  const { context } = page.pdf;
  const form = {
    Subtype: 'Form',
    BBox: [0, 0, 595, 842],
    Group: { S: 'Transparency', CS: 'DeviceGray' },
  };
  const SMask = { S: 'Luminosity', G: context.register(context.stream(operators, form)) };
  paintRaw(page, show('/M gs'), { ExtGState: { M: { SMask } } });
}

/** The text, and then what `piece` paints at every `step` points along it. */
function along(page, step, piece) {
  const pieces = Array.from({ length: 116 / step }, (_, at) => piece(59 + step * at, at));
  paintRaw(page, `${show('')} ${pieces.join(' ')}`);
}

function zigzag(page, middle, reach) {
  along(page, 2, (x, at) => `${x} ${middle + (at % 2 ? reach : -reach)} ${at ? 'l' : 'm'}`);
  paintRaw(page, 'S');
}

function markUp(page, box, Subtype) {
  const { x, y, width, height } = page.place(box);
  const QuadPoints = [x, y + height, x + width, y + height, x, y, x + width, y];
  page.annotate(box, { Subtype, C: [1, 1, 0], QuadPoints });
}

function onLayer(page, state) {
  const { context, catalog } = page.pdf;
  const layer = context.register(context.obj({ Type: 'OCG' }));
  const settings = { OCGs: [layer], D: { [state]: [layer] } };
  catalog.set(context.obj('OCProperties'), context.obj(settings));
  paintRaw(page, `/OC /L BDC ${show('')} EMC`, { Properties: { L: layer } });
}

const readWith = (draw) =>
  readPages(async (page) => {
    await draw(page);
    page.text(PLAIN, { y: 200 });
  });

describe('text that a person does not see is a finding, and is not read', () => {
  const cases = {
    'hidden-text': {
      white: (page) => page.text(SECRET, { color: WHITE }),
      'almost white': (page) => page.text(SECRET, { color: rgb(0.97, 0.97, 0.97) }),
      'with no ink': (page) => page.text(SECRET, { renderMode: TextRenderingMode.Invisible }),
      transparent: (page) => page.text(SECRET, { opacity: 0.01 }),
      microscopic: (page) => page.text(SECRET, { size: 1 }),
      'squeezed to nothing': (page) => paintRaw(page, show('5 Tz')),
      'off the page': (page) => page.text(SECRET, { x: 700 }),
      'cropped away': (page) => {
        page.text(SECRET, { y: 40 });
        page.page.setCropBox(0, 0, 595, 780);
      },
      'clipped away': (page) => paintRaw(page, show('0 0 10 10 re W n')),
      'on a layer that is off': (page) => onLayer(page, 'OFF'),
      'navy on navy': (page) => {
        page.box(BAND, { color: NAVY });
        page.text(SECRET, { color: NAVY });
      },
      'white on a pale gradient': (page) => {
        gradient(page, 1, 0.96);
        paintRaw(page, show('1 g'));
      },
      'faded out by a soft mask': (page) => masked(page, '0.01 g 0 0 595 842 re f'),
      'dark on a dark picture of many pixels': async (page) => {
        await picture(page, [8, 8, 12, 255], { side: 1001 });
        page.text(SECRET);
      },
      'white on a white picture': async (page) => {
        await picture(page, [255, 255, 255, 255]);
        page.text(SECRET, { color: WHITE });
      },
    },
    'covered-text': {
      'under a black box': (page) => page.box(page.text(SECRET)),
      'under a white box': (page) => page.box(page.text(SECRET), { color: WHITE }),
      'under a black highlight': (page) =>
        page.box(page.text(SECRET), { blendMode: BlendMode.Multiply }),
      'under a marker pen': (page) => {
        page.text(SECRET);
        page.line(55, 117, 200, 117, { thickness: 12 });
      },
      'under a stencil': (page) => {
        const stencil = { Subtype: 'Image', ImageMask: true, Width: 1, Height: 1 };
        const X = page.pdf.context.register(page.pdf.context.stream(Uint8Array.of(0), stencil));
        paintRaw(page, `${show('')} q 200 0 0 14 55 718 cm /X Do Q`, { XObject: { X } });
      },
      'under a wide stencil': (page) =>
        paintRaw(
          page,
          `${show('')} q 200 0 0 14 55 718 cm BI /W 6 /H 2 /IM true /F /AHx ID 0303> EI Q`,
        ),
      'under a gradient': (page) => {
        paintRaw(page, show(''));
        gradient(page, 0, 0.6);
      },
      'under a pattern': (page) => {
        paintRaw(page, show(''));
        tiles(page, '0.5 g 0 0 8 8 re f 0 g 0 0 4 4 re f');
      },
      'black on a large black picture': async (page) => {
        await picture(page, [0, 0, 0, 255], { side: 300 });
        page.text(SECRET);
      },
      'black on black': (page) => {
        page.box(BAND);
        page.text(SECRET);
      },
      'under a picture': (page) => {
        page.text(SECRET);
        return picture(page, [200, 30, 30, 255]);
      },
      'under an annotation': (page) => {
        page.text(SECRET);
        page.annotate(BAND, { Subtype: 'Square', IC: [0, 0, 0], C: [0, 0, 0] });
      },
    },
    'struck-text': {
      'by a line': (page) => strike(page, page.text(SECRET)),
      'by a line across the page': (page) => strike(page, { ...page.text(SECRET), width: 470 }),
      'by a thin box': (page) => page.box({ ...page.text(SECRET), y: 116.5, height: 0.6 }),
      'by a sloping line': (page) => page.line(55, 118, 65 + page.text(SECRET).width, 115.5),
      'by a row of dashes': (page) => {
        const dashes = Array.from({ length: 29 }, (_, at) => `${59 + 4 * at} 725 2 0.6 re`);
        paintRaw(page, `${show('')} ${dashes.join(' ')} f`);
      },
      'by dots, one by one': (page) => along(page, 4, (x) => `${x} 724 2.2 2.2 re f`),
      'by round dots': (page) => along(page, 2, (x) => `1 J ${x} 725 m ${x + 0.01} 725 l S`),
      'by a wave': (page) => zigzag(page, 725, 2),
      'by a wave that is a pattern': (page) => {
        paintRaw(page, show(''));
        tiles(page, '0 0 m 4 8 l 8 0 l S', '59 723 116 5');
      },
      'by a scribble': (page) => zigzag(page, 725, 6),
      'by a slash from corner to corner': (page) =>
        page.line(59, 123, 61 + page.text(SECRET).width, 110),
      "by X's typed over it": (page) => [SECRET, 'X'.repeat(16)].forEach((text) => page.text(text)),
      'by an annotation': (page) => markUp(page, page.text(SECRET), 'StrikeOut'),
    },
  };
  for (const [kind, ways] of Object.entries(cases)) {
    it.each(Object.entries(ways))(`${kind}: %s`, async (_, draw) => {
      const { text, findings } = await readWith(draw);
      expect(text).toBe(PLAIN);
      expect(findings).toMatchObject([{ kind, page: 1 }]);
      expect(findings[0].text.replaceAll(' ', '')).toBe(SECRET.replaceAll(' ', ''));
    });
  }
});

describe('text that a person sees is read once, with no finding', () => {
  it.each(
    Object.entries({
      'white on a dark band': (page) => {
        page.box(BAND, { color: NAVY });
        page.text(SECRET, { color: WHITE });
      },
      'white on a dark picture': async (page) => {
        await picture(page, [10, 10, 60, 255]);
        page.text(SECRET, { color: WHITE });
      },
      'red on a black band': (page) => {
        page.box(BAND);
        page.text(SECRET, { color: rgb(1, 0, 0) });
      },
      'white across two black cells': (page) => {
        for (const x of [50, 130]) page.box({ ...BAND, x, width: 80 });
        page.text(SECRET, { color: WHITE });
      },
      'white on a dark gradient': (page) => {
        gradient(page, 0, 0.5);
        paintRaw(page, show('1 g'));
      },
      'under hatching': (page) => {
        paintRaw(page, show(''));
        tiles(page, '0 0 1 8 re f');
      },
      grey: (page) => page.text(SECRET, { color: rgb(0.75, 0.75, 0.75) }),
      outlined: (page) => paintRaw(page, show('1 g 0 G 2 Tr')),
      underlined: (page) => page.line(60, 121.5, 60 + page.text(SECRET).width, 121.5),
      'with a squiggle under it': (page) => zigzag(page, 720, 1),
      'with dots under it': (page) => along(page, 2, (x) => `${x} 720 1 1 re f`),
      'through a soft mask that is clear': (page) => masked(page, '0.9 g 0 0 595 842 re f'),
      'on a pale picture of many pixels': async (page) => {
        await picture(page, [230, 230, 200, 255], { side: 1001 });
        page.text(SECRET);
      },
      "between a table's rules": (page) => {
        page.text(SECRET);
        for (const y of [110.5, 123]) page.line(50, y, 500, y);
      },
      "typed a little low on a form's line": (page) => {
        page.line(50, 117.5, 500, 117.5);
        page.text(SECRET);
      },
      'under a highlight': (page) =>
        page.box(page.text(SECRET), { color: YELLOW, blendMode: BlendMode.Multiply }),
      'under a highlight annotation': (page) => markUp(page, page.text(SECRET), 'Highlight'),
      'under a tint': (page) => page.box(page.text(SECRET), { color: NAVY, opacity: 0.3 }),
      'under a clear picture': (page) => {
        page.text(SECRET);
        return picture(page, [0, 0, 0, 0]);
      },
      'inside a frame painted later': (page) => {
        page.text(SECRET);
        paintRaw(page, '50 710 300 30 re 52 712 296 26 re f*');
      },
      'on a layer that is on': (page) => onLayer(page, 'ON'),
      'painted twice, for bold': (page) => [60, 60.3].map((x) => page.text(SECRET, { x })),
      'over a white shadow': (page) => {
        page.text(SECRET, { x: 60.5, color: WHITE });
        page.text(SECRET);
      },
      'under a watermark': (page) => {
        page.text(SECRET);
        page.text('DRAFT', { y: 220, size: 80, rotate: degrees(40), opacity: 0.2 });
      },
    }),
  )('%s', async (_, draw) => {
    const { text, findings, blackBoxes } = await readWith(draw);
    expect(text).toBe(`${SECRET}\n${PLAIN}`);
    expect(findings).toEqual([]);
    expect(blackBoxes).toEqual([]);
  });
});

describe('a diagonal over a paragraph', () => {
  const PARAGRAPH = Array(8).fill(SECRET).join(' ');
  const readUnder = (operators) =>
    readWith((page) => {
      page.paragraph(PARAGRAPH, { width: 300 });
      paintRaw(page, operators);
    });

  it.each([
    ['a cross', '60 732 m 360 676 l S 60 676 m 360 732 l S'],
    ['one line', '90 678 m 300 730 l S'],
    ['a line drawn by hand', '70 676 m 150 700 250 705 340 732 c S'],
  ])('strikes all of it out: %s', async (_, operators) => {
    const { text, findings } = await readUnder(operators);
    expect(text).toBe(PLAIN);
    expect(findings.map(({ kind, text }) => [kind, text.replaceAll('\n', ' ')])).toEqual([
      ['struck-text', PARAGRAPH],
    ]);
  });

  it.each([
    ['the flourish of a signature', '120 706 m 240 728 l S'],
    ['an arrow', '420 770 m 330 700 l S'],
    ['the frame of a stamp', '100 660 m 320 740 l 305 780 l 85 700 l s'],
  ])('strikes nothing out: %s', async (_, operators) => {
    expect((await readUnder(operators)).text).toBe(`${PARAGRAPH}\n${PLAIN}`);
  });
});

describe('what is left out of a sentence', () => {
  it('leaves a gap where it stood', async () => {
    const { text, gaps, findings } = await readPages((page) => {
      const start = page.text('The Tenant shall ');
      const word = page.text('not', { x: start.x + start.width });
      page.text(' keep pets.', { x: word.x + word.width });
      strike(page, word);
    });
    expect(text).toBe('The Tenant shall keep pets.');
    expect(gaps).toEqual(['The Tenant shall'.length]);
    expect(findings).toMatchObject([{ kind: 'struck-text', text: 'not' }]);
  });

  it('gives way to what was typed over it', async () => {
    const { text, findings } = await readPages((page) => {
      const start = page.text('The Rent is ');
      page.box(page.text('£900', { x: start.x + start.width }), { color: WHITE });
      page.text('£950', { x: start.x + start.width });
    });
    expect(text).toBe('The Rent is £950');
    expect(findings).toMatchObject([{ kind: 'covered-text', text: '£900' }]);
  });

  it('is marked by a black box with nothing under it', async () => {
    const { text, gaps, blackBoxes, findings } = await readPages((page) => {
      const start = page.text('The Tenant is');
      page.box({ ...start, x: start.x + start.width + 3, width: 80 });
      page.text('of Sampleton.', { x: start.x + start.width + 86 });
    });
    expect(text).toBe('The Tenant is of Sampleton.');
    expect([gaps.length, blackBoxes.length, findings.length]).toEqual([1, 1, 0]);
  });

  it('has a rect and a line for each printed line', async () => {
    const [finding] = (await readAwkward('painted-over.pdf')).findings;
    expect(finding.text).toBe('Imogen Exampleton\nimogen.exampleton@example.org\n07700 900123');
    expect(finding.rects).toHaveLength(3);
  });
});

it('takes a black picture that is stuck on another for a black box', async () => {
  const { blackBoxes } = await readWith(async (page) => {
    await picture(page, [250, 250, 250, 255], { box: { x: 40, y: 90, width: 160, height: 300 } });
    await picture(page, [0, 0, 0, 255], { box: { ...BAND, width: 100 } });
  });
  expect(blackBoxes).toHaveLength(1);
});

it('takes a small picture for a signature only where one is asked for', async () => {
  const signatures = async (caption) => {
    const document = await readPages(async (page) => {
      await picture(page, [0, 0, 90, 120]);
      page.text(caption, { y: 150 });
    });
    return document.signatures.length;
  };
  expect(await signatures('Signed by the Tenant')).toBe(1);
  expect(await signatures('Quillon Lettings')).toBe(0);
});

describe('a drawing beside some words', () => {
  const WINDING =
    'M0 20 C10 -9 20 -9 15 25 C25 0 35 0 35 20 C45 5 50 5 55 20 C60 0 75 0 70 22 C90 9 99 15 120 8';
  const FRAME = 'M5 0 H95 Q100 0 100 5 V25 Q100 30 95 30 H5 Q0 30 0 25 V5 Q0 0 5 0 Z';
  it.each([
    ['is a signature', 'Signed by the Tenant', WINDING, 1],
    ['is only a frame', 'Signed by the Tenant', FRAME, 0],
    ['is only a logo', 'Each must sign a copy.', WINDING, 0],
  ])('%s', async (_, words, path, wanted) => {
    const { signatures } = await readPages((page) => {
      page.text(words);
      page.page.drawSvgPath(path, { x: 190, y: 742, borderColor: NAVY });
    });
    expect(signatures).toHaveLength(wanted);
  });
});
