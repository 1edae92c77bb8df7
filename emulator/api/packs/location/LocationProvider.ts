// A phone with no receiver and no compass. It never has a provider or a location, so those are only types.

import { declare, declareExceptions } from "../../../jvm/declarations/ApiClass.ts";
import { Exception } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";

class LocationException extends Exception {
  static readonly javaName: string = "javax.microedition.location.LocationException";
}

const lacking = (device: string) => (): never => {
  throw new LocationException(`this phone has no ${device}`);
};

declareExceptions([LocationException], "jsr179");

declare({
  host: { AVAILABLE: 1, TEMPORARILY_UNAVAILABLE: 2, OUT_OF_SERVICE: 3 },
  java: `abstract class javax.microedition.location.LocationProvider @api(jsr179)
    abstract int getState()
    abstract Location getLocation(int) throws LocationException, InterruptedException
    abstract void setLocationListener(LocationListener, int, int, int)
    abstract void reset()`,
  natives: {
    "static LocationProvider getInstance(Criteria) throws LocationException": lacking("GPS receiver"),
    "static Location getLastKnownLocation()": () => null,
    "static void addProximityListener(ProximityListener, Coordinates, float) throws LocationException":
      lacking("GPS receiver"),
    "static void removeProximityListener(ProximityListener)": (listener) => void notNull(listener, "the listener"),
  },
});

declare({
  host: {
    ...{ MTE_SATELLITE: 1, MTE_TIMEDIFFERENCE: 2, MTE_TIMEOFARRIVAL: 4, MTE_CELLID: 8, MTE_SHORTRANGE: 16 },
    ...{ MTE_ANGLEOFARRIVAL: 32, MTY_TERMINALBASED: 0x10000, MTY_NETWORKBASED: 0x20000 },
    ...{ MTA_ASSISTED: 0x40000, MTA_UNASSISTED: 0x80000 },
  },
  java: `class javax.microedition.location.Location @api(jsr179)
    boolean isValid()
    long getTimestamp()
    QualifiedCoordinates getQualifiedCoordinates()
    float getSpeed()
    float getCourse()
    int getLocationMethod()
    AddressInfo getAddressInfo()
    String getExtraInfo(String)`,
});

declare({
  host: {
    ...{
      EXTENSION: 1,
      STREET: 2,
      POSTAL_CODE: 3,
      CITY: 4,
      COUNTY: 5,
      STATE: 6,
      COUNTRY: 7,
      COUNTRY_CODE: 8,
      DISTRICT: 9,
    },
    ...{ BUILDING_NAME: 10, BUILDING_FLOOR: 11, BUILDING_ROOM: 12, BUILDING_ZONE: 13, CROSSING1: 14, CROSSING2: 15 },
    ...{ URL: 16, PHONE_NUMBER: 17 },
  },
  java: `class javax.microedition.location.AddressInfo @api(jsr179)
    String getField(int)`,
});

declare({
  java: `class javax.microedition.location.Orientation @api(jsr179)
    float getCompassAzimuth()
    boolean isOrientationMagnetic()
    float getPitch()
    float getRoll()`,
  natives: { "static Orientation getOrientation() throws LocationException": lacking("compass") },
});

declare({
  java: `interface javax.microedition.location.LocationListener @api(jsr179)
    void locationUpdated(LocationProvider, Location)
    void providerStateChanged(LocationProvider, int)`,
});

declare({
  java: `interface javax.microedition.location.ProximityListener @api(jsr179)
    void proximityEvent(Coordinates, Location)
    void monitoringStateChanged(boolean)`,
});
