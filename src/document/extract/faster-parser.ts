import { brotliDecompressSync, inflateSync } from 'node:zlib';
import { Cmd, DecodeStream, Lexer } from 'pdfjs-core';

const LARGEST_STREAM = 512 * 1024 * 1024;
const [SPACE, LINE_FEED, CAPITAL_T, SMALL_D, SMALL_J, END_OF_HEX] = Buffer.from(' \nTdj>');
const HEX_DIGITS = Int8Array.from({ length: 256 }, (_, code) =>
  '0123456789abcdef'.indexOf(String.fromCharCode(code).toLowerCase()),
);

/** Replaces the parts of pdf.js that cost a long contract the most time. Each gives the same result. */
export function speedUpParser(): void {
  inflateWithZlib();
  shortenGlyphOperators();
  shortenHexStrings();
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

/** A browser's PDF has a `Td` and a `Tj` for each glyph, and pdf.js looks each up letter by letter. */
function shortenGlyphOperators(): void {
  const [move, show] = [Cmd.get('Td'), Cmd.get('Tj')];
  const readToken = Lexer.prototype.getObj;
  Lexer.prototype.getObj = function () {
    if (this.currentChar === SPACE || this.currentChar === LINE_FEED) this.nextChar();
    const second = this.currentChar === CAPITAL_T && this.knownCommands && this.peekChar();
    if (second !== SMALL_D && second !== SMALL_J) return readToken.call(this);
    this.nextChar();
    this.nextChar();
    return second === SMALL_D ? move : show;
  };
}

/** It has a string for each glyph too, for which pdf.js fills and joins an array. */
function shortenHexStrings(): void {
  Lexer.prototype.getHexString = function () {
    let text = '';
    let high = -1;
    for (let code = this.currentChar; code >= 0 && code !== END_OF_HEX; code = this.nextChar()) {
      const digit = HEX_DIGITS[code] ?? -1;
      if (digit < 0) continue;
      if (high >= 0) text += String.fromCharCode(16 * high + digit);
      high = high < 0 ? digit : -1;
    }
    this.nextChar();
    return high < 0 ? text : text + String.fromCharCode(16 * high);
  };
}
