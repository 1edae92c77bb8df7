import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException, SecurityException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { oneOf, saveAs } from "../../../kernel/forms.ts";
import { ListEnumeration } from "../../cldc/util/ListEnumeration.ts";
import { READ, WRITE } from "../../midp/io/schemes.ts";
import { type Kept, readBook, readCategories, replaceInBook, requireCategoryName, writeCategories } from "./book.ts";
import { Content } from "./Content.ts";
import { PIMException } from "./exceptions.ts";
import { ATTRIBUTES, findField, KIND_NAMES, KINDS, type Kind, mostValuesOf, requireField, TYPES } from "./fields.ts";
import { ITEM_CLASSES, type Item, type Owner } from "./Item.ts";
import { asDate, RULE } from "./RepeatRule.ts";
import { firstOccurrence, mentions, resembles, SEARCH_TYPES } from "./searches.ts";

type Long = number | bigint;

const BY_WEEK = RULE.DAY_IN_WEEK | RULE.WEEK_IN_MONTH;

/** From daily to yearly: the sets of fields that go together, besides those that any rule may have. */
const RULE_FIELDS = [
  [0],
  [RULE.DAY_IN_WEEK],
  [RULE.DAY_IN_MONTH, BY_WEEK],
  [RULE.MONTH_IN_YEAR | RULE.DAY_IN_MONTH, RULE.MONTH_IN_YEAR | BY_WEEK, RULE.DAY_IN_YEAR],
];

/** The phone has one list of each kind. */
export abstract class List implements Owner {
  private isOpen = true;

  constructor(
    private readonly kind: Kind,
    private readonly mode: number,
  ) {}

  /** With 0, any mode will do. */
  requireUse(mode: number): void {
    if (!this.isOpen) throw new PIMException("the list is closed", PIMException.LIST_CLOSED);
    if (mode & ~this.mode) throw new SecurityException(`the list is ${mode === READ ? "write" : "read"}-only`);
  }

  getName(): string {
    return KINDS[this.kind].listName;
  }

  close(): void {
    this.requireUse(0);
    this.isOpen = false;
  }

  create(content = new Content(this.kind)): Item {
    return new ITEM_CLASSES[this.kind](content, this);
  }

  import(item: Item): Item {
    const content = notNull(item, "the item").content.copy();
    content.set("UID", undefined);
    content.set("REVISION", undefined);
    return this.create(content);
  }

  remove(item: Item): void {
    const { place } = notNull(item, "the item");
    this.requireUse(WRITE);
    if (!place) throw new PIMException("the item is not in the list");
    replaceInBook(place, undefined);
    item.place = undefined;
    item.list = null;
  }

  items(matching?: Item | string): ListEnumeration<Item> {
    if (matching === undefined) return this.search(() => true);
    if (typeof matching === "string") return this.search((content) => mentions(content, matching));
    if (notNull(matching, "what to match").list !== this) throw new IllegalArgumentException("it is of another list");
    return this.search((content) => resembles(content, matching.content));
  }

  itemsByCategory(category: string | null): ListEnumeration<Item> {
    return this.search(({ categories }) => (category === null ? !categories.length : categories.includes(category)));
  }

  eventsBetween(type: number, startDate: Long, endDate: Long, isInitialOnly: boolean): ListEnumeration<Item> {
    if (!Object.values<number>(SEARCH_TYPES).includes(type)) throw new IllegalArgumentException(`no search ${type}`);
    const [from, until] = periodOf(startDate, endDate);
    return this.searchByDate((event) => firstOccurrence(event, type, from, until, isInitialOnly));
  }

  toDosBetween(field: number, startDate: Long, endDate: Long): ListEnumeration<Item> {
    const { name } = requireField(this.kind, field, TYPES.DATE);
    const [from, until] = periodOf(startDate, endDate);
    return this.searchByDate((toDo) => [Number(toDo.get(name))].find((date) => date >= from && date <= until));
  }

  getCategories(): string[] {
    this.requireUse(0);
    return readCategories(this.kind);
  }

  isCategory(category: string): boolean {
    return this.getCategories().includes(notNull(category, "the category"));
  }

  addCategory(category: string): void {
    this.requireUse(WRITE);
    writeCategories(this.kind, [...this.getCategories(), requireCategoryName(notNull(category, "the category"))]);
  }

  deleteCategory(category: string, deleteUnassignedItems: boolean): void {
    this.replaceCategory(notNull(category, "the category"), [], deleteUnassignedItems);
  }

  renameCategory(currentCategory: string, newCategory: string): void {
    requireCategoryName(notNull(newCategory, "the new name"));
    if (!this.isCategory(currentCategory)) throw new PIMException(`there is no category ${currentCategory}`);
    this.replaceCategory(currentCategory, [newCategory], false);
  }

  maxCategories(): number {
    return -1;
  }

  isSupportedField(field: number): boolean {
    return findField(this.kind, field) !== undefined;
  }

  getSupportedFields(): number[] {
    return KINDS[this.kind].fields.map(({ id }) => id);
  }

  isSupportedAttribute(field: number, attribute: number): boolean {
    return this.isSupportedField(field) && [0, ...this.getSupportedAttributes(field)].includes(attribute);
  }

  getSupportedAttributes(field: number): number[] {
    const { attributes } = requireField(this.kind, field);
    return ATTRIBUTES.map(({ bit }) => bit).filter((bit) => attributes & bit);
  }

  isSupportedArrayElement(field: number, element: number): boolean {
    return findField(this.kind, field)?.elements[element] !== undefined;
  }

  getSupportedArrayElements(field: number): number[] {
    return [...requireField(this.kind, field, TYPES.STRING_ARRAY).elements.keys()];
  }

  getFieldDataType(field: number): number {
    return requireField(this.kind, field).type;
  }

  getFieldLabel(field: number): string {
    return requireField(this.kind, field).label;
  }

  getAttributeLabel(attribute: number): string {
    const label = this.kind === "contact" && ATTRIBUTES.find(({ bit }) => bit === attribute)?.label;
    if (!label && attribute !== 0) throw new IllegalArgumentException(`${attribute} is not one attribute of this list`);
    return label || "None";
  }

  getArrayElementLabel(field: number, element: number): string {
    const found = requireField(this.kind, field, TYPES.STRING_ARRAY).elements[element];
    if (!found) throw new IllegalArgumentException(`field ${field} has no element ${element}`);
    return found[1];
  }

  maxValues(field: number): number {
    return mostValuesOf(requireField(this.kind, field));
  }

  stringArraySize(field: number): number {
    return this.getSupportedArrayElements(field).length;
  }

  getSupportedRepeatRuleFields(frequency: number): number[] {
    const sets = RULE_FIELDS[frequency - RULE.DAILY];
    if (!sets) throw new IllegalArgumentException(`${frequency} is not a frequency`);
    return sets.map((fields) => fields | RULE.COUNT | RULE.END | RULE.INTERVAL);
  }

  private search(matches: (content: Content) => boolean): ListEnumeration<Item> {
    return this.searchByDate((content) => (matches(content) ? 0 : undefined));
  }

  /** Those that have a date, in its order. */
  private searchByDate(dateOf: (content: Content) => number | undefined): ListEnumeration<Item> {
    this.requireUse(READ);
    const dated = readBook(this.kind).map((kept) => ({ ...kept, date: dateOf(kept.content) }));
    const found = dated.filter(({ date }) => date !== undefined).sort((a, b) => Number(a.date) - Number(b.date));
    return new ListEnumeration(
      found.map(({ content, place }: Kept) => new ITEM_CLASSES[this.kind](content, this, place)),
    );
  }

  private replaceCategory(old: string, replacements: string[], deletesUnassigned: boolean): void {
    this.requireUse(WRITE);
    const replaced = (names: string[]) => [...new Set(names.flatMap((name) => (name === old ? replacements : name)))];
    writeCategories(this.kind, replaced(this.getCategories()));
    for (const { place, content } of readBook(this.kind).filter((kept) => kept.content.categories.includes(old))) {
      content.categories = replaced(content.categories);
      replaceInBook(place, deletesUnassigned && content.categories.length === 0 ? undefined : content);
    }
  }
}

function periodOf(startDate: Long, endDate: Long): [number, number] {
  if (startDate > endDate) throw new IllegalArgumentException("the period ends before it begins");
  return [asDate(startDate), asDate(endDate)];
}

export const LIST_CLASSES = {
  contact: class ContactList extends List {},
  event: class EventList extends List {},
  toDo: class ToDoList extends List {},
};

declare({
  host: { UNCATEGORIZED: null },
  java: `interface javax.microedition.pim.PIMList @api(jsr75)
    static final String UNCATEGORIZED
    String getName()
    void close() throws PIMException
    Enumeration items() throws PIMException
    Enumeration items(PIMItem) throws PIMException
    Enumeration items(String) throws PIMException
    Enumeration itemsByCategory(String) throws PIMException
    String[] getCategories() throws PIMException
    boolean isCategory(String) throws PIMException
    void addCategory(String) throws PIMException
    void deleteCategory(String, boolean) throws PIMException
    void renameCategory(String, String) throws PIMException
    int maxCategories()
    boolean isSupportedField(int)
    int[] getSupportedFields()
    boolean isSupportedAttribute(int, int)
    int[] getSupportedAttributes(int)
    boolean isSupportedArrayElement(int, int)
    int[] getSupportedArrayElements(int)
    int getFieldDataType(int)
    String getFieldLabel(int)
    String getAttributeLabel(int)
    String getArrayElementLabel(int, int)
    int maxValues(int)
    int stringArraySize(int)`,
});

const OWN_MEMBERS = {
  contact: { name: "Contact", natives: {} },
  event: {
    name: "Event",
    natives: {
      "Enumeration items(int, long, long, boolean) throws PIMException": (
        self: List,
        ...search: Parameters<List["eventsBetween"]>
      ) => self.eventsBetween(...search),
      "int[] getSupportedRepeatRuleFields(int)": (self: List, frequency: number) =>
        self.getSupportedRepeatRuleFields(frequency),
    },
  },
  toDo: {
    name: "ToDo",
    natives: {
      "Enumeration items(int, long, long) throws PIMException": (self: List, ...search: [number, Long, Long]) =>
        self.toDosBetween(...search),
    },
  },
};

for (const kind of KIND_NAMES) {
  const { name, natives } = OWN_MEMBERS[kind];
  declare({
    host: kind === "event" ? SEARCH_TYPES : undefined,
    java: `interface javax.microedition.pim.${name}List extends PIMList @api(jsr75)`,
    natives: {
      [`${name} create${name}()`]: (self: List) => self.create(),
      [`${name} import${name}(${name})`]: (self: List, item: Item) => self.import(item),
      [`void remove${name}(${name}) throws PIMException`]: (self: List, item: Item) => self.remove(item),
      ...natives,
    },
  });
  declare({ host: LIST_CLASSES[kind], java: `private class candybar.Pim${name}List implements ${name}List` });
}

saveAs("Pim.List", List, {
  version: 1,
  isAbstract: true,
  fields: { kind: oneOf(KIND_NAMES), mode: "1..3", isOpen: "boolean" },
});
