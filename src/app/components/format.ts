export { counted } from "@/lib/counted";
export { formatDay, formatMessage, formatMoney, formatMonth, formatQuantity } from "@/lib/format";
