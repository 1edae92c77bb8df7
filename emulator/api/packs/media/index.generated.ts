// Made by `npm run api`.

import "./MIDIControl.ts";
import "./MidiPlayer.ts";
import "./PitchControl.ts";
import "./TempoControl.ts";
import "./absentControls.ts";
