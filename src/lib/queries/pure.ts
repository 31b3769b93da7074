/** The part of this layer's public face that does no I/O, and so can be bundled for a browser or a reader. */
export { describeBilled, queryWording } from "./letters/invoice-query";
