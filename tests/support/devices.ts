import { readFileSync } from "node:fs";
import { Handset } from "candybar";
import { candybar } from "./cli.ts";

export const profileOf = (device) => new Handset({ device }).profile;

export const ALL_DEVICES = JSON.parse((await candybar("devices", "--json")).stdout).map(({ id }) => id);

/** For tests that take long on each handset. */
export const DEVICES = ALL_DEVICES.filter((id) => profileOf(id).shortlisted);

export const PROFILE_FIELDS = JSON.parse(readFileSync("device-profiles/schema.json", "utf8")).properties;
