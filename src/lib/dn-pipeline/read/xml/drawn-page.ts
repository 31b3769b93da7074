// The words and the picture of a page that is drawn from XML. Both come from one list of placed words.
import { createCanvas, GlobalFonts } from "@napi-rs/canvas";
import type { PageReading, Word } from "../../model/page-reading";
import { rasterOfCanvas, standardFontPath } from "../files/pdf";
import type { Raster } from "../picture/raster";
import { ROWS_ON_A4, type DrawnCell, type DrawnRow } from "./page-rows";

interface PlacedWord extends Word {
  font: string;
}

const WIDTH_POINTS = 595;
const MARGIN_POINTS = 37;
const ROW_POINTS = 12;
const FONT_POINTS = 8;
const TITLE_POINTS = 16;
const PIXELS_PER_POINT = 2.5;
const MAX_HEIGHT_PIXELS = 16_000;

GlobalFonts.registerFromPath(standardFontPath("LiberationSans-Regular.ttf"), "Drawn");
GlobalFonts.registerFromPath(standardFontPath("LiberationSans-Bold.ttf"), "DrawnBold");
const ruler = createCanvas(1, 1).getContext("2d");

const heightOf = (rows: DrawnRow[]): number =>
  Math.max(ROWS_ON_A4, rows.length) * ROW_POINTS + 2 * MARGIN_POINTS;
const topOf = (row: number): number => MARGIN_POINTS + row * ROW_POINTS;

/** Text that is wider than its column is narrowed to fit, so it never lies over a figure. */
function placeCell(cell: DrawnCell, y: number, style: DrawnRow["style"]): PlacedWord[] {
  const height = style === "title" ? TITLE_POINTS : FONT_POINTS;
  const font = `${height}px ${style ? "DrawnBold" : "Drawn"}`;
  if (ruler.font !== font) ruler.font = font;
  const texts = cell.text.split(" ").filter(Boolean);
  const widths = texts.map((text) => ruler.measureText(text).width);
  const space = 0.3 * height;
  const natural = widths.reduce((total, width) => total + width + space, -space);
  const scale = Math.min(1, cell.width / natural);
  const round = (points: number): number => Math.round(points * 10) / 10;
  let x = cell.isRightAligned ? cell.x + cell.width - natural * scale : cell.x;
  return texts.map((text, at) => {
    const box = { x: round(x), y, width: round(widths[at]! * scale), height };
    x += (widths[at]! + space) * scale;
    return { text, box, confidence: 1, font };
  });
}

const placeWords = (rows: DrawnRow[]): PlacedWord[] =>
  rows.flatMap(({ cells, style }, row) =>
    cells.flatMap((cell) => placeCell(cell, topOf(row) - (style === "title" ? FONT_POINTS : 0), style)),
  );

export function readDrawnPage(rows: DrawnRow[]): PageReading {
  const words = placeWords(rows).map(({ text, box, confidence }) => ({ text, box, confidence }));
  return {
    source: "text_layer",
    width: WIDTH_POINTS,
    height: heightOf(rows),
    words,
    penMarks: [],
    unread: [],
  };
}

export function rasteriseDrawnPage(rows: DrawnRow[]): Promise<Raster> {
  const scale = Math.min(PIXELS_PER_POINT, MAX_HEIGHT_PIXELS / heightOf(rows));
  const canvas = createCanvas(Math.ceil(WIDTH_POINTS * scale), Math.ceil(heightOf(rows) * scale));
  const pen = canvas.getContext("2d");
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(scale, scale);
  pen.fillStyle = "#e4e4e4";
  for (const [row, { style }] of rows.entries())
    if (style === "heading")
      pen.fillRect(MARGIN_POINTS, topOf(row) - 2, WIDTH_POINTS - 2 * MARGIN_POINTS, ROW_POINTS);
  pen.fillStyle = "black";
  for (const { text, box, font } of placeWords(rows)) {
    pen.font = font;
    pen.fillText(text, box.x, box.y + 0.8 * box.height, box.width);
  }
  return rasterOfCanvas(canvas);
}
