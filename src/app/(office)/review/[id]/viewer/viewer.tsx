import { Text, UnstyledButton } from "@mantine/core";
import { IconArrowAutofitWidth, IconZoomIn, IconZoomOut } from "@tabler/icons-react";
import { memo, useEffect, useRef, type ReactNode, type RefObject } from "react";
import { TransformComponent, TransformWrapper, type ReactZoomPanPinchRef } from "react-zoom-pan-pinch";
import type { PageImage, PageRegion } from "@/lib/queries";
import { picturePath } from "../../paths";
import { useObservable } from "../state/observable";
import { IconButton } from "../icon-button";
import { PageCanvas } from "./page-canvas";
import classes from "./viewer.module.css";
import { useActiveField } from "./active-field";

const EDGE_PX = 24;
const PAN_MS = 120;
const FILL = { width: "100%", height: "100%" };

/** How far to pan along one axis: 0 if the range is visible in the frame, or else enough to centre it. */
function shift(start: number, end: number, frameStart: number, frameEnd: number): number {
  if (start >= frameStart + EDGE_PX && end <= frameEnd - EDGE_PX) return 0;
  return (frameStart + frameEnd - start - end) / 2;
}

const ZoomTools = memo(function ZoomTools({
  zoom,
}: {
  zoom: RefObject<ReactZoomPanPinchRef | null>;
}): ReactNode {
  return (
    <>
      <IconButton label="Zoom out" onClick={() => zoom.current?.zoomOut(0.4, PAN_MS)}>
        <IconZoomOut size={16} />
      </IconButton>
      <IconButton label="Zoom in" onClick={() => zoom.current?.zoomIn(0.4, PAN_MS)}>
        <IconZoomIn size={16} />
      </IconButton>
      <IconButton label="Fit the width" onClick={() => zoom.current?.resetTransform(PAN_MS)}>
        <IconArrowAutofitWidth size={16} />
      </IconButton>
    </>
  );
});

interface Props {
  name: string;
  caption: ReactNode;
  pageImages: PageImage[];
  doubts?: PageRegion[];
  children?: ReactNode;
}

/** The wheel and a drag move the pages. With Ctrl the wheel zooms, as does a pinch. */
export function Viewer({ name, caption, pageImages, doubts = [], children }: Props): ReactNode {
  const { region } = useObservable(useActiveField());
  const stage = useRef<HTMLDivElement>(null);
  const zoom = useRef<ReactZoomPanPinchRef>(null);

  useEffect(() => {
    const mark = region && stage.current?.querySelector('[data-kind="focus"]')?.getBoundingClientRect();
    const frame = stage.current?.getBoundingClientRect();
    if (!mark || !frame) return;
    const [x, y] = [
      shift(mark.left, mark.right, frame.left, frame.right),
      shift(mark.top, mark.bottom, frame.top, frame.bottom),
    ];
    if (x || y) void zoom.current?.panBy(x, y, PAN_MS);
  }, [region]);

  function turnTo({ id }: PageImage): void {
    const pageImage = stage.current?.querySelector(`[data-sheet="${id}"]`)?.getBoundingClientRect();
    const frame = stage.current?.getBoundingClientRect();
    if (pageImage && frame) void zoom.current?.panBy(0, frame.top - pageImage.top + EDGE_PX / 2, PAN_MS);
  }

  return (
    <section className={classes.viewer} aria-label={name}>
      <div className={classes.tools}>
        <Text size="xs" c="dimmed" truncate flex={1} miw={0}>
          {caption}
        </Text>
        {children}
        <ZoomTools zoom={zoom} />
      </div>
      {pageImages.length > 1 && (
        <div className={classes.strip}>
          {pageImages.map((pageImage, at) => (
            <UnstyledButton
              key={pageImage.id}
              aria-label={`Go to page ${at + 1}`}
              onClick={() => turnTo(pageImage)}
            >
              <img
                src={picturePath(pageImage)}
                alt=""
                loading="lazy"
                style={{ aspectRatio: pageImage.aspect }}
              />
              {at + 1}
            </UnstyledButton>
          ))}
        </div>
      )}
      {/* Prevent mousedown from taking the focus, so that a click on a word fills the focused field. */}
      <div ref={stage} className={classes.stage} onMouseDownCapture={(event) => event.preventDefault()}>
        <TransformWrapper
          ref={zoom}
          minScale={0.5}
          maxScale={6}
          disablePadding
          wheel={{ wheelDisabled: true, step: 0.004 }}
          trackPadPanning={{ disabled: false, velocityDisabled: true }}
          panning={{ velocityDisabled: true, releaseAtBounds: true }}
          doubleClick={{ disabled: true }}
          keyboard={{ disabled: false }}
        >
          <TransformComponent
            wrapperStyle={FILL}
            contentStyle={{ width: "100%", minHeight: "100%", alignContent: "start" }}
          >
            <div className={classes.pageImages}>
              {pageImages.map((pageImage, at) => (
                <PageCanvas
                  key={pageImage.id}
                  pageImage={pageImage}
                  label={`Page ${at + 1}`}
                  doubts={doubts}
                  isFirst={at === 0}
                />
              ))}
            </div>
          </TransformComponent>
        </TransformWrapper>
      </div>
    </section>
  );
}
