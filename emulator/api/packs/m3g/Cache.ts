/**
 * What can be worked out again from an object's saved fields. It is kept outside the object, so that neither a state nor
 * the estimate of the heap sees it. Making it must take no virtual time.
 */
export class Cache<Key extends object, Made> {
  private readonly made = new WeakMap<Key, Made>();

  constructor(private readonly make: (key: Key) => Made) {}

  of(key: Key): Made {
    let made = this.made.get(key);
    if (made === undefined) {
      made = this.make(key);
      this.made.set(key, made);
    }
    return made;
  }

  forget(key: Key): void {
    this.made.delete(key);
  }
}
