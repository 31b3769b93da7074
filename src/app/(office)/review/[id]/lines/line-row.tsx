import { ActionIcon, Anchor, Menu, Text } from "@mantine/core";
import { IconDots } from "@tabler/icons-react";
import { memo, useRef, useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { answeringLineKey, type LineField } from "@/app/(office)/review/[id]/state/pending-edits";
import { describeConversion } from "@/lib/ledger/pure";
import { AutosaveInput } from "../fields/autosave-input";
import { figure, unit, word, words, priceIn } from "../fields/formats";
import { FindingList, UndoableChoice } from "../findings/finding-list";
import { resolvingInput, isReadingDoubt } from "../findings/selectors";
import { useDesk } from "../state/context";
import { isDeepEqual } from "../state/deep-equal";
import { LineBalance } from "./line-balance";
import { LineMatch } from "./line-match";
import { LinePlaceholder } from "./line-placeholder";
import { quantityOf, type LineRowData, type OptionalField } from "./rows";
import classes from "./lines.module.css";

/** Labels of the fields that are hidden until they are needed. */
const OPTIONAL_FIELDS: Record<OptionalField, string> = {
  rejected: "Rejected on site",
  unitPrice: "Unit price",
  code: "Item code",
};

function RemovedLine({ row: { key, read, readOnly } }: { row: LineRowData }): ReactNode {
  const { session } = useDesk();
  return (
    <li className={classes.removed}>
      <Text size="sm" c="dimmed" td="line-through" truncate>
        {read?.description} {read?.quantity} {read?.unit}
      </Text>
      {!readOnly && (
        <Anchor
          component="button"
          size="sm"
          onClick={() => session.change([["line", key, "removed"], undefined])}
        >
          Put back
        </Anchor>
      )}
    </li>
  );
}

function EditableLine({ row }: { row: LineRowData }): ReactNode {
  const { session, focusNav } = useDesk();
  const { key, number, read, typed, checked, orderLine, findings, readOnly } = row;
  const item = useRef<HTMLLIElement>(null);
  const [asked, setAsked] = useState<OptionalField[]>([]);

  const aboutQuantity = findings.filter((finding) => resolvingInput(finding) === "quantity");
  const lacksPrice = findings.some((finding) => resolvingInput(finding) === "price");
  const quantity = quantityOf(row);
  const optional: Record<OptionalField, { value?: string | null; shown: boolean }> = {
    rejected: { value: typed?.rejected, shown: row.asksForRejected },
    unitPrice: { value: typed?.unitPrice, shown: findings.some(({ reason }) => reason === "no_price") },
    code: { value: typed?.code === undefined ? read?.code : typed.code, shown: false },
  };
  const shown = (Object.keys(OPTIONAL_FIELDS) as OptionalField[]).filter(
    (field) => optional[field].shown || asked.includes(field) || typed?.[field] !== undefined,
  );
  const hasAgreedPrice = Boolean(orderLine) && Number(checked?.unitPrice) > 0 && !typed?.unitPrice;

  function showField(field: OptionalField): void {
    flushSync(() => setAsked([...asked, field]));
    focusNav.jumpTo(item.current?.querySelector(`[data-field="${field}"]`));
  }
  const focusFindingAction = (): boolean =>
    focusNav.jumpTo(item.current?.querySelector('[data-findings] [role="group"] button'));
  /** Handles Enter in an optional field that was not changed. Returns whether it moved the focus. */
  function onOptionalFieldEnter(field: OptionalField): boolean {
    if (field === "unitPrice") return lacksPrice && focusFindingAction();
    return (
      field === "rejected" &&
      focusNav.jumpTo(
        item.current?.nextElementSibling?.querySelector('[data-field="rejected"]') ??
          document.querySelector("[data-shortage]"),
      )
    );
  }
  /**
   * Enter confirms a doubtful reading, but not a handwritten change, which needs a typed figure or the
   * finding's button.
   */
  function confirmQuantity(): boolean {
    if (!aboutQuantity.every(isReadingDoubt)) return focusFindingAction();
    for (const finding of aboutQuantity) session.change([["accepted", finding.key], ""]);
    if (aboutQuantity.length > 0 && quantity !== null) session.change([["line", key, "quantity"], quantity]);
    return false;
  }
  function remove(): void {
    const { accepted = {} } = session.read().typed;
    const answered = Object.keys(accepted).find((finding) => answeringLineKey(finding) === key);
    if (answered) session.change([["accepted", answered], undefined]);
    session.change([["line", key, "removed"], true]);
    focusNav.next(null);
  }
  const cell = (field: LineField, name: string) => ({
    name: `${name} of line ${number}`,
    spot: ["line", key, field] as ["line", string, LineField],
    region: read?.region,
    readOnly,
    "data-field": field,
  });

  return (
    <li ref={item} className={classes.line} data-line={key}>
      <div className={classes.printed}>
        <AutosaveInput
          {...cell("description", "Description")}
          format={words}
          value={typed?.description ?? read?.description ?? null}
        />
        <AutosaveInput
          {...cell("quantity", "Quantity")}
          format={figure}
          value={quantity}
          inputMode="decimal"
          className={classes.quantity}
          region={read?.quantityRegion ?? read?.region}
          description={
            read?.quantity &&
            typed?.quantity &&
            typed.quantity !== read.quantity &&
            `read as ${read.quantity}`
          }
          inputWrapperOrder={["input", "description", "error"]}
          isFocusStop={aboutQuantity.length > 0}
          onConfirm={confirmQuantity}
        />
        <AutosaveInput
          {...cell("unit", "Unit")}
          format={unit}
          placeholder={orderLine?.unit ?? undefined}
          value={typed?.unit === undefined ? ((checked ?? read)?.unit ?? null) : typed.unit}
        />
        {!readOnly && (
          <Menu position="bottom-end" returnFocus={false} withinPortal={false} floatingStrategy="fixed">
            <Menu.Target>
              <ActionIcon
                variant="subtle"
                color="gray"
                size="input-sm"
                aria-label={`More for line ${number}`}
              >
                <IconDots size={16} />
              </ActionIcon>
            </Menu.Target>
            <Menu.Dropdown>
              <Menu.Item onClick={() => showField("rejected")}>Some was rejected on site</Menu.Item>
              {!hasAgreedPrice && (
                <Menu.Item onClick={() => showField("unitPrice")}>Give it a price</Menu.Item>
              )}
              <Menu.Item onClick={() => showField("code")}>Change its item code</Menu.Item>
              <Menu.Item onClick={remove}>Remove the line</Menu.Item>
            </Menu.Dropdown>
          </Menu>
        )}
      </div>
      {row.orderId && (
        <div className={classes.ordered}>
          <LineMatch row={row} onExtra={() => showField("unitPrice")} />
          <LineBalance row={row} />
        </div>
      )}
      {shown.length > 0 && (
        <div className={classes.further}>
          {shown.map((field) => (
            <AutosaveInput
              key={field}
              {...cell(field, OPTIONAL_FIELDS[field])}
              label={
                field === "unitPrice" && row.currency ? `Unit price, ${row.currency}` : OPTIONAL_FIELDS[field]
              }
              size="xs"
              format={{ code: word, rejected: figure, unitPrice: priceIn(row.currency) }[field]}
              value={optional[field].value ?? null}
              isFocusStop={field === "unitPrice" && lacksPrice}
              onConfirm={() => onOptionalFieldEnter(field)}
            />
          ))}
        </div>
      )}
      {typed?.countsAs && orderLine && !readOnly && (
        <UndoableChoice spot={["line", key, "countsAs"]}>
          {typed.countsAs === "load"
            ? "The order counts this as one load"
            : describeConversion(typed.countsAs, checked?.unit, orderLine.unit)}
        </UndoableChoice>
      )}
      {typed?.hirePer && checked?.hirePer && !readOnly && (
        <UndoableChoice
          spot={["line", key, "hirePer"]}
        >{`It is hire, by the ${checked.hirePer}`}</UndoableChoice>
      )}
      <FindingList findings={findings} line={{ row, showField, remove }} />
    </li>
  );
}

/**
 * A note can have 500 lines, so a line mounts its inputs only when wanted or visible, and re-renders only
 * when its data changes.
 */
export const LineRow = memo(
  function LineRow({ row, isWanted }: { row: LineRowData; isWanted: boolean }): ReactNode {
    const { session } = useDesk();
    // Half-typed text must be validated before posting, and only a mounted input can do that.
    const [hasFields, setHasFields] = useState(() => isWanted || session.hasTextOnLine(row.key));
    if (isWanted && !hasFields) setHasFields(true);
    if (row.typed?.removed) return <RemovedLine row={row} />;
    return hasFields ? (
      <EditableLine row={row} />
    ) : (
      <LinePlaceholder row={row} onSeen={() => setHasFields(true)} />
    );
  },
  (before, after) => before.isWanted === after.isWanted && isDeepEqual(before.row, after.row),
);
