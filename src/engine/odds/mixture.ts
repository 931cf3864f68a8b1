import type { Arithmetic, Weighted } from "./arithmetic.js";
import type { Budget } from "./budget.js";

/** Adds up the chances of numbered results over one common total. It can be emptied and used again. */
export class Mixture<W> {
  private ids: number[] = [];
  private weights: W[] = [];
  private total: W;
  /** Where each id was last put in `ids`. A stale entry points at another id, or past the end. */
  private places = new Int32Array(16);
  /** What the digits of each weight count for against memory. Their owner counts the rest. */
  private digits = 0;

  constructor(
    private readonly arithmetic: Arithmetic<W>,
    private readonly budget?: Budget,
  ) {
    this.total = arithmetic.one;
  }

  add(id: number, weight: W, total: W): void {
    const scaled = total === this.total ? weight : this.toCommonTotal(weight, total);
    if (id >= this.places.length) {
      const grown = new Int32Array(2 * id);
      grown.set(this.places);
      this.places = grown;
    }
    const place = this.places[id]!;
    if (place < this.ids.length && this.ids[place] === id) {
      this.weights[place] = this.arithmetic.add(this.weights[place]!, scaled);
    } else {
      this.places[id] = this.ids.push(id) - 1;
      this.weights.push(scaled);
      this.budget?.hold(this.digits);
    }
  }

  private toCommonTotal(weight: W, total: W): W {
    const { shortfall, multiply, divide, one } = this.arithmetic;
    const growth = shortfall(this.total, total);
    if (growth !== one) {
      this.total = multiply(this.total, growth);
      const digits = this.arithmetic.digits(this.total);
      this.budget?.hold((digits - this.digits) * this.ids.length);
      this.digits = digits;
      this.weights = this.weights.map((each) => multiply(each, growth));
    }
    return multiply(weight, divide(this.total, total));
  }

  take(): Weighted<number, W> {
    const taken = { values: this.ids, weights: this.weights, total: this.total };
    this.ids = [];
    this.weights = [];
    this.total = this.arithmetic.one;
    this.digits = 0;
    return taken;
  }
}
