import { readFileSync } from "node:fs";
import { Handset } from "candybar";
import { candybar } from "./cli.ts";

export const profileOf = (device) => new Handset({ device }).profile;

export const DEVICES = JSON.parse((await candybar("devices", "--json")).stdout).map(({ id }) => id);

export const PROFILE_FIELDS = JSON.parse(readFileSync("device-profiles/schema.json", "utf8")).properties;
