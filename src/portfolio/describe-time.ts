/** "2026-03-02 14:05 UTC": the same for every reader, wherever they are. */
export function describeTime(iso: string): string {
  return `${iso.slice(0, 10)} ${iso.slice(11, 16)} UTC`;
}
