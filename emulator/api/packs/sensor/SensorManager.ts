// A phone with no sensors. None is ever found, so the rest are only types.

import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";

const PACKAGE = "javax.microedition.sensor";
const CONTEXTS = {
  CONTEXT_TYPE_AMBIENT: "ambient",
  CONTEXT_TYPE_DEVICE: "device",
  CONTEXT_TYPE_USER: "user",
  CONTEXT_TYPE_VEHICLE: "vehicle",
};

function checkListener(listener: object, wanted: unknown = ""): void {
  notNull(listener, "the listener");
  notNull(wanted, "the sensor");
}

declare({
  java: `final class ${PACKAGE}.SensorManager @api(jsr256)`,
  natives: {
    "static SensorInfo[] findSensors(String, String)": (_quantity, context) => {
      if (context !== null && !Object.values(CONTEXTS).includes(context))
        throw new IllegalArgumentException(`"${context}" is not a context`);
      return [];
    },
    "static SensorInfo[] findSensors(String)": (url: string) => {
      if (!notNull(url, "the URL").startsWith("sensor:"))
        throw new IllegalArgumentException(`${url} is not a sensor's URL`);
      return [];
    },
    "static void addSensorListener(SensorListener, SensorInfo)": checkListener,
    "static void addSensorListener(SensorListener, String)": checkListener,
    "static void removeSensorListener(SensorListener)": checkListener,
  },
});

declare({
  host: {
    ...CONTEXTS,
    ...{ CONN_EMBEDDED: 1, CONN_REMOTE: 2, CONN_SHORT_RANGE_WIRELESS: 4, CONN_WIRED: 8 },
    ...{
      PROP_IS_CONTROLLABLE: "controllable",
      PROP_IS_REPORTING_ERRORS: "errorsReported",
      PROP_MAX_RATE: "maxSamplingRate",
    },
    ...{ PROP_LATITUDE: "latitude", PROP_LONGITUDE: "longitude", PROP_LOCATION: "location" },
    ...{ PROP_PERMISSION: "permission", PROP_VENDOR: "vendor", PROP_VERSION: "version" },
  },
  java: `interface ${PACKAGE}.SensorInfo @api(jsr256)
    ChannelInfo[] getChannelInfos()
    int getConnectionType()
    String getContextType()
    String getDescription()
    int getMaxBufferSize()
    String getModel()
    String[] getPropertyNames()
    Object getProperty(String)
    String getQuantity()
    String getUrl()
    boolean isAvailable()
    boolean isAvailabilityPushSupported()
    boolean isConditionPushSupported()`,
});

declare({
  host: { STATE_OPENED: 1, STATE_LISTENING: 2, STATE_CLOSED: 4 },
  java: `interface ${PACKAGE}.SensorConnection extends Connection @api(jsr256)
    Data[] getData(int) throws IOException
    Data[] getData(int, long, boolean, boolean, boolean) throws IOException
    int[] getErrorCodes()
    String getErrorText(int)
    SensorInfo getSensorInfo()
    int getState()
    void removeDataListener()
    void setDataListener(DataListener, int)
    void setDataListener(DataListener, int, long, boolean, boolean, boolean)`,
});

declare({
  host: { TYPE_DOUBLE: 1, TYPE_INT: 2, TYPE_OBJECT: 4 },
  java: `interface ${PACKAGE}.ChannelInfo @api(jsr256)
    int getDataType()
    MeasurementRange[] getMeasurementRanges()
    String getName()
    int getScale()`,
});

declare({
  java: `class ${PACKAGE}.MeasurementRange @api(jsr256)
    double getLargestValue()
    double getResolution()
    double getSmallestValue()`,
});

declare({
  java: `interface ${PACKAGE}.Data @api(jsr256)
    ChannelInfo getChannelInfo()
    double[] getDoubleValues()
    int[] getIntValues()
    Object[] getObjectValues()
    long getTimestamp(int)
    float getUncertainty(int)
    boolean isValid(int)`,
});

declare({
  java: `interface ${PACKAGE}.DataListener @api(jsr256)
    void dataReceived(SensorConnection, Data[], boolean)`,
});

declare({
  java: `interface ${PACKAGE}.DataAndErrorListener extends DataListener @api(jsr256)
    void errorReceived(SensorConnection, int, long)`,
});

declare({
  java: `interface ${PACKAGE}.SensorListener @api(jsr256)
    void sensorAvailable(SensorInfo)
    void sensorUnavailable(SensorInfo)`,
});
