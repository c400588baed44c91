import { randomInt } from 'node:crypto';

type Point = [x: number, y: number];

/** Each digit as one stroke through a grid of 4 by 8, two figures to a point. */
const STROKES = [
  '20 31 44 37 28 17 04 11 20',
  '02 20 24 28',
  '02 11 20 31 42 34 08 48',
  '01 20 42 24 14 24 46 28 07',
  '38 34 30 05 45',
  '40 10 04 23 45 37 28 07',
  '30 12 05 17 28 46 34 15',
  '00 40 24 18',
  '24 02 20 42 24 06 28 46 24',
  '43 24 02 20 42 35 28',
].map((stroke) => stroke.split(' ').map((point): Point => [Number(point[0]) - 2, Number(point[1]) - 4]));

const between = (least: number, most: number): number => least + (randomInt(1000) / 1000) * (most - least);

/** An SVG path of 240 by 80: the digits, bent and crossed. It holds no text, and no two drawings are alike. */
export function drawDigits(digits: string): string {
  const strokes = [...digits].map((digit, place) => {
    const [turn, size, x, y] = [
      between(-0.25, 0.25),
      between(5, 6.5),
      36 + place * 42 + between(-4, 4),
      between(34, 46),
    ];
    return (STROKES[Number(digit)] ?? []).map(([across, down]): Point => [
      x + size * (across * Math.cos(turn) - down * Math.sin(turn)) + between(-1.5, 1.5),
      y + size * (across * Math.sin(turn) + down * Math.cos(turn)) + between(-1.5, 1.5),
    ]);
  });
  const crossing = [4, 60, 120, 180, 236].map((x): Point => [x, between(15, 65)]);
  return [...strokes, crossing]
    .map((points) => ({ points, order: between(0, 1) }))
    .sort((a, b) => a.order - b.order)
    .map(({ points }) => `M${points.map(([x, y]) => `${x.toFixed(0)} ${y.toFixed(0)}`).join(' ')}`)
    .join('');
}
