export abstract class Control {}

export interface Controllable {
  getControls(): Control[];
  getControl(controlType: string): Control | null;
}
