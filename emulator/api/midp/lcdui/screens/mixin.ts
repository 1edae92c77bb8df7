export type Class<Instance = object> = abstract new (...args: never[]) => Instance;

/** The class `Base` with more methods, for the pairs of a Screen and an Item that MIDP gives the same ones. */
export type Extended<Base extends Class, Methods> = Omit<Base, "prototype"> &
  (abstract new (
    ...args: ConstructorParameters<Base>
  ) => InstanceType<Base> & Methods);
