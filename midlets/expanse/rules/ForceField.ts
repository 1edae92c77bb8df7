export const FULL_CHARGE = 400;
/** An empty field cannot be raised again at once, or tapping the key would keep it up for ever. */
const LEAST_TO_RAISE = 60;
const DRAIN = 4;
const RECHARGE = 1;
const IMPACT = 40;

/** Drains while it is up, and recharges while it is down. */
export class ForceField {
  isUp = false;
  charge = FULL_CHARGE;

  get canRise(): boolean {
    return this.charge >= LEAST_TO_RAISE;
  }

  toggle(): void {
    this.isUp = !this.isUp && this.canRise;
  }

  update(): void {
    if (this.isUp) this.spend(DRAIN);
    else this.charge = Math.min(FULL_CHARGE, this.charge + RECHARGE);
  }

  absorbImpact(): void {
    this.spend(IMPACT);
  }

  private spend(amount: number): void {
    this.charge = Math.max(0, this.charge - amount);
    if (this.charge === 0) this.isUp = false;
  }
}
