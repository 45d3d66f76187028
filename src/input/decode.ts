import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** Those that docs/command-line.md promises. Among more, a lone "£" is often taken for another. */
const includeEncodings = ['ascii', 'utf-8', 'utf-16', 'utf-16le', 'utf-16be', 'windows-1252'];

/** Text as editors on any system save it, with no byte order mark and with LF line ends. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 });
  return iconv
    .decode(bytes, encoding ?? 'utf-8')
    .replace(/^\uFEFF+/, '')
    .replace(/\r+\n?/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)));
}
