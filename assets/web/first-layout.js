// Where the game will draw its board, so that the first stage can draw it there too.
// These are the measures of `src/ui/screens/play.rs`, and `first-stage.test.js` compares the two.

/** @typedef {{ left: number, top: number, width: number, height: number }} Box */
/**
 * @typedef {object} Layout In points, which `scale` turns into CSS pixels.
 * @property {number} scale
 * @property {number} cell
 * @property {number} gap
 * @property {Box} board
 * @property {Box} header
 * @property {Box} footer
 * @property {Box[]} panels
 */

const [HEADER, FOOTER, LEFT_PANEL, RIGHT_PANEL] = [50, 44, 264, 296];

/** @type {(left: number, top: number, width: number, height: number) => Box} */
const box = (left, top, width, height) => ({ left, top, width, height });

/**
 * @param {{ width: number, height: number }} size Of the canvas, in CSS pixels.
 * @param {{ columns: number, rows: number, zoom: number, hasPanels: boolean }} game
 * @returns {Layout}
 */
export function layOut(size, { columns, rows, zoom, hasPanels }) {
  const inSteps = (/** @type {number} */ factor) => Math.max(Math.floor(factor * 20) / 20, 1);
  const roomy = inSteps(Math.min(size.width / 1440, size.height / 900));
  const scale = Math.min(zoom * roomy, inSteps(Math.min(size.width, size.height) / 310));
  const [width, height, pixels] = [size.width / scale, size.height / scale, devicePixelRatio * scale];

  /** @type {(across: number, down: number) => { cell: number, gap: number, width: number, height: number }} */
  const fit = (across, down) => {
    const snap = (/** @type {number} */ points) => Math.max(Math.floor(points * pixels), 1) / pixels;
    const longest = Math.min(Math.max(columns, rows), 4);
    const share = (0.025 * longest) / (1 - 0.025 * (longest + 1));
    const gap = snap(share * Math.min(across / (columns + (columns + 1) * share), down / (rows + (rows + 1) * share)));
    const cell = snap(Math.min((across - gap) / columns, (down - gap) / rows) - gap);
    return { cell, gap, width: columns * (cell + gap) + gap, height: rows * (cell + gap) + gap };
  };

  /** @type {(room: Box, panels?: Box[]) => Layout} */
  const stack = (room, panels = []) => {
    const above = HEADER + Math.min(room.height * 0.024, 18);
    const board = fit(room.width, room.height - above - FOOTER);
    // A half rounds up, even where the division has left it a little short.
    const top = Math.round(room.top + (room.height - above - board.height - FOOTER) / 2 + 0.001);
    const [middle, column] = [room.left + room.width / 2, Math.max(board.width, Math.min(room.width, 400))];
    return {
      scale, panels, cell: board.cell, gap: board.gap,
      header: box(middle - column / 2, top, column, HEADER),
      board: box(middle - board.width / 2, top + above, board.width, board.height),
      footer: box(middle - column / 2, top + above + board.height, column, FOOTER),
    };
  };

  if (width >= 960 && height >= 520 && width > height) {
    if (!hasPanels) return stack(box(70, 18, width - 140, height - 36));
    const panels = [box(0, 0, LEFT_PANEL, height), box(width - RIGHT_PANEL, 0, RIGHT_PANEL, height)];
    return stack(box(LEFT_PANEL + 28, 24, width - LEFT_PANEL - RIGHT_PANEL - 56, height - 32), panels);
  }
  if (width > height * 1.25 && width >= 480) {
    const gutter = Math.min((width - 24) * 0.03, 28);
    const column = Math.min(Math.max(width - height - gutter, 240), 340);
    const board = fit(width - 24 - column - gutter, height - 24);
    const left = (width - board.width - gutter - column) / 2;
    return {
      scale, panels: [], cell: board.cell, gap: board.gap,
      board: box(left, (height - board.height) / 2, board.width, board.height),
      header: box(left + board.width + gutter, 12, column, HEADER),
      footer: box(left + board.width + gutter, 12 + HEADER, column, FOOTER),
    };
  }
  const padding = height < 600 ? 8 : 14;
  return stack(box(12, padding, width - 24, height - 2 * padding - 58));
}
