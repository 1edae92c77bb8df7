import type { Graph, SavedObject, Saving, Shape, Slot } from "./Snapshot.ts";

// Turns the objects of a version 1 state into those of version 2, with every form at its first version. Version 1 was a
// dump of each object's properties by name. The first forms kept their order, so most of the work is leaving things out.
// All of this is data about those two formats: it must not follow any later change to a class.

export interface Version1Graph {
  readonly shapes: readonly Shape[];
  readonly objects: readonly SavedObject[];
}

const INTERNAL = "(internal)";
const UNDEFINED: Slot = ["undefined"];

const words = (text: string) => text.split(" ");

/** Properties that no form has, wherever they occur. */
const NEVER_SAVED = words("phone platform kernel reason identityHash");

const THROWN_AWAY = new Map(
  Object.entries({
    RunningPhone:
      "trace runningThread slices sliceStart loopTurns properties apis device suite heap fonts speaker vm vendorParts runtime recordStores lifecycle ui",
    KernelThread: "unyieldedCall keptTask mistake",
    JavaTask: "result",
    Heap: "statics isExhausted turnsToReview",
    Painter: "coverage flushPens",
    PlayerUpdate: "listener event",
    RecordStores: "storage unsaved failures changed",
    SuiteStores: "size",
    Store: "size",
    Sheet: "count columns",
    SpriteGraphic: "height",
    CustomView: "custom",
    ...Object.fromEntries(words("CanvasView GameCanvasView FullCanvasView").map((name) => [name, "canvas"])),
    ...Object.fromEntries(words("AlertView FormView ListView TextBoxView").map((name) => [name, "itemsNeedingKeys"])),
    "javax.microedition.lcdui.Font": "textStyle",
    "javax.microedition.lcdui.Graphics": "screen reporter defaultFont",
    "javax.microedition.lcdui.AlertType": INTERNAL,
    "javax.microedition.midlet.MIDlet": INTERNAL,
  }).map(([id, fields]) => [id, words(fields)]),
);

/** The properties whose plain objects are now nested in their owners. The touch of a `Viewport` is not. */
const NESTED = [INTERNAL, ...words("counters bounds dirty sizes atMark region part OptionsMenu.touch")];

/** The other plain objects, which had no names: the form for each list of properties, and the fields that it has. */
const RECORDS = new Map(
  Object.entries({
    Edges: "left top right bottom",
    Span: "y height",
    Clip: "format bytes durationMs",
    HashEntry: "hash key value next",
    Store: "name shared writable version lastModified nextId records size",
    ChoiceElement: "text image snapshot font isTicked",
    RowTops: "width tops",
    SerialCall: "runnable afterPaint",
    ViewportTouch: "view y scroll isDrag",
  }).map(([id, fields]) => [fields, id]),
);

/** What has been added since. */
const ADDED = new Map<string, Slot[]>([
  ["Clock", [0]],
  ["JavaTask", [UNDEFINED]],
  ["java.io.InterruptedIOException", [0]],
  ["java.lang.StringBuffer", [["absent"]]],
  ["java.lang.StringBuilder", [["absent"]]],
]);

const SIGNALS_BY_NOTE = new Map<Slot, string>([
  [81, "INFO"],
  [72, "WARNING"],
  [60, "ERROR"],
  [93, "ALARM"],
  [88, "CONFIRMATION"],
]);
const PACK_SERVICES = new Map([
  ["phone:PhoneLights", "motorola lights"],
  ["phone:Pulses", "motorola vibrator"],
]);

/** An object of version 1. */
interface Old {
  readonly type: string;
  readonly fields: ReadonlyMap<string, Slot>;
  readonly elements: readonly Slot[];
}

const isReference = (slot: Slot | undefined): slot is [number] => Array.isArray(slot) && typeof slot[0] === "number";
const isUndefined = (slot: Slot | undefined) => slot === undefined || (Array.isArray(slot) && slot[0] === "undefined");
const isJavaField = (name: string) => name.includes(":");

/** Throws if the graph is not one that version 1 could have written. What it gives is checked as any state is. */
export function importVersion1(graph: Version1Graph, jar: Pick<Saving, "platformAncestorOf">): Graph {
  return new Importer(graph, jar).run();
}

class Importer {
  private readonly shapes: Shape[] = [];
  private readonly shapeIndices = new Map<string, number>();
  private readonly objects: SavedObject[] = [];
  /** From each old index that has been reached to its new one. */
  private readonly indices = new Map<number, number>();

  constructor(
    private readonly graph: Version1Graph,
    private readonly jar: Pick<Saving, "platformAncestorOf">,
  ) {}

  run(): Graph {
    this.carry([0]);
    const services = this.services();
    const identityHashes: [number, number][] = [];
    for (const [oldIndex, index] of this.indices) {
      const old = this.at([oldIndex]);
      this.objects[index] = this.convert(old);
      if (old.fields.has("identityHash")) identityHashes.push([index, Number(old.fields.get("identityHash"))]);
    }
    // Every string was a literal then, so none is kept as an object.
    return { versions: {}, shapes: this.shapes, objects: this.objects, services, identityHashes, keptStrings: [] };
  }

  private services(): Record<string, Slot> {
    const phone = this.at([0]).fields;
    const ui = this.at(phone.get("ui")).fields;
    const services: Record<string, Slot> = {};
    const give = (id: string, slot: Slot | undefined) => {
      if (!isUndefined(slot)) services[id] = this.carry(slot);
    };
    for (const id of words("heap fonts speaker runtime lifecycle vm")) give(id, phone.get(id));
    for (const id of words("stage painter keypad events touch display")) give(id, ui.get(id));
    give("record stores", phone.get("recordStores"));
    give("exit command", ui.get("systemExit"));
    for (const part of this.at(phone.get("vendorParts")).elements)
      give(`${PACK_SERVICES.get(this.at(part).type)}`, part);
    if (isUndefined(phone.get("vm"))) return services;

    const state = this.at(this.at(phone.get("vm")).fields.get("state")).fields;
    give("identity hashes", state.get("identityHashes"));
    const boxesByClass = state.has("smallBoxes") ? [...this.at(state.get("smallBoxes")).fields] : [];
    const boxes = boxesByClass.flatMap(([name, array]) =>
      this.at(array).elements.flatMap((box, at) => (isReference(box) ? [`${name} ${at - 128}`, this.carry(box)] : [])),
    );
    services["small boxes"] = this.add("map", boxes);
    return services;
  }

  private at(slot: Slot | undefined): Old {
    const [shape, ...slots] = this.graph.objects[isReference(slot) ? slot[0] : -1];
    const { type, fields = [] } = this.graph.shapes[shape];
    return { type, fields: new Map(fields.map((name, at) => [name, slots[at]])), elements: slots.slice(fields.length) };
  }

  /** The same value in the new graph. An object is converted in its turn. */
  private carry(slot: Slot | undefined): Slot {
    if (!isReference(slot)) return slot === undefined ? UNDEFINED : slot;
    const index = this.indices.get(slot[0]) ?? this.objects.push([-1]) - 1;
    this.indices.set(slot[0], index);
    return [index];
  }

  private carryAll(slots: Iterable<Slot | undefined>): Slot[] {
    return Array.from(slots, (slot) => this.carry(slot));
  }

  private node(type: string, slots: readonly Slot[], fields: readonly string[] = []): SavedObject {
    const key = `${type} ${fields}`;
    const shape = this.shapeIndices.get(key) ?? this.shapes.push(fields.length > 0 ? { type, fields } : { type }) - 1;
    this.shapeIndices.set(key, shape);
    return [shape, ...slots];
  }

  /** For an object that version 1 did not have. */
  private add(type: string, slots: readonly Slot[]): Slot {
    return [this.objects.push(this.node(type, slots)) - 1];
  }

  private convert(old: Old): SavedObject {
    const { type, fields, elements } = old;
    const [sort] = type.split(":", 1);
    const name = type.slice(sort.length + 1);
    const valuesOf = (map: Slot | undefined) => this.at(map).elements.filter((_, at) => at % 2 === 1);
    const withJavaFields = (first: readonly Slot[], holder: Old) => {
      const names = [...holder.fields.keys()].filter(isJavaField);
      return this.node(type, [...first, ...this.carryAll(names.map((one) => holder.fields.get(one)))], names);
    };

    switch (sort) {
      case "given":
        return this.node(`resource:${name.slice(1)}`, []);
      case "constant":
        return this.node(type.replaceAll("/", "."), []);
      case "typed":
        return this.node(type, elements);
      case "map":
      case "set":
        return this.node(type, this.carryAll(elements));
      case "array": {
        const arrayType = fields.has("type") && this.at(fields.get("type")).type.replace("class", "array");
        return this.node(arrayType || "list", this.carryAll(elements));
      }
      case "vm": {
        const lists = words("classes mirrors").map((map) => this.add("list", this.carryAll(valuesOf(fields.get(map)))));
        return this.node("form:Vm", lists);
      }
      case "class": {
        if (fields.size === 0) return this.node(`platform:${name}`, []);
        const first = this.carryAll(words("isReady hasFailed initialiser").map((field) => fields.get(field)));
        return withJavaFields(first, this.at(fields.get("statics")));
      }
      case "method":
        return this.convertMethod(`${elements[0]}`, elements[1]);
      case "unborn":
        return withJavaFields([this.carry(fields.get("born"))], old);
      case "java":
        return withJavaFields(this.slotsOf(this.jar.platformAncestorOf(name).replaceAll("/", "."), fields), old);
      case "object": {
        const id = RECORDS.get([...fields.keys()].join(" "));
        if (id) return this.node(`form:${id}`, this.slotsOf(id, fields));
        const kind = words("name isColored sides").map(
          (key): Slot => (fields.has(key) ? this.carry(fields.get(key)) : ["absent"]),
        );
        return this.node("form:RegionKind", kind);
      }
      default: {
        const id = name.replaceAll("/", ".");
        return this.node(`form:${id === "RunningPhone" ? "Phone" : id}`, this.slotsOf(id, fields));
      }
    }
  }

  private convertMethod(owner: string, key: Slot): SavedObject {
    const { shapes, objects } = this.graph;
    const shape = shapes.findIndex(({ type, fields }) => type === `class:${owner}` && fields?.length);
    if (shape < 0) return this.node("form:HostMethod", [this.add(`platform:${owner}`, []), key]);
    return this.node("form:SuiteMethod", [this.carry([objects.findIndex((saved) => saved[0] === shape)]), key]);
  }

  /** The slots of the form `id`, and of its ancestors. */
  private slotsOf(id: string, fields: Old["fields"]): Slot[] {
    const isThrowable = fields.has("detailMessage");
    const unwanted = [
      ...NEVER_SAVED,
      ...(THROWN_AWAY.get(id) ?? []),
      ...(isThrowable ? words("name message stack") : []),
    ];
    const slots = [...fields].flatMap(([name, slot]): Slot[] => {
      if (unwanted.includes(name) || isJavaField(name)) return [];
      // Its stack was the JavaScript engine's, which means nothing to another run.
      if (name === "detailMessage") return [slot, this.add("list", [])];
      if (id === "SignView" && name === "signal")
        return [SIGNALS_BY_NOTE.get(this.at(slot).fields.get("note") ?? 0) ?? null];
      const mayBeNested = isReference(slot) && (NESTED.includes(name) || NESTED.includes(`${id}.${name}`));
      return mayBeNested && this.at(slot).type === "object"
        ? this.carryAll(this.at(slot).fields.values())
        : [this.carry(slot)];
    });
    if (id === "Surface" && !fields.has("keepsAlpha")) slots.push(UNDEFINED);
    return [...slots, ...(ADDED.get(id) ?? [])];
  }
}
