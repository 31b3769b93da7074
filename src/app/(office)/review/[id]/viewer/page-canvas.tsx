import { Text } from "@mantine/core";
import { useState, type CSSProperties, type MouseEvent, type ReactNode } from "react";
import useSWRImmutable from "swr/immutable";
import type { Box } from "@/lib/dn-pipeline";
import type { PageImage, PageRegion, PageWord } from "@/lib/queries";
import { picturePath } from "../../paths";
import { useObservable } from "../state/observable";
import { pickWords, wordAt } from "./pick-words";
import classes from "./viewer.module.css";
import { useActiveField } from "./active-field";

export const percent = (share: number): string => `${share * 100}%`;

function Mark({ box, kind }: { box: Box; kind: "doubt" | "focus" | "word" }): ReactNode {
  const style: CSSProperties = {
    left: percent(box.x),
    top: percent(box.y),
    width: percent(box.width),
    height: percent(box.height),
  };
  return <div className={classes.mark} data-kind={kind} style={style} />;
}

interface Props {
  pageImage: PageImage;
  label: string;
  doubts: PageRegion[];
  isFirst: boolean;
}

/** A page, with the doubtful places marked on it. A click on a word fills the field that has the focus. */
export function PageCanvas({ pageImage, label, doubts, isFirst }: Props): ReactNode {
  const { region, field } = useObservable(useActiveField());
  const [wasEntered, setEntered] = useState(false);
  const [hovered, setHovered] = useState<PageWord>();
  const [failedPath, setFailedPath] = useState<string>();
  const path = picturePath(pageImage);
  const wantsWords = pageImage.stage === "read" && (wasEntered || (isFirst && field));
  const { data: words = [] } = useSWRImmutable<PageWord[]>(
    wantsWords ? `/api/review/pages/${pageImage.id}/words?v=${pageImage.generation}` : null,
  );

  function wordUnder({ currentTarget, clientX, clientY }: MouseEvent): PageWord | undefined {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return field && wordAt(words, (clientX - left) / width, (clientY - top) / height);
  }

  return (
    <div
      className={classes.pageImage}
      style={{ aspectRatio: pageImage.aspect }}
      data-sheet={pageImage.id}
      data-on-word={(field && hovered && true) || undefined}
      onPointerEnter={() => setEntered(true)}
      onMouseMove={(event) => setHovered(wordUnder(event))}
      onMouseLeave={() => setHovered(undefined)}
      onClick={(event) => {
        const word = wordUnder(event);
        if (word) field?.fill(pickWords(words, word, pageImage.aspect), event.shiftKey);
      }}
    >
      {failedPath === path ? (
        <Text className={classes.fault} c="dimmed" size="sm">
          {label} cannot be shown. {pageImage.error}
        </Text>
      ) : (
        <img
          src={path}
          alt={label}
          loading={isFirst ? "eager" : "lazy"}
          onError={() => setFailedPath(path)}
        />
      )}
      {doubts.map((doubt, at) => doubt.pageId === pageImage.id && <Mark key={at} box={doubt} kind="doubt" />)}
      {region?.pageId === pageImage.id && <Mark box={region} kind="focus" />}
      {field && hovered && <Mark box={hovered} kind="word" />}
    </div>
  );
}
