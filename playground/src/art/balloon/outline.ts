import type { Balloon } from "camarade";
import { scatter, times } from "../maths";
import { type Point, polyline, scallops, svg } from "../svg";

/** A balloon's outline round text of that half-width and half-height, in tenths of an em. */
export function outlineOf(shape: Balloon["shape"], halfWidth: number, halfHeight: number) {
  const [rx, ry] = [halfWidth * 1.12 + 9, halfHeight * 1.2 + 8];
  const [w, h] = [halfWidth + 9, halfHeight + 7];
  const around = (count: number, out?: (index: number) => number, tall = ry) =>
    ring(count, rx, tall, out);
  const lobes = Math.round((rx + ry) / 7);
  const fit = (d: string, x: number, y: number) => ({ d: d + "Z", halfWidth: x, halfHeight: y });

  switch (shape) {
    case "rectangle":
      return fit(svg`M${-w},${-h}H${w}V${h}H${-w}`, w, h);
    case "rounded":
      return fit(
        svg`M${10 - w},${-h}H${w - 10}q12,0 12,12V${h - 12}q0,12 -12,12H${10 - w}q-12,0 -12,-12V${12 - h}q0,-12 12,-12`,
        w + 2,
        h,
      );
    case "round": {
      const tall = Math.max(ry + 2, rx * 0.66);
      return fit(ellipse(rx, tall), rx, tall);
    }
    case "oval":
      return fit(ellipse(rx * 1.14, ry), rx * 1.14, ry);
    case "angular":
      return fit(polyline(around(9, (index) => 1 + 6 * scatter("corner", index))), rx + 5, ry + 4);
    case "wavy": {
      const ripple = (index: number) => 1 + 2.2 * Math.sin((index / 10) * 2 * Math.PI);
      return fit(polyline(around(lobes * 10, ripple)), rx + 3, ry + 3);
    }
    case "spiked": {
      const spike = (index: number) => (index % 2 ? -1.5 : 6 + 6 * scatter("spike", index));
      return fit(polyline(around(4 * lobes, spike)), rx + 9, ry + 9);
    }
    case "burst": {
      const points = around(16, (index) => (index % 2 ? -9 : 11));
      const bays = points.map(([x, y], index) => svg`${index % 2 ? "Q" : " "}${x},${y}`);
      return fit(`M${bays.join("")}${bays[0] ?? ""}`, rx + 10, ry + 10);
    }
    case "cloud": {
      const points = around(lobes, () => -2);
      return fit("M" + scallops([...points, ...points.slice(0, 1)], 0.6), rx + 4, ry + 4);
    }
    case "drooping": {
      const sag = ([x, y]: Point): Point => [x, y + (y > 0 ? 11 : 7) * (x / rx) ** 2 - 3];
      return fit(polyline(around(64, () => 1.5).map(sag)), rx + 2, ry + 3);
    }
  }
}

const ellipse = (rx: number, ry: number) =>
  svg`M${-rx},0a${rx},${ry} 0 1 1 ${2 * rx},0a${rx},${ry} 0 1 1 ${-2 * rx},0`;

/** Points at even distances round a squarish oval, each pushed `out` from it. */
function ring(count: number, rx: number, ry: number, out: (index: number) => number = () => 0) {
  const FINE = 720;
  const bulge = (value: number) => Math.sign(value) * Math.abs(value) ** 0.82;
  const at = (step: number, extra = 0): Point => {
    const angle = (step / FINE) * 2 * Math.PI + 0.25;
    return [(rx + extra) * bulge(Math.cos(angle)), (ry + extra) * bulge(Math.sin(angle))];
  };
  let length = 0;
  const distances = times(FINE, (step) => {
    const [[x, y], [nextX, nextY]] = [at(step), at(step + 1)];
    return (length += Math.hypot(nextX - x, nextY - y));
  });
  return times(count, (index) =>
    at(
      distances.findIndex((distance) => distance >= (length * index) / count),
      out(index),
    ),
  );
}
