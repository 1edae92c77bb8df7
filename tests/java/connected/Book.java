import java.io.*;
import java.util.*;
import javax.microedition.pim.*;

class Book {
  static final long DAY = 86400000L;
  /** Noon on Monday 1 January 2007. */
  static final long NEW_YEAR = 1167652800000L;

  static PIMList open(int type) throws PIMException {
    return (PIMList) Main.keep(PIM.getInstance().openPIMList(type, PIM.READ_WRITE));
  }

  static void names() throws PIMException {
    for (Enumeration all = open(PIM.CONTACT_LIST).items(); all.hasMoreElements(); ) {
      Contact contact = (Contact) all.nextElement();
      String name = contact.getStringArray(Contact.NAME, 0)[Contact.NAME_FAMILY];
      Main.say(name + " " + contact.getString(Contact.TEL, 0) + " " + contact.getAttributes(Contact.TEL, 0));
    }
  }

  static PIMItem throughText(PIMItem item, String format) throws Exception {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    PIM.getInstance().toSerialFormat(item, out, null, format);
    out.write('!');
    InputStream in = new ByteArrayInputStream(out.toByteArray());
    PIMItem read = PIM.getInstance().fromSerialFormat(in, "UTF-8")[0];
    Main.say(format + " " + Main.textOf(in));
    return (PIMItem) Main.keep(read);
  }

  static void tour() throws Exception {
    ContactList contacts = (ContactList) open(PIM.CONTACT_LIST);
    Contact ada = contacts.createContact();
    ada.addStringArray(Contact.NAME, 0, new String[] {"Love;lace", "Ada", null, null, null});
    ada.addString(Contact.TEL, Contact.ATTR_MOBILE, "555");
    ada.addToCategory("Friends");
    contacts.importContact((Contact) throughText(ada, "VCARD/2.1")).commit();
    contacts.renameCategory("Friends", "Peers");
    names();
    Contact found = (Contact) contacts.items("LOVE").nextElement();
    Main.say(found.getCategories()[0] + " " + contacts.itemsByCategory(PIMList.UNCATEGORIZED).hasMoreElements());
    try {
      found.addStringArray(Contact.NAME, 0, new String[] {"B", null, null, null, null});
    } catch (FieldFullException e) {
      Main.say("full " + ((FieldFullException) Main.keep(e)).getField());
    }
    contacts.removeContact(found);
    Main.say("left " + contacts.items().hasMoreElements());

    EventList events = (EventList) open(PIM.EVENT_LIST);
    RepeatRule rule = new RepeatRule();
    rule.setInt(RepeatRule.FREQUENCY, RepeatRule.MONTHLY);
    rule.setInt(RepeatRule.WEEK_IN_MONTH, RepeatRule.LAST);
    rule.setInt(RepeatRule.DAY_IN_WEEK, RepeatRule.FRIDAY);
    rule.setInt(RepeatRule.COUNT, 3);
    rule.addExceptDate(NEW_YEAR + 53 * DAY);
    Event event = events.createEvent();
    event.addDate(Event.START, 0, NEW_YEAR);
    event.addInt(Event.ALARM, 0, 600);
    event.setRepeat(rule);
    event.commit();
    event = (Event) throughText(event, "VCALENDAR/1.0");
    Main.say(rule.equals(event.getRepeat()) + " " + event.getInt(Event.ALARM, 0));
    Main.say(Main.join(rule.dates(NEW_YEAR, 0, Long.MAX_VALUE)));
    for (int day = 87; day <= 88; day++) {
      Main.say("" + events.items(EventList.STARTING, NEW_YEAR + day * DAY, NEW_YEAR + day * DAY, false).hasMoreElements());
    }

    ToDoList toDos = (ToDoList) open(PIM.TODO_LIST);
    ToDo toDo = (ToDo) Main.keep(toDos.createToDo());
    toDo.addDate(ToDo.DUE, 0, NEW_YEAR);
    toDo.addBoolean(ToDo.COMPLETED, 0, true);
    toDo.commit();
    Main.say("done " + ((ToDo) toDos.items(ToDo.DUE, 0, NEW_YEAR).nextElement()).getBoolean(ToDo.COMPLETED, 0));
    toDos.close();
    Main.keep(new FieldEmptyException());
    Main.keep(new UnsupportedFieldException());
    try {
      toDos.items();
    } catch (PIMException e) {
      Main.say("closed " + ((PIMException) Main.keep(e)).getReason());
    }
  }
}
