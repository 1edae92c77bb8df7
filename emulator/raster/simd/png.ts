// Each row of a PNG is a byte that names its filter, and then `rowLength` bytes of samples.

function paeth(left: i32, up: i32, upLeft: i32): i32 {
  const fromLeft = abs(up - upLeft);
  const fromUp = abs(left - upLeft);
  const fromUpLeft = abs(left + up - 2 * upLeft);
  return select(left, select(up, upLeft, fromUp <= fromUpLeft), fromLeft <= min(fromUp, fromUpLeft));
}

function unfilterRow(filter: i32, line: i32, rowLength: i32, back: i32, hasAbove: bool): void {
  const above = rowLength + 1;
  for (let at = line; at < line + rowLength; at++) {
    const hasLeft = at - line >= back;
    const left = hasLeft ? i32(load<u8>(at - back)) : 0;
    const up = hasAbove ? i32(load<u8>(at - above)) : 0;
    let guess = filter === 1 ? left : filter === 2 ? up : (left + up) >> 1;
    if (filter === 4) guess = paeth(left, up, hasLeft && hasAbove ? i32(load<u8>(at - above - back)) : 0);
    store<u8>(at, i32(load<u8>(at)) + guess);
  }
}

export function unfilter(row: i32, rows: i32, rowLength: i32, back: i32): i32 {
  for (let done = 0; done < rows; done++, row += 1 + rowLength) {
    const filter = i32(load<u8>(row));
    if (filter > 4) return filter;
    if (filter > 0) unfilterRow(filter, row + 1, rowLength, back, done > 0);
  }
  return 0;
}

function readIndexedRow(line: i32, columns: i32, depth: i32, to: i32, across: i32, colors: i32): void {
  const most = (1 << depth) - 1;
  for (let bit = 0, end = columns * depth; bit < end; bit += depth, to += across) {
    const index = (i32(load<u8>(line + (bit >> 3))) >> (8 - depth - (bit & 7))) & most;
    store<i32>(to, load<i32>(colors + 4 * index));
  }
}

export function readIndexedRows(
  row: i32,
  rows: i32,
  rowLength: i32,
  columns: i32,
  to: i32,
  across: i32,
  down: i32,
  depth: i32,
  colors: i32,
): void {
  for (; rows > 0; rows--, row += 1 + rowLength, to += 4 * down) {
    readIndexedRow(row + 1, columns, depth, to, 4 * across, colors);
  }
}

function sampleAt(at: i32, size: i32): i32 {
  return size === 1 ? i32(load<u8>(at)) : (i32(load<u8>(at)) << 8) | i32(load<u8>(at, 1));
}

function toByte(sample: i32, size: i32): i32 {
  return size === 1 ? sample : (sample + 128) / 257;
}

function readTrueRow(from: i32, columns: i32, size: i32, channels: i32, to: i32, across: i32, key: i32): void {
  const next = channels < 3 ? 0 : size;
  for (; columns > 0; columns--, from += channels * size, to += across) {
    const red = inline.always(sampleAt(from, size));
    const green = inline.always(sampleAt(from + next, size));
    const blue = inline.always(sampleAt(from + 2 * next, size));
    let alpha = 255;
    if (channels % 2 === 0) {
      const sample = inline.always(sampleAt(from + (channels - 1) * size, size));
      alpha = toByte(sample, size);
      // A 16-bit alpha that is only nearly clear or nearly opaque must stay in between.
      if (size === 2 && sample !== 0 && sample !== 0xffff) alpha = min(max(alpha, 1), 254);
    } else if (red === load<i32>(key) && green === load<i32>(key, 4) && blue === load<i32>(key, 8)) alpha = 0;
    store<i32>(to, (alpha << 24) | (toByte(red, size) << 16) | (toByte(green, size) << 8) | toByte(blue, size));
  }
}

export function readTrueRows(
  row: i32,
  rows: i32,
  rowLength: i32,
  columns: i32,
  to: i32,
  across: i32,
  down: i32,
  depth: i32,
  channels: i32,
  key: i32,
): void {
  for (; rows > 0; rows--, row += 1 + rowLength, to += 4 * down) {
    readTrueRow(row + 1, columns, depth >> 3, channels, to, 4 * across, key);
  }
}
