// Paints a result as a picture to share. `src/ui/share_picture.rs` describes it.

/** @typedef {{ text: string, fill: string, ink: string }} Tile */
/**
 * @typedef {object} Result
 * @property {string} title
 * @property {string} line
 * @property {string} link
 * @property {Tile} emblem
 * @property {boolean} isMedal
 * @property {number} columns
 * @property {Tile[]} tiles
 * @property {[page: string, text: string, board: string]} colours
 */

const [WIDTH, MARGIN, EMBLEM] = [1080, 80, 170];

/**
 * @param {Result} result
 * @returns {Promise<File | undefined>} Nothing if the browser can't paint it.
 */
export async function paintResult({ title, line, link, emblem, isMedal, columns, tiles, colours: [page, ink, board] }) {
  const rows = tiles.length / columns;
  const gap = (WIDTH - 2 * MARGIN) / 10 / Math.max(columns, rows, 4);
  const side = (WIDTH - 2 * MARGIN - gap) / Math.max(columns, rows) - gap;
  const [width, height] = [columns, rows].map(count => count * (side + gap) + gap);
  const [left, top] = [(WIDTH - width) / 2, 2 * MARGIN + EMBLEM - 30];
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: top + height + 2 * MARGIN });
  const pen = canvas.getContext("2d");
  if (!pen?.roundRect) return undefined;

  /** @type {(colour: string, x: number, y: number, width: number, height: number, radius: number) => void} */
  const box = (colour, ...shape) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.roundRect(...shape);
    pen.fill();
  };
  /** @type {(text: string, font: string, colour: string, align: CanvasTextAlign, x: number, y: number, room: number) => void} */
  const write = (text, font, colour, align, ...place) => {
    Object.assign(pen, { font: `${font} system-ui, sans-serif`, fillStyle: colour, textAlign: align, textBaseline: "middle" });
    pen.fillText(text, ...place);
  };
  /** @type {(tile: Tile, x: number, y: number, side: number, radius: number) => void} */
  const paintTile = ({ text, fill, ink }, x, y, side, radius) => {
    box(fill, x, y, side, side, radius);
    const size = side / Math.max(text.length * 0.8, 2);
    write(text, `800 ${size}px`, ink, "center", x + side / 2, y + side * 0.53, side * 0.9);
  };

  box(page, 0, 0, WIDTH, canvas.height, 0);
  paintTile(emblem, MARGIN, MARGIN, EMBLEM, isMedal ? EMBLEM / 2 : 16);
  const [beside, room] = [MARGIN + EMBLEM + 40, WIDTH - 2 * MARGIN - EMBLEM - 40];
  write(title, "800 72px", ink, "left", beside, MARGIN + 52, room);
  write(line, "400 42px", ink, "left", beside, MARGIN + 132, room);
  box(board, left, top, width, height, gap * 1.5);
  tiles.forEach((tile, index) => {
    const [x, y] = [index % columns, Math.floor(index / columns)].map(place => gap + place * (side + gap));
    paintTile(tile, left + x, top + y, side, side * 0.085);
  });
  write(link.replace(/^https?:\/\/|\/$/g, ""), "600 40px", ink, "center", WIDTH / 2, top + height + MARGIN, WIDTH - 2 * MARGIN);

  /** @type {Blob | null} */
  const png = await new Promise(resolve => canvas.toBlob(resolve));
  return png ? new File([png], "2048.png", { type: png.type }) : undefined;
}
