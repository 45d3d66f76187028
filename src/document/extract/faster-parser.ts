import { brotliDecompressSync, inflateSync } from 'node:zlib';
import { DecodeStream, Lexer, type GlyphRow } from 'pdfjs-core';

const LARGEST_STREAM = 512 * 1024 * 1024;
const [ZERO, NINE, END_OF_HEX] = [0x30, 0x39, 0x3e];
const [SHOW, MOVE] = [Buffer.from(' Tj\n'), Buffer.from(' 0 Td <')];
const HEX_DIGITS = Int8Array.from({ length: 256 }, (_, code) =>
  '0123456789abcdef'.indexOf(String.fromCharCode(code).toLowerCase()),
);

/** Replaces the parts of pdf.js that cost a long contract the most time. Each gives the same result. */
export function speedUpParser(): void {
  inflateWithZlib();
  joinGlyphOperators();
}

/** pdf.js inflates through web streams, which cost Node several times what zlib itself does. */
function inflateWithZlib(): void {
  DecodeStream.prototype.asyncGetBytesFromDecompressionStream = function (format) {
    this.stream.reset();
    const compressed = this.stream.getBytes();
    const decompress = format === 'deflate' ? inflateSync : brotliDecompressSync;
    try {
      const bytes = decompress(compressed, { maxOutputLength: LARGEST_STREAM });
      return Promise.resolve({ decompressed: new Uint8Array(bytes), compressed });
    } catch {
      return Promise.resolve({ decompressed: null, compressed });
    }
  };
}

/**
 * A browser's PDF has a `Td` and a `Tj` for each glyph. A row of them becomes one `Tj`, whose operand
 * is a `GlyphRow`.
 */
function joinGlyphOperators(): void {
  Lexer.prototype.getHexString = function () {
    const first = readHex(this);
    if (!this.knownCommands) return first;
    const row: GlyphRow = [first];
    // The last `Tj` is left for pdf.js to read.
    let end = placeOf(this);
    const isShown = skip(this, SHOW);
    while (isShown && isDigit(this.currentChar)) {
      const move = this.getNumber();
      if (!skip(this, MOVE) || !isDigit(this.currentChar)) break;
      const text = readHex(this);
      const after = placeOf(this);
      if (!skip(this, SHOW)) break;
      row.push({ move }, text);
      end = after;
    }
    [this.stream.pos, this.currentChar] = end;
    return row.length > 1 ? row : first;
  };
}

function placeOf({ stream, currentChar }: Lexer): [number, number] {
  return [stream.pos, currentChar];
}

function isDigit(code: number): boolean {
  return code >= ZERO && code <= NINE;
}

/** Reads on for as long as the stream has these bytes, and returns whether it has them all. */
function skip(lexer: Lexer, bytes: Buffer): boolean {
  for (let at = 0; at < bytes.length; at++, lexer.nextChar()) {
    if (lexer.currentChar !== bytes[at]) return false;
  }
  return true;
}

/** For each such string, pdf.js would fill and join an array. */
function readHex(lexer: Lexer): string {
  let text = '';
  let high = -1;
  for (let code = lexer.currentChar; code >= 0 && code !== END_OF_HEX; code = lexer.nextChar()) {
    const digit = HEX_DIGITS[code] ?? -1;
    if (digit < 0) continue;
    if (high >= 0) text += String.fromCharCode(16 * high + digit);
    high = high < 0 ? digit : -1;
  }
  lexer.nextChar();
  return high < 0 ? text : text + String.fromCharCode(16 * high);
}
