import type { Place } from "@/lib/dn-pipeline/review/sheets";
import { picturePath } from "../../paths";
import { useNote } from "../state/context";
import { percent } from "./sheet-picture";
import classes from "./viewer.module.css";

/** How wide the whole page would be, at the snippet's enlargement. */
const PAGE_WIDTH_PX = 1100;
const MAX_HEIGHT_PX = 90;
const MARGIN = { x: 0.07, y: 0.009 };

/** A place on the page, enlarged beside its field, so that the eye need not travel. */
export function Snippet({ place }: { place: Place }) {
  const sheet = useNote().view.sheets.find(({ id }) => id === place.pageId);
  if (!sheet) return null;
  const [left, top] = [Math.max(0, place.x - MARGIN.x), Math.max(0, place.y - MARGIN.y)];
  const width = Math.min(1, place.x + place.width + MARGIN.x) - left;
  const height = Math.min(1, place.y + place.height + MARGIN.y) - top;
  const aspectRatio = (width / height) * sheet.aspect;
  return (
    <div
      className={classes.snippet}
      style={{ aspectRatio, width: Math.min(width * PAGE_WIDTH_PX, MAX_HEIGHT_PX * aspectRatio) }}
    >
      <img
        src={picturePath(sheet)}
        alt="This place on the page"
        style={{ width: percent(1 / width), left: percent(-left / width), top: percent(-top / height) }}
      />
    </div>
  );
}
