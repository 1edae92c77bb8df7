// Made by `npm run api`.

import "./Attributes.ts";
import "./DefaultHandler.ts";
import "./InputSource.ts";
import "./Locator.ts";
import "./SAXParser.ts";
import "./exceptions.ts";
