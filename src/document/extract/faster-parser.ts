import { brotliDecompressSync, inflateSync } from 'node:zlib';
import { DecodeStream, Lexer } from 'pdfjs-core';

const LARGEST_STREAM = 512 * 1024 * 1024;
const END_OF_HEX = '>'.charCodeAt(0);
const HEX_DIGITS = Array.from({ length: 256 }, (_, code) =>
  parseInt(String.fromCharCode(code), 16),
);

/** Replaces the two parts of pdf.js that cost a long contract the most time under Node. */
export function speedUpParser(): void {
  // It inflates through web streams, which cost several times what zlib itself does.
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

  // It fills and joins an array for each string, and a browser's PDF has a string for each glyph.
  Lexer.prototype.getHexString = function () {
    let text = '';
    let high = -1;
    for (let code = this.currentChar; code >= 0 && code !== END_OF_HEX; code = this.nextChar()) {
      const digit = HEX_DIGITS[code] ?? NaN;
      if (Number.isNaN(digit)) continue;
      if (high >= 0) text += String.fromCharCode(16 * high + digit);
      high = high < 0 ? digit : -1;
    }
    this.nextChar();
    return high < 0 ? text : text + String.fromCharCode(16 * high);
  };
}
