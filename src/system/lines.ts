import fs from 'node:fs';

export function readBytes(fd: number, from: number, to: number): Buffer {
  const bytes = Buffer.allocUnsafe(Math.max(0, to - from));
  return bytes.subarray(0, fs.readSync(fd, bytes, 0, bytes.length, from));
}

/** The finished lines of a growing file from an offset on, and the offset after the last of them. */
export function linesFrom(fd: number, offset: number): { lines: string[]; offset: number } {
  const bytes = readBytes(fd, offset, fs.fstatSync(fd).size);
  const end = bytes.lastIndexOf('\n') + 1;
  return { lines: bytes.toString('utf8', 0, end).split('\n').filter(Boolean), offset: offset + end };
}
