// Reads the tables of an SQLite file, as https://sqlite.org/fileformat2.html lays them out.
// SQLite itself is not in Node 20, and it writes beside a database even to read it. This takes no lock:
// if a writer moves a page meanwhile, a row is missed or an error is thrown.
import fs from 'node:fs';
import { unlessMissing } from '../../common/errors.ts';
import { readBytes } from '../../system/lines.ts';

/** Text and whole numbers. Any other value is undefined. */
type Row = Record<string, string | number | undefined>;

export interface Table {
  /** Reads no further into a row than these columns, so a large value after them costs nothing. */
  scan: (columns: string[]) => Iterable<{ rowid: number; row: Row }>;
  get: (rowid: number, columns: string[]) => Row | undefined;
}

const MAGIC = 'SQLite format 3\0';
const [FILE_HEADER, LOG_HEADER, FRAME_HEADER] = [100, 32, 24];
const [BRANCH, LEAF] = [5, 13];
const MAX_DEPTH = 20;
/** By the type of a value, below the types of blobs and text. */
const SIZES = [0, 1, 2, 3, 4, 6, 8, 8, 0, 0, 0, 0];
const SCHEMA = ['type', 'name', 'tbl_name', 'rootpage', 'sql'];

const damaged = () => Object.assign(new Error('damaged database'), { code: 'SQLITE_CORRUPT' });

/** The files stay open until the process ends. */
export function openTables(file: string): (name: string) => Table {
  const pages = pagesOf(file);
  const schema = [...tableAt(pages, 1, SCHEMA).scan(SCHEMA)].map(({ row }) => row);
  return (name) => {
    const { rootpage, sql } = schema.find((row) => row.type === 'table' && row.name === name) ?? {};
    if (typeof rootpage !== 'number' || typeof sql !== 'string') throw damaged();
    return tableAt(pages, rootpage, columnsIn(sql));
  };
}

/** Constraints come after the columns, so to take them for more columns does no harm. */
function columnsIn(createTable: string): string[] {
  const list = createTable.slice(createTable.indexOf('(') + 1).replace(/'[^']*'|\([^()]*\)/g, '');
  return list.split(',').map((definition) => /\w+/.exec(definition)?.[0] ?? '');
}

interface Pages {
  read: (page: number) => Buffer;
  /** The bytes of a page that hold data. */
  usable: number;
}

function pagesOf(file: string): Pages {
  const fd = fs.openSync(file, 'r');
  const header = readBytes(fd, 0, FILE_HEADER);
  if (header.length < FILE_HEADER || header.toString('latin1', 0, MAGIC.length) !== MAGIC) throw damaged();
  const size = header.readUInt16BE(16) === 1 ? 65_536 : header.readUInt16BE(16);
  const logged = loggedPages(`${file}-wal`, size);
  return {
    usable: size - header.readUInt8(20),
    read(page) {
      const bytes = page > 0 ? (logged(page) ?? readBytes(fd, (page - 1) * size, page * size)) : undefined;
      if (bytes?.length !== size) throw damaged();
      return bytes;
    },
  };
}

/** The newest changes are only in the write-ahead log. A frame there counts once a commit follows it. */
function loggedPages(log: string, size: number): (page: number) => Buffer | undefined {
  const fd = unlessMissing(() => fs.openSync(log, 'r'));
  if (fd === undefined) return () => undefined;
  const salt = readBytes(fd, 16, 24);
  const isCurrent = (frame: Buffer) => frame.length >= FRAME_HEADER && salt.equals(frame.subarray(8, 16));
  const committed = new Map<number, number>();
  const pending: [number, number][] = [];
  const [step, end] = [FRAME_HEADER + size, fs.fstatSync(fd).size];
  for (let offset = LOG_HEADER; offset + step <= end; offset += step) {
    const frame = readBytes(fd, offset, offset + FRAME_HEADER);
    if (!isCurrent(frame)) break;
    pending.push([frame.readUInt32BE(0), offset]);
    if (frame.readUInt32BE(4) > 0) for (const [page, at] of pending.splice(0)) committed.set(page, at);
  }
  return (page) => {
    const offset = committed.get(page);
    const frame = offset === undefined ? undefined : readBytes(fd, offset, offset + step);
    // A log that has begun again was first copied into the database.
    return frame && isCurrent(frame) ? frame.subarray(FRAME_HEADER) : undefined;
  };
}

/** A table is a tree of pages, whose leaves hold the rows in the order of their ids. */
function tableAt(pages: Pages, root: number, names: string[]): Table {
  function nodeAt(page: number, depth: number) {
    const bytes = pages.read(page);
    const start = page === 1 ? FILE_HEADER : 0;
    const isLeaf = bytes[start] === LEAF;
    if ((!isLeaf && bytes[start] !== BRANCH) || depth > MAX_DEPTH) throw damaged();
    const count = bytes.readUInt16BE(start + 3);
    const cell = (index: number) => bytes.readUInt16BE(start + (isLeaf ? 8 : 12) + 2 * index);
    return {
      isLeaf,
      count,
      /** In a branch, the highest id under that child. */
      rowid: (index: number) => varint(bytes, isLeaf ? varint(bytes, cell(index)).end : cell(index) + 4).value,
      child: (index: number) => bytes.readUInt32BE(index < count ? cell(index) : start + 8),
      row: (index: number, columns: string[]) => rowIn(recordAt(pages, bytes, cell(index)), names, columns),
    };
  }

  function* scan(columns: string[], page = root, depth = 0): ReturnType<Table['scan']> {
    const { isLeaf, count, rowid, child, row } = nodeAt(page, depth);
    if (isLeaf) for (let index = 0; index < count; index++) yield { rowid: rowid(index), row: row(index, columns) };
    else for (let index = 0; index <= count; index++) yield* scan(columns, child(index), depth + 1);
  }

  function get(wanted: number, columns: string[], page = root, depth = 0): Row | undefined {
    const { isLeaf, count, rowid, child, row } = nodeAt(page, depth);
    let [low, high] = [0, count];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (rowid(middle) < wanted) low = middle + 1;
      else high = middle;
    }
    if (!isLeaf) return get(wanted, columns, child(low), depth + 1);
    return low < count && rowid(low) === wanted ? row(low, columns) : undefined;
  }

  return { scan, get };
}

/** Returns the function that gives at least a record's first so many bytes. A long one goes on in a chain of pages. */
function recordAt({ read, usable }: Pages, leaf: Buffer, cell: number): (length: number) => Buffer {
  const { value: size, end } = varint(leaf, cell);
  const start = varint(leaf, end).end;
  const [most, least] = [usable - 35, Math.floor(((usable - 12) * 32) / 255) - 23];
  const even = least + ((size - least) % (usable - 4));
  const local = size <= most ? size : even <= most ? even : least;
  return (length) => {
    if (length > size) throw damaged();
    if (length <= local) return leaf.subarray(start, start + local);
    const record = Buffer.allocUnsafe(length);
    let next = leaf.readUInt32BE(start + local);
    for (let filled = leaf.copy(record, 0, start, start + local); filled < length; ) {
      const page = read(next);
      filled += page.copy(record, filled, 4, usable);
      next = page.readUInt32BE(0);
    }
    return record;
  };
}

/** A record is the length of its header, then each value's type, then the values. */
function rowIn(first: (length: number) => Buffer, names: string[], columns: string[]): Row {
  const length = varint(first(1), 0);
  const header = first(length.value);
  const row: Row = {};
  for (let [index, at, from] = [0, length.end, length.value]; at < length.value; index++) {
    const { value: type, end } = varint(header, at);
    const to = from + (SIZES[type] ?? Math.floor((type - 12) / 2));
    const name = names[index] ?? '';
    if (columns.includes(name)) row[name] = valueIn(first(to).subarray(from, to), type);
    [at, from] = [end, to];
  }
  return row;
}

function valueIn(bytes: Buffer, type: number): Row[string] {
  if (type >= 13 && type % 2 === 1) return bytes.toString();
  if (type === 8 || type === 9) return type - 8;
  if (type === 6) return Number(bytes.readBigInt64BE());
  return type >= 1 && type <= 5 ? bytes.readIntBE(0, bytes.length) : undefined;
}

/** Seven bits a byte while the high bit is set, and all eight of a ninth. */
function varint(bytes: Buffer, start: number): { value: number; end: number } {
  for (let [at, value] = [start, 0]; ; at++) {
    const byte = bytes[at];
    if (byte === undefined) throw damaged();
    if (at === start + 8) return { value: value * 256 + byte, end: at + 1 };
    value = value * 128 + (byte & 0x7f);
    if (byte < 0x80) return { value, end: at + 1 };
  }
}
