import {
  InvalidRecordIDException,
  RecordStoreException,
  RecordStoreFullException,
  RecordStoreNotFoundException,
  RecordStoreNotOpenException,
} from "../../../api/midp/rms/exceptions.ts";
import { RecordComparator } from "../../../api/midp/rms/RecordComparator.ts";
import { RecordEnumeration } from "../../../api/midp/rms/RecordEnumeration.ts";
import { RecordStore } from "../../../api/midp/rms/RecordStore.ts";
import type { HostTable } from "../../host/HostTable.ts";
import { throwableTable } from "../lang/throwables.ts";

export const RMS: readonly HostTable[] = [
  {
    name: "javax/microedition/rms/RecordComparator",
    host: RecordComparator,
    isInterface: true,
    overridable: ["int compare(byte[], byte[])"],
  },
  {
    name: "javax/microedition/rms/RecordEnumeration",
    isInterface: true,
    members: [
      "int numRecords()",
      "byte[] nextRecord()",
      "int nextRecordId()",
      "byte[] previousRecord()",
      "int previousRecordId()",
      "boolean hasNextElement()",
      "boolean hasPreviousElement()",
      "void reset()",
      "void rebuild()",
      "void keepUpdated(boolean)",
      "boolean isKeptUpdated()",
      "void destroy()",
    ],
  },
  {
    name: "javax/microedition/rms/RecordFilter",
    isInterface: true,
    overridable: ["boolean matches(byte[])"],
  },
  {
    name: "javax/microedition/rms/RecordListener",
    isInterface: true,
    overridable: [
      "void recordAdded(RecordStore, int)",
      "void recordChanged(RecordStore, int)",
      "void recordDeleted(RecordStore, int)",
    ],
  },
  {
    name: "javax/microedition/rms/RecordStore",
    host: RecordStore,
    members: [
      "static void deleteRecordStore(String)",
      "static RecordStore openRecordStore(String, boolean)",
      "static RecordStore openRecordStore(String, boolean, int, boolean)",
      "static RecordStore openRecordStore(String, String, String)",
      "void setMode(int, boolean)",
      "void closeRecordStore()",
      "static String[] listRecordStores()",
      "String getName()",
      "int getVersion()",
      "int getNumRecords()",
      "int getSize()",
      "int getSizeAvailable()",
      "long getLastModified()",
      "void addRecordListener(RecordListener)",
      "void removeRecordListener(RecordListener)",
      "int getNextRecordID()",
      "int addRecord(byte[], int, int)",
      "void deleteRecord(int)",
      "int getRecordSize(int)",
      "int getRecord(int, byte[], int)",
      "byte[] getRecord(int)",
      "void setRecord(int, byte[], int, int)",
      "RecordEnumeration enumerateRecords(RecordFilter, RecordComparator, boolean)",
    ],
  },
  // Java knows it as an interface, and every object needs a class.
  {
    name: "candybar/rms/PhoneRecordEnumeration",
    host: RecordEnumeration,
    implements: ["javax/microedition/rms/RecordEnumeration"],
  },
  throwableTable(InvalidRecordIDException),
  throwableTable(RecordStoreException),
  throwableTable(RecordStoreFullException),
  throwableTable(RecordStoreNotFoundException),
  throwableTable(RecordStoreNotOpenException),
];
