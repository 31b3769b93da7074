/** Finds the firm's jobs that a note names: beside its order, in a field of their own, or in place of an order. */
import {
  around,
  jobMentions,
  jobNameKeys,
  sitesMeant,
  type JobMention,
  type MasterData,
} from "@/lib/ledger/pure";
import { hasMeaning } from "../../layout/labels";
import { findDates } from "../../layout/text/dates";
import { fold, hasDigit, shapeOf } from "../../layout/text/fold";
import { lazyPhraseIndex } from "../../layout/text/phrase-index";
import { keyOf, textOf } from "../../layout/tokens";
import type { Label, PageLayout, Token, ValuePosition } from "../../layout/types";
import { cellBelow, cellHolding, cellRightOf } from "../../layout/value-positions";
import type { JobField, OrderField } from "../../model/fields";
import { secondReading, toField } from "../field";
import { addressedSiteIds, addressUnder } from "./addressee";
import { isCallerName, jobIdsIn } from "./job-references";
import { indexMasterData, orderTail } from "./master-data-index";
import { findOrderMentions } from "./order";
import { isSalesOrder } from "./references";

export const JOB_LABELS =
  "(your|) (job|project|contract|site) (no|number|num|nr|nummer|nbr|id|ref|reference|n|numéro|número|nro|code|name|), baustelle, bauvorhaben, projekt (nr|), chantier, obra, cantiere, commessa, werk (nr|nummer)";
const jobLabels = lazyPhraseIndex({ job: JOB_LABELS });

const MAX_PLACE_COST = 3.5;
/** A shorter code in a job's field may as well be a plot or a house number. */
const SHORTEST_CODE = 3;

interface OrderPlace {
  layout: PageLayout;
  label: Label;
  tokens: Token[];
}

/** What the labels of orders hold, figures or not. The address beside an empty box is not its value. */
function orderPlaces(layout: PageLayout, inTable: Set<Token>): OrderPlace[] {
  const inAddresses = new Set(
    layout.labels
      .filter((label) => label.leads && hasMeaning(label, "buyer"))
      .flatMap((label) => addressUnder(label, layout).flat()),
  );
  return layout.labels
    .filter((label) => hasMeaning(label, "buyerOrder", "anyOrder") && !inTable.has(label.tokens[0]!))
    .flatMap((label) => {
      const isOwn = (place: ValuePosition): boolean =>
        place.cost < MAX_PLACE_COST && !hasDigit(textOf(place.tokens)) && !inAddresses.has(place.tokens[0]!);
      const near = label.places[0]?.side === "inline" ? label.places.slice(0, 1) : label.places;
      const places = [...near.filter(isOwn), ...(label.value ? [label.value] : [])];
      return places.map(({ tokens }) => ({ layout, label, tokens }));
    });
}

/** The words that follow each label such as "Job" or "Site", or else those beside and under it. */
function jobFields(layout: PageLayout, inTable: Set<Token>): Token[][] {
  return layout.cells.flatMap((cell) =>
    cell.tokens.flatMap((token, at) => {
      const label = !inTable.has(token) && jobLabels().match(cell.tokens, at);
      if (!label) return [];
      const rest = cell.tokens.slice(at + label.length);
      if (rest.some(({ key }) => key)) return [rest];
      const others = [cellRightOf(cell, layout), cellBelow(cell.at, cell.row, layout, 1.5)];
      return others.flatMap((other) => (other ? [other.tokens] : []));
    }),
  );
}

/** The sites that are named in the order's place, or that open a job's field. */
export function findJobIds(
  layouts: PageLayout[],
  masterData: MasterData,
  order: OrderField | null,
  inTable: Set<Token>,
): string[] {
  const index = indexMasterData(masterData);
  const places = layouts
    .flatMap((layout) => orderPlaces(layout, inTable))
    .map(({ tokens }) => textOf(tokens));
  const fields = layouts
    .flatMap((layout) => jobFields(layout, inTable))
    .flatMap((tokens) => jobMentions(textOf(tokens), masterData.sites).slice(0, 1))
    .flatMap(({ text, start }) => (start === 0 && fold(text).length >= SHORTEST_CODE ? text : []));
  const orderNumber = order?.value.id ? order.value.number : "";
  return [
    ...new Set(
      [order?.text ?? "", ...places, ...fields].flatMap((text) => jobIdsIn(text, orderNumber, index)),
    ),
  ];
}

const orderShapes = (number: string): string[] => [fold(number), orderTail(fold(number))].map(shapeOf);

/** The folded codes and names of jobs that orders with these numbers make look like an order. */
export function jobCodesShapedLike(numbers: string[], masterData: MasterData): string[] {
  const shapes = new Set(numbers.flatMap(orderShapes));
  return jobNameKeys(masterData.sites)
    .map(fold)
    .filter((key) => hasDigit(key) && shapes.has(shapeOf(key)));
}

/** Whether a job's code has the pattern of the firm's order numbers, so that it may be one that was mistyped. */
function looksLikeOrder({ text }: JobMention, { orders }: MasterData): boolean {
  const own = shapeOf(fold(text));
  return hasDigit(text) && orders.some(({ number }) => orderShapes(number).includes(own));
}

/** The jobs that an order's place names, where it holds nothing else but a caller's name. */
function jobsAlone({ layout, tokens }: OrderPlace, masterData: MasterData, addressedIds: string[]): string[] {
  const text = textOf(tokens);
  const jobs = jobMentions(text, masterData.sites);
  // A value ends at any word that may be a label. Where that has no value of its own, it is part of this one.
  const inCell = cellHolding(layout, tokens[0]!).tokens;
  const following = textOf(inCell.slice(inCell.indexOf(tokens.at(-1)!) + 1));
  const rest = [...around(text, jobs), /[\d:]/.test(following) ? "" : following].join(" ");
  if (!isCallerName(rest) || jobs.every((job) => looksLikeOrder(job, masterData))) return [];
  return sitesMeant(jobs, rest, addressedIds);
}

/** The job that stands in the order's place, where nothing on the pages could be an order's number. */
export function findJobForOrder(
  layouts: PageLayout[],
  masterData: MasterData,
  order: OrderField | null,
  inTable: Set<Token>,
): JobField | null {
  if (order?.value.id) return null;
  const addressedIds = addressedSiteIds(layouts, masterData);
  const places = layouts
    .flatMap((layout) => orderPlaces(layout, inTable))
    .map((place) => ({ ...place, siteIds: jobsAlone(place, masterData, addressedIds) }));
  const named = places.filter(({ siteIds }) => siteIds.length > 0);
  const [first] = named;
  if (!first) return null;

  const mayBeOrder = ({ tokens, label, siteIds }: (typeof places)[number]): boolean =>
    siteIds.length === 0 &&
    hasDigit(textOf(tokens)) &&
    findDates(textOf(tokens))[0]?.start !== 0 &&
    (hasMeaning(label, "buyerOrder") || !isSalesOrder(tokens));
  const isOrderElsewhere = order && !named.some(({ tokens }) => keyOf(tokens).includes(fold(order.text)));
  if (isOrderElsewhere || places.some(mayBeOrder)) return null;
  if (findOrderMentions(layouts, indexMasterData(masterData)).length > 0) return null;

  const [value, ...alternatives] = masterData.sites
    .filter(({ id }) => named.some(({ siteIds }) => siteIds.includes(id)))
    .map(({ id, name }) => ({ id, name }));
  const { layout, tokens, label } = first;
  const agreed = fold(secondReading(tokens) ?? "") === keyOf(tokens);
  return toField({ value: value!, alternatives, layout, tokens, label: label.tokens, agreed });
}
