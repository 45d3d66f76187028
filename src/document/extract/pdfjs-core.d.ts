/** The parts of pdf.js's parser that we use. scripts/build/pdfjs-core.mjs exports these names. */
declare module 'pdfjs-core' {
  export type Matrix = readonly [number, number, number, number, number, number];
  export type Corners = readonly [number, number, number, number];

  export interface Dict {
    objId: string | null;
    get(key: string, otherKey?: string): unknown;
    has(key: string): boolean;
  }

  export interface PdfStream {
    dict: Dict;
  }

  export interface Glyph {
    originalCharCode: number;
    unicode: string;
    fontChar: string;
    width: number;
    isSpace: boolean;
  }

  /** Ours, not pdf.js's: a `Td` along the line, and strings with one between each two. */
  export interface LineMove {
    move: number;
  }
  export type GlyphRow = (string | LineMove)[];

  export interface ParsedFont {
    name?: string;
    error?: string;
    composite?: boolean;
    vertical?: boolean;
    isType3Font?: boolean;
    missingFile?: boolean;
    fontMatrix?: Matrix;
    bbox?: Corners;
    toUnicode?: unknown;
    /** It gives each glyph's outline once only. */
    renderer: { getPath(fontChar: string): ArrayBuffer | null };
    charsToGlyphs(characters: string): Glyph[];
  }

  export interface LoadedFont {
    font: ParsedFont;
    dict?: Dict | null;
  }

  /** A layer's id, or an operator and then its operands. */
  export type LayerExpression = string | LayerExpression[];

  export interface LayerCondition {
    id?: string;
    ids?: string[];
    policy?: string | null;
    expression?: LayerExpression | null;
  }

  export interface LayerSettings {
    baseState: string | null;
    on: string[];
    off: string[];
    groups: { id: string; usage: { view: { viewState: string } | null } }[];
  }

  export interface OperatorList {
    addOp: (operator: number, operands: unknown) => void;
    addImageOps(operator: number, operands: unknown[], layer?: LayerCondition | null): void;
  }

  export interface ImageRequest {
    resources: Dict;
    image: PdfStream;
    isInline?: boolean;
    operatorList: OperatorList;
    localColorSpaceCache: unknown;
  }

  export interface ShadingRequest {
    shading: unknown;
    resources: Dict;
    localColorSpaceCache: unknown;
  }

  export interface Evaluator {
    xref: unknown;
    globalColorSpaceCache: unknown;
    _pdfFunctionFactory: unknown;
    getOperatorList: (request: { operatorList: OperatorList }) => Promise<void>;
    hasBlendModes: () => boolean;
    handleSMask: () => Promise<void>;
    parseShading: (request: ShadingRequest) => unknown;
    handleText: (text: string | GlyphRow, state: { font: ParsedFont }) => (Glyph | LineMove)[];
    buildPaintImageXObject: (request: ImageRequest) => Promise<void>;
    parseMarkedContentProps(layer: unknown, resources: Dict): Promise<LayerCondition | null>;
    handleSetFont: (
      resources: Dict,
      operands: [{ name?: string } | undefined] | null,
      reference: unknown,
      operatorList: OperatorList,
      task: WorkerTask,
      state: { font: ParsedFont },
      ...rest: unknown[]
    ) => Promise<unknown>;
    loadFont(
      name: string | null,
      reference: unknown,
      resources: Dict,
      task: WorkerTask,
      ...rest: unknown[]
    ): Promise<LoadedFont>;
  }

  export interface Annotation {
    appearance: PdfStream | null;
    mustBeViewed(): boolean;
    data: {
      id: string;
      subtype: string;
      /** A sticky note's pop-up may have none. */
      rect: Corners | null;
      quadPoints?: Float32Array | null;
      fieldType?: string;
      fieldValue?: unknown;
      exportValue?: unknown;
      buttonValue?: unknown;
      checkBox?: boolean;
      radioButton?: boolean;
      password?: boolean;
      textContent?: string[];
      defaultAppearanceData?: { fontSize?: number };
    };
  }

  export interface Host {
    send(): void;
    sendWithPromise(action: string, request: { kind: string; filename: string }): Promise<unknown>;
  }

  export interface PdfPage {
    view: Corners;
    rotate: number;
    userUnit: number;
    _parsedAnnotations: Promise<Annotation[]>;
    _createPartialEvaluator: (host: Host) => Evaluator;
    getOperatorList(request: {
      handler: Host;
      task: WorkerTask;
      intent: number;
      sink: { enqueue(): void };
    }): Promise<void>;
  }

  export class LocalPdfManager {
    constructor(options: {
      source: Uint8Array;
      docId: string;
      handler: Host;
      evaluatorOptions: object;
    });
    pdfDocument: {
      numPages: number | Promise<number>;
      formInfo: { hasXfa: boolean; hasAcroForm: boolean };
      catalog: {
        needsRendering: boolean;
        collection: unknown;
        optionalContentConfig: LayerSettings | null;
      };
    };
    initDocument(recoveryMode: boolean): Promise<void>;
    getPage(index: number): Promise<PdfPage>;
    updatePassword(password: string): void;
    cleanup(): Promise<void>;
    terminate(): void;
  }

  export class WorkerTask {
    constructor(name: string);
    name: string;
  }

  export class IdentityToUnicodeMap {
    firstChar: number;
  }

  export const PDFImage: {
    createMask(request: {
      image: PdfStream;
    }): Promise<{ isSingleOpaquePixel?: boolean; data?: Uint8Array }>;
    buildImage(request: object): Promise<{
      createImageData(
        forceRgba: true,
        offscreen: false,
      ): Promise<{ width: number; height: number; data: Uint8ClampedArray }>;
    }>;
  };

  export const Pattern: {
    parseShading(...request: unknown[]): { colorStops?: [place: number, colour: string][] };
  };

  export const DecodeStream: {
    prototype: {
      asyncGetBytesFromDecompressionStream: (
        this: { stream: { reset(): void; getBytes(): Uint8Array } },
        format: string,
      ) => Promise<{ decompressed: Uint8Array | null; compressed: Uint8Array }>;
    };
  };

  export class Lexer {
    stream: { pos: number };
    currentChar: number;
    /** Set while it reads a page's operators. */
    knownCommands: object | null;
    nextChar(): number;
    getNumber(): number;
    getHexString: (this: Lexer) => string | GlyphRow;
  }

  export const OPS: (typeof import('pdfjs-dist'))['OPS'];
  export const DrawOPS: Record<
    'moveTo' | 'lineTo' | 'curveTo' | 'quadraticCurveTo' | 'closePath',
    number
  >;
  export const RenderingIntentFlag: Record<'DISPLAY' | 'OPLIST', number>;

  /** Replaces pdf.js's printing of warnings. */
  export function onWarning(listener: (warning: unknown) => void): void;
}
