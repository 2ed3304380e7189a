// The parts of the protocol that the page uses. docs/protocol.md says what they mean.
type ById<T> = Record<string, T>;
type Pixel = number[];
type Command = {do: string} & Record<string, unknown>;

interface Spot { x: number; y: number; facing?: number }
interface Side { id: string; name: string; colour: string; shape: string }
interface Role {
  id: string; name: string; side: string; done: boolean;
  commands?: string; team?: string; briefing?: string[]; plural?: boolean; ready?: boolean;
}
interface Track { name: string; min: number; max: number; value: number; mark?: number; side?: string; secret?: boolean }
interface Unit {
  id: string; name: string; side: string; status: string; at: string | Spot | null; conditions: string[];
  modifiers: {label?: string; add: number}[]; stat_details?: {name: string; value: number; as_of?: number}[];
  role?: string; formation?: string; front?: number; depth?: number; carrier?: string; conceals?: boolean;
}
interface Place { name: string; outline?: Pixel[]; adjacent?: string[] }
interface Board { kind: string; places?: ById<Place>; width?: number; depth?: number }
interface Template {
  id: string; label: string; secret?: boolean;
  drafts: {choice?: string; claim: string; effects: {kind: string; text?: string}[]}[];
}
interface Offer {
  do: string; label: string; fields: {name: string; type: string; choices?: string[]; labels?: string[]}[];
  counter?: string; aside?: boolean; takes_more?: boolean; templates?: Template[];
}
interface PlannedMove { unit?: string; to?: string; order?: string; label: string; templates?: Template[]; closes?: string[] }
interface Plan { go: string; turn: number; arguments: number; moves: PlannedMove[]; templates: Template[] }
interface Sent {
  do: string; state: string; slot?: number; outcome?: boolean; text?: string; own_text?: string;
  claim?: string; reasons?: string[]; template?: string; choice?: string; secret?: boolean;
  unit?: string; to?: string; moves?: {unit: string; to: string}[]; order?: string; chance?: number;
}
interface Entry {
  turn: number; kind: string; text: string; by?: string; side?: string; heading?: string; body?: string;
  reasons?: string[]; against?: string[]; working?: string; verdict?: string; outcome?: string; commentary?: string; judgement?: string;
  rolls?: {face: number}[]; consequences?: {text: string; secret?: boolean}[]; secret?: boolean; ruling?: boolean;
}
interface Floor {
  by: string; claim: string; reasons: string[]; remarks: {by: string; text: string; against: boolean}[];
  against?: string[]; method?: string; rating?: string; working?: string;
}
interface Note { turn: number; text: string; from?: string }
interface Arm { id: string; name: string; points: number; crew: number; regiment: number; brigaded?: boolean }
interface Army { name?: string; light: number; regiments: {arm: string; men: number}[] }
interface Recruiting {
  arms: ById<Arm>; points: number; echelons?: {name: string; holds: number}[]; ready?: Army[]; armies?: ById<Army>;
}

interface View {
  title: string; viewer: string; turn: number; phase: string; active: string[]; over: boolean; prompt: string;
  sides: ById<Side>; roles: ById<Role>; units: ById<Unit>; offers: Offer[]; story: Entry[]; notes: Note[];
  facts: {text: string; at?: string; secret?: boolean}[]; method: string; options: ById<string>;
  in_effect?: {kind: string; words: string; secret?: boolean}[]; named_places?: object;
  summary?: string; time?: string; call?: string; called?: string; go?: string; board?: Board;
  planning?: boolean; sealed?: boolean; resolving?: boolean; argues_outcome?: string; most_reasons?: number;
  track_details?: ById<Track>; standings?: {role: string; done?: boolean; left?: string}[];
  plan?: Plan; submitted?: Sent[]; floor?: Floor; recruiting?: Recruiting; ladder?: {id: string; name: string}[];
  combats?: {title: string}[]; barred?: ById<{target: string; why: string}[]>; reminders?: string[];
  started?: string[]; spent?: string[]; acting?: string[]; zones?: {side?: string; outline: Pixel[]}[]; terrain?: object;
  checklist?: {text: string}[]; victory?: {side: string; title: string; needs: {text: string; met: boolean}[]}[];
  objectives?: {by: string; text: string; umpire?: string}[]; chits?: ById<number>;
  triggers?: {claim: string; trigger: string}[];
}

// src/teams/map_picture.hpp describes this.
interface Drawing {
  picture: string; width: number; height: number; origin: Pixel; scale: number; cell: number;
  pieces: {unit?: string; words: string; outline: Pixel[]; label?: Pixel[]}[];
}

// What a map shows over its picture, the part of it to fill the screen with, and what a tap does.
interface MapMarks {
  shapes: {kind: string; points: Pixel[]}[];
  focus?: Pixel[];
  tap?: (at: Pixel) => void;
}

// A plan as it is being written. With a null claim, the template's words are used. It `replaces` the waiting
// plan that has these words, or with none, the first.
interface Draft {
  moves: ById<string>; order: string; template: string; choice: string; text: string;
  claim: string | null; reasons: string[]; secret: boolean; replaces: string;
}

// Something that dom.js puts on the page.
type Child = Part | string | false | null | undefined | Child[];
interface Part {
  tag: string; attributes: Record<string, any>; children: Child[];
  key?: string; element?: Element; parts?: Part[]; text?: string;
}
