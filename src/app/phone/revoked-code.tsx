import type { ReactNode } from "react";
import { TypeCode } from "./type-code";

export function RevokedCode(): ReactNode {
  return (
    <TypeCode
      title="This phone could not join"
      description="It may have been removed, or its QR code withdrawn or put on hold. Ask the office for a QR code that works, and scan it or type its code. Any photos waiting on this phone will then be sent."
    />
  );
}
