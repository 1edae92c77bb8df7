// Made by `npm run api`.

import "./Message.ts";
import "./MessageConnection.ts";
import "./MessagePart.ts";
import "./MultipartMessage.ts";
