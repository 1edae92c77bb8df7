import { connect } from "../../workers/connect.ts";
import { buildJava, reviewJava } from "./buildJava.ts";
import { suggestJava } from "./suggestJava.ts";

const service = { build: buildJava, review: reviewJava, suggest: suggestJava };

export type JavaService = typeof service;

connect(self, service);
