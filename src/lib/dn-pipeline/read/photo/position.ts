import type { PhotoVerdict } from "../reader";

/** Where the photo says that it was taken. */
export async function positionOf(bytes: ArrayBuffer | Buffer): Promise<PhotoVerdict["position"]> {
  const { default: exif } = await import("exifreader");
  try {
    const { Latitude: latitude, Longitude: longitude } = exif.load(bytes, { expanded: true }).gps ?? {};
    if (latitude === undefined || longitude === undefined) return null;
    // A phone with no fix writes zeros.
    const known =
      Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180 && (latitude !== 0 || longitude !== 0);
    return known ? { latitude, longitude } : null;
  } catch {
    return null;
  }
}
