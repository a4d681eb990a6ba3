/** Robocode's second way from radians to degrees, used for headings and bearings. Its last bit can differ. */
export function inDegrees(radians: number): number {
  return (radians * 180) / Math.PI;
}
