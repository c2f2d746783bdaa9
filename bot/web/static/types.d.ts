// What bot/web/screen.py and bot/web/stage.py send. Only the checker reads this file.

export type Point = [number, number];
export type Span = { text: string; bold?: boolean; code?: boolean; time?: number };
export type Block = { kind: string; spans: Span[] };
export type Button = { label: string; symbol: string; style: string; id: string | null };
export type Row = { buttons: Button[] } | { placeholder: string; choices: { label: string; id: string }[] };
export type Art = { image: HTMLImageElement; corner: Point };

export type Part = {
  name: string;
  art: number;
  at: Point;
  layer?: number;
  turn?: number;
  scale?: Point;
  opacity?: number;
  warp?: [number, number, number, number];
  on?: string;
};
export type Parts = Map<string, Part>;
export type Pace = { ms: number; ease: number[] };
export type Beat = Pace & { sound: string | null; put: Part[]; gone: string[] };

export type Tap = {
  place: string;
  label: string;
  id: string;
  box: [number, number, number, number];
  lifts: string;
  putsDown: boolean;
  shows: Part[];
  isPointedAt: boolean;
};

export type Seat = {
  name: string;
  colour: string;
  shape: string;
  ink: string;
  isToMove: boolean;
  isOut: boolean;
  isMe: boolean;
};

export type Field = { name: string; label: string } & (
  | { choices: { label: string; value: string; chosen: boolean }[]; takesAny: boolean }
  | { note: string; longest: number; value: string }
);

export type Spot = { table: number | null; resume: string; name: string; isPassing: boolean };

export type Screen = {
  language: string;
  words: Record<string, string>;
  title: string;
  seats: Seat[];
  now: number;
  deadline: number | null;
  isMyTurn: boolean;
  position: string;
  layout: "game" | "study" | "prose";
  lead: Block[];
  text: Block[];
  story: Block[];
  notice: Block[];
  rows: Row[];
  menu: Button[];
  back: Button[];
  form: { id: string; fields: Field[]; send: string } | null;
  signedIn: string;
  spot: Spot;
  presses: number;
  isFresh: boolean;
  size: Point;
  alt: string;
  beats: Beat[];
  rest: Beat;
  canRepeat: boolean;
  taps: Tap[];
  scrubber: { label: string; words: string; ids: string[]; at: number; box: Tap["box"] } | null;
};

/** A screen with the art that its parts' numbers stand for. */
export type Arrival = { screen: Screen; art: Art[] };
