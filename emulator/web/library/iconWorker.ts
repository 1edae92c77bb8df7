import { connect } from "../workers/connect.ts";
import { iconToPng } from "./iconToPng.ts";

const service = { toPng: iconToPng };
export type IconService = typeof service;

connect(self, service);
