import { ActionIcon, Anchor, Menu, Text } from "@mantine/core";
import { IconDots } from "@tabler/icons-react";
import { memo, useRef, useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import type { LineField } from "@/lib/dn-pipeline/review/typing";
import { Cell } from "../fields/cell";
import { figure, price, unit, word, words } from "../fields/formats";
import { Findings } from "../findings/findings";
import { answeredIn, isReadingDoubt } from "../findings/standing";
import { useDesk } from "../state/context";
import { isSame } from "../state/same";
import { LineBalance } from "./line-balance";
import { LineMatch } from "./line-match";
import classes from "./lines.module.css";
import { PlainLine } from "./plain-line";
import { quantityOf, type Row } from "./rows";

/** Fields that most lines do without. */
const FURTHER = { rejected: "Rejected on site", unitPrice: "Unit price", code: "Item code" } as const;
export type FurtherField = keyof typeof FURTHER;

function RemovedLine({ row: { key, read, readOnly } }: { row: Row }): ReactNode {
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

function StandingLine({ row }: { row: Row }): ReactNode {
  const { session, walk } = useDesk();
  const { key, number, read, typed, checked, orderLine, findings, readOnly } = row;
  const item = useRef<HTMLLIElement>(null);
  const [asked, setAsked] = useState<FurtherField[]>([]);

  const aboutQuantity = findings.filter((finding) => answeredIn(finding) === "quantity");
  const lacksPrice = findings.some((finding) => answeredIn(finding) === "price");
  const quantity = quantityOf(row);
  const further: Record<FurtherField, { value?: string | null; shown: boolean }> = {
    rejected: { value: typed?.rejected, shown: row.mayBeShort },
    unitPrice: { value: typed?.unitPrice, shown: findings.some(({ reason }) => reason === "no_price") },
    code: { value: typed?.code === undefined ? read?.code : typed.code, shown: false },
  };
  const shown = (Object.keys(FURTHER) as FurtherField[]).filter(
    (field) => further[field].shown || asked.includes(field) || typed?.[field] !== undefined,
  );
  const hasAgreedPrice = Boolean(orderLine) && Number(checked?.unitPrice) > 0 && !typed?.unitPrice;

  function ask(field: FurtherField): void {
    flushSync(() => setAsked([...asked, field]));
    walk.jumpTo(item.current?.querySelector(`[data-field="${field}"]`));
  }
  const toCure = (): boolean =>
    walk.jumpTo(item.current?.querySelector('[data-findings] [role="group"] button'));
  /** For Enter in a further field that is left as it was. */
  function passOver(field: FurtherField): boolean {
    if (field === "unitPrice") return lacksPrice && toCure();
    return (
      field === "rejected" &&
      walk.jumpTo(
        item.current?.nextElementSibling?.querySelector('[data-field="rejected"]') ??
          document.querySelector("[data-shortage]"),
      )
    );
  }
  /** Enter confirms a reading, but never passes over a pen. That takes a figure, or the finding's button. */
  function confirmQuantity(): boolean {
    if (!aboutQuantity.every(isReadingDoubt)) return toCure();
    for (const finding of aboutQuantity) session.change([["accepted", finding.key], ""]);
    if (aboutQuantity.length > 0 && quantity !== null) session.change([["line", key, "quantity"], quantity]);
    return false;
  }
  function remove(): void {
    session.change([["line", key, "removed"], true]);
    walk.next(null);
  }
  const cell = (field: LineField, name: string) => ({
    name: `${name} of line ${number}`,
    spot: ["line", key, field] as ["line", string, LineField],
    place: read?.place,
    readOnly,
    "data-field": field,
  });

  return (
    <li ref={item} className={classes.line} data-line={key}>
      <div className={classes.printed}>
        <Cell
          {...cell("description", "Description")}
          format={words}
          value={typed?.description ?? read?.description ?? null}
        />
        <Cell
          {...cell("quantity", "Quantity")}
          format={figure}
          value={quantity}
          inputMode="decimal"
          className={classes.quantity}
          place={read?.quantityPlace ?? read?.place}
          description={
            read?.quantity &&
            typed?.quantity &&
            typed.quantity !== read.quantity &&
            `read as ${read.quantity}`
          }
          inputWrapperOrder={["input", "description", "error"]}
          isStop={aboutQuantity.length > 0}
          onConfirm={confirmQuantity}
        />
        <Cell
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
              <Menu.Item onClick={() => ask("rejected")}>Some was rejected on site</Menu.Item>
              {!hasAgreedPrice && <Menu.Item onClick={() => ask("unitPrice")}>Give it a price</Menu.Item>}
              <Menu.Item onClick={() => ask("code")}>Change its item code</Menu.Item>
              <Menu.Item onClick={remove}>Remove the line</Menu.Item>
            </Menu.Dropdown>
          </Menu>
        )}
      </div>
      {row.orderId && (
        <div className={classes.ordered}>
          <LineMatch row={row} onExtra={() => ask("unitPrice")} />
          <LineBalance row={row} />
        </div>
      )}
      {shown.length > 0 && (
        <div className={classes.further}>
          {shown.map((field) => (
            <Cell
              key={field}
              {...cell(field, FURTHER[field])}
              label={field === "unitPrice" && row.currency ? `Unit price, ${row.currency}` : FURTHER[field]}
              size="xs"
              format={{ code: word, rejected: figure, unitPrice: price }[field]}
              value={further[field].value ?? null}
              isStop={field === "unitPrice" && lacksPrice}
              onConfirm={() => passOver(field)}
            />
          ))}
        </div>
      )}
      <Findings findings={findings} line={{ row, ask, remove }} />
    </li>
  );
}

/** A note can have 500 lines, so one gets its fields only when wanted or seen, and is drawn again only for its own data. */
export const LineRow = memo(
  function LineRow({ row, isWanted }: { row: Row; isWanted: boolean }): ReactNode {
    const { session } = useDesk();
    // Half-typed text has a say in the posting, which only its field can give it.
    const [hasFields, setHasFields] = useState(() => isWanted || session.hasTextOnLine(row.key));
    if (isWanted && !hasFields) setHasFields(true);
    if (row.typed?.removed) return <RemovedLine row={row} />;
    return hasFields ? <StandingLine row={row} /> : <PlainLine row={row} onSeen={() => setHasFields(true)} />;
  },
  (before, after) => before.isWanted === after.isWanted && isSame(before.row, after.row),
);
