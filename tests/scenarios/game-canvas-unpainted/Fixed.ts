import { Scroller } from "../Scroller.ts";
import { showing } from "../Sketch.ts";

export default showing(Scroller);
