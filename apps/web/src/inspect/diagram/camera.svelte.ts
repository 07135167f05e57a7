import { type Box, centreOf, type Point } from './geometry.ts';

type Size = Pick<Box, 'width' | 'height'>;

/** Below this scale the labels cannot be read, so a small window shows a part of the diagram instead. */
const LEGIBLE = 0.52;
/** A close-up is as wide as a phase and the controls, within these scales. */
const CLOSE_UP = { span: 600, least: 0.62, most: 0.85 };
const CLOSEST = 2.5;
/** How far past its edge the diagram can be moved, to get it out from under the controls. */
const OVERSHOOT = 70;
/** What is followed stands this many pixels off the middle, clear of the controls. */
const ASIDE = { x: 25, y: -12 };

const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);

/** Which part of the diagram a window shows. It follows what is active until the user moves it. */
export class Camera {
  /** The window's size in pixels. */
  width = $state(0);
  height = $state(0);

  readonly #diagram: Size;
  /** What to keep in view, from the outermost box inwards. */
  readonly #subjects: () => Box[];
  #scale = $state<number>();
  /** The point of the diagram that the user has put in the middle of the window. */
  #centre = $state.raw<Point>();

  constructor(diagram: Size, subjects: () => Box[]) {
    this.#diagram = diagram;
    this.#subjects = subjects;
  }

  get #fit(): number {
    return Math.min(this.width / this.#diagram.width, this.height / this.#diagram.height) || 1;
  }

  get #closeUp(): number {
    return clamp(this.width / CLOSE_UP.span, CLOSE_UP.least, CLOSE_UP.most);
  }

  get scale(): number {
    return clamp(this.#scale ?? (this.#fit >= LEGIBLE ? 0 : this.#closeUp), this.#fit, CLOSEST);
  }

  get showsAll(): boolean {
    return this.scale === this.#fit;
  }

  get following(): boolean {
    return !this.#centre;
  }

  get centre(): Point {
    return { x: this.#along('x', 'width'), y: this.#along('y', 'height') };
  }

  get transform(): string {
    const { centre, scale } = this;
    return `translate(${this.width / 2 - centre.x * scale}px, ${this.height / 2 - centre.y * scale}px) scale(${scale})`;
  }

  /** Centres the outermost subject that fits, within the diagram's edges. */
  #along(axis: keyof Point, side: keyof Size): number {
    const [span, whole] = [this[side] / this.scale, this.#diagram[side]];
    const subjects = this.#subjects();
    const subject = subjects.find((box) => box[side] <= span) ?? subjects[subjects.length - 1];
    const wanted = this.#centre?.[axis] ?? centreOf(subject)[axis] + ASIDE[axis] / this.scale;
    return this.showsAll || span >= whole
      ? whole / 2
      : clamp(wanted, span / 2 - OVERSHOOT, whole - span / 2 + OVERSHOOT);
  }

  /** Moves the diagram by so many pixels. */
  pan(dx: number, dy: number): void {
    if (this.showsAll) return;
    this.#centre = { x: this.centre.x - dx / this.scale, y: this.centre.y - dy / this.scale };
  }

  /** Zooms, keeping in place the pixel that is `about` away from the middle of the window. */
  zoom(factor: number, about?: Point): void {
    const { centre, scale } = this;
    this.#scale = clamp(scale * factor, this.#fit, CLOSEST);
    const shift = 1 / scale - 1 / this.scale;
    if (about) this.#centre = { x: centre.x + about.x * shift, y: centre.y + about.y * shift };
  }

  fit(): void {
    this.#scale = 0;
    this.#centre = undefined;
  }

  /** Goes back to following, close enough to read. */
  follow(): void {
    this.#scale = Math.max(this.scale, this.#closeUp, this.#fit * 1.3);
    this.#centre = undefined;
  }
}
