import type { ReactNode } from "react";
import type { PageRegion } from "@/lib/queries";
import { picturePath } from "../../paths";
import { useDocument } from "../state/context";
import { percent } from "./page-canvas";
import classes from "./viewer.module.css";

/** How wide the whole page would be, at the snippet's enlargement. */
const PAGE_WIDTH_PX = 1300;
const MAX_HEIGHT_PX = 90;
/** A wider region gets no snippet, since it would come out smaller than it is on the page. */
const MAX_SHARE_OF_WIDTH = 0.55;
const MARGIN = { x: 0.06, y: 0.009 };

/** An enlarged crop of a region of the page, shown beside its field. */
export function Snippet({ region }: { region: PageRegion }): ReactNode {
  const pageImage = useDocument().view.pageImages.find(({ id }) => id === region.pageId);
  if (!pageImage || region.width > MAX_SHARE_OF_WIDTH) return null;
  const [left, top] = [Math.max(0, region.x - MARGIN.x), Math.max(0, region.y - MARGIN.y)];
  const width = Math.min(1, region.x + region.width + MARGIN.x) - left;
  const height = Math.min(1, region.y + region.height + MARGIN.y) - top;
  const aspectRatio = (width / height) * pageImage.aspect;
  return (
    <div
      className={classes.snippet}
      style={{ aspectRatio, width: Math.min(width * PAGE_WIDTH_PX, MAX_HEIGHT_PX * aspectRatio) }}
    >
      <img
        src={picturePath(pageImage)}
        alt="This place on the page"
        style={{ width: percent(1 / width), translate: `${percent(-left)} ${percent(-top)}` }}
      />
    </div>
  );
}
