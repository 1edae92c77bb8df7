// Made by `npm run api`.

import "./DataElement.ts";
import "./DeviceClass.ts";
import "./DiscoveryAgent.ts";
import "./DiscoveryListener.ts";
import "./L2CAPConnection.ts";
import "./LocalDevice.ts";
import "./RemoteDevice.ts";
import "./SerialConnection.ts";
import "./ServiceRecord.ts";
import "./UUID.ts";
import "./exceptions.ts";
import "./notifiers.ts";
