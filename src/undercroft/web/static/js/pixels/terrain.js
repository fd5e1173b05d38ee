// The ground of a frame's map, and which of its tiles have to be painted again.

/** The map's rows without creatures, and with floor wherever `items` match. */
export function terrainOf(frame, items) {
  const rows = [...frame.map];
  const [x, y] = frame.you;
  for (const each of [...frame.others, { x, y, ground: frame.ground }]) {
    const row = rows[each.y];
    if (!row || each.x >= row.length) continue;
    rows[each.y] = row.slice(0, each.x) + (each.ground?.[0] ?? ".") + row.slice(each.x + 1);
  }
  return rows.map((row) => row.replace(items, "."));
}

/** Each tile that differs, and its neighbours, whose edges depend on it. */
export function changedTiles(before, after) {
  const width = after[0].length;
  const tiles = new Set();
  after.forEach((row, y) => {
    if (row === before[y]) return;
    for (let x = 0; x < width; x++) {
      if (row[x] === (before[y]?.[x] ?? " ")) continue;
      for (const offset of [0, -1, 1, -width, width]) tiles.add(y * width + x + offset);
    }
  });
  return [...tiles]
    .filter((tile) => tile >= 0 && tile < width * after.length)
    .map((tile) => [tile % width, Math.floor(tile / width)]);
}
