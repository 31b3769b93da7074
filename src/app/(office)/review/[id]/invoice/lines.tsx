import { Button, Checkbox, Group, Pagination, Text, Title } from "@mantine/core";
import { IconPlus } from "@tabler/icons-react";
import { memo, useCallback, useMemo, useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { counted } from "@/app/components/format";
import { isOpen } from "@/lib/dn-pipeline/pure";
import type { MatchRow } from "@/lib/ledger";
import { groupBy } from "@/lib/ledger/pure";
import type { DeskFinding, MatchPreview } from "@/lib/queries";
import { holdCell } from "../../../(books)/invoices/hold-columns";
import { FindingList } from "../findings/finding-list";
import { sectionOf, shownFindings } from "../findings/selectors";
import { ADD_LINE_ID } from "../lines/add-line";
import { useDesk, useInvoice } from "../state/context";
import { isDeepEqual } from "../state/deep-equal";
import { focusStopProps } from "../state/focus-navigator";
import { newLineKey } from "../state/pending-edits";
import { LineEditor } from "./line-editor";
import { MatchLine } from "./match-line";
import { invoiceLinesOf, type ShownLine } from "./rows";

const LINES_ON_A_PAGE = 50;
/** This many of the doubtful lines, and of the lines last edited, have their inputs, whichever page is shown. */
const LINES_WITH_INPUTS = 5;

interface LineProps {
  line: ShownLine;
  match?: MatchRow;
  findings: DeskFinding[];
  currency: string;
  mode: "closed" | "shown" | "edited";
  onEdit(key: string, takesFocus: boolean): void;
}

const Line = memo(function Line({ line, match, findings, currency, mode, onEdit }: LineProps): ReactNode {
  const { session } = useDesk();
  const { key, number, removed, description, code, noteNumber, orderNumber, net = null, region } = line;
  const isHeld = match?.status === "held";
  const action = removed ? (
    <Button
      size="compact-xs"
      variant="default"
      onClick={() => session.change([["line", key, "removed"], undefined])}
    >
      Put back
    </Button>
  ) : (
    <Button
      size="compact-xs"
      variant="default"
      aria-label={`Edit line ${number}`}
      data-shortcut="e"
      onClick={() => onEdit(key, true)}
    >
      Edit
    </Button>
  );
  return (
    <MatchLine
      {...{ currency, region, isHeld }}
      lineKey={key}
      title={`${removed ? "Removed:" : `${number}.`} ${description || code || ""}`}
      references={[noteNumber, orderNumber && `order ${orderNumber}`].filter(Boolean).join(", ")}
      amount={removed ? null : net}
      match={match?.hold?.reason === "charge" ? undefined : match}
      actions={mode !== "closed" && action}
    >
      {isHeld && match.hold && <div>{holdCell({ ...match.hold, booked: false })}</div>}
      {mode === "edited" && !removed && (
        <div onFocusCapture={() => onEdit(key, false)}>
          <LineEditor {...{ line, currency, findings }} />
        </div>
      )}
      <FindingList findings={findings} />
    </MatchLine>
  );
}, isDeepEqual);

/** An invoice can have 5,000 lines, so they come a page at a time, and only a few have inputs. */
export function InvoiceLines({ preview }: { preview?: MatchPreview }): ReactNode {
  const { session, focusNav } = useDesk();
  const state = useInvoice();
  const { view, typed } = state;
  const lines = useMemo(() => invoiceLinesOf({ view, typed }), [view, typed]);
  const [editedKeys, setEditedKeys] = useState<string[]>([]);
  const [onlyHeld, setOnlyHeld] = useState(false);
  const [chosenPage, setPage] = useState(1);

  const edit = useCallback(
    (key: string, takesFocus: boolean) => {
      const keep = (): void =>
        setEditedKeys((keys) => (keys.includes(key) ? keys : [...keys, key].slice(-LINES_WITH_INPUTS)));
      if (!takesFocus) return keep();
      flushSync(keep);
      focusNav.jumpTo(document.querySelector(`[data-line="${key}"] input`));
    },
    [focusNav],
  );
  function add(): void {
    const key = newLineKey();
    session.change([["line", key, "description"], ""]);
    edit(key, true);
  }

  const findings = groupBy(shownFindings(state), sectionOf);
  const ofSection = findings.get("lines") ?? [];
  const doubtful = lines.filter(({ key }) => findings.get(key)?.some(({ accepted }) => !accepted));
  const withInputs = new Set([...editedKeys, ...doubtful.slice(0, LINES_WITH_INPUTS).map(({ key }) => key)]);
  // Half-typed text must be validated before the invoice is entered, and only a mounted input can do that.
  const hasInputs = ({ key }: ShownLine): boolean => withInputs.has(key) || session.hasTextOnLine(key);
  const held = lines.filter(({ key }) => preview?.rows[key]?.status === "held");
  const listed = onlyHeld ? held : lines;
  const pageCount = Math.max(1, Math.ceil(listed.length / LINES_ON_A_PAGE));
  const page = Math.min(chosenPage, pageCount);
  const onPage = new Set(listed.slice((page - 1) * LINES_ON_A_PAGE, page * LINES_ON_A_PAGE));

  return (
    <section aria-label="Lines">
      <Group justify="space-between" gap="xs" mb={4}>
        <Title order={2} fz="sm">
          {counted(lines.filter(({ removed }) => !removed).length, "line")}
        </Title>
        {(onlyHeld || (held.length > 0 && held.length < lines.length)) && (
          <Checkbox
            size="xs"
            label="Only those that would be held"
            checked={onlyHeld}
            onChange={() => setOnlyHeld(!onlyHeld)}
          />
        )}
        {pageCount > 1 && (
          <Pagination
            size="xs"
            total={pageCount}
            value={page}
            onChange={setPage}
            withControls={false}
            getItemProps={(at) => ({ "aria-label": `Page ${at} of the lines` })}
          />
        )}
      </Group>
      {lines.length > 0 && (
        <div role="table" aria-label="Invoice lines">
          {lines
            .filter((line) => onPage.has(line) || hasInputs(line))
            .map((line) => (
              <Line
                key={line.key}
                line={line}
                match={line.removed ? undefined : preview?.rows[line.key]}
                findings={findings.get(line.key) ?? []}
                currency={view.header?.currency ?? ""}
                mode={!isOpen(view) ? "closed" : hasInputs(line) ? "edited" : "shown"}
                onEdit={edit}
              />
            ))}
        </div>
      )}
      {pageCount > 1 && (
        <Text size="xs" c="dimmed" mt={4}>
          Page {page} of {pageCount}, with any line that you must check or have just edited.
        </Text>
      )}
      {isOpen(view) && (
        <Button
          id={ADD_LINE_ID}
          mt="xs"
          size="xs"
          variant="default"
          leftSection={<IconPlus size={14} aria-hidden />}
          onClick={add}
          {...focusStopProps(ofSection.some(({ reason }) => reason === "no_lines"))}
        >
          Add a line
        </Button>
      )}
      <FindingList findings={ofSection} />
    </section>
  );
}
