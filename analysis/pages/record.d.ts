// What experiments/record.h writes. Lengths are inches, and y runs north.

type Point = [number, number];

interface Mark {
  shape: 'circle' | 'polygon' | 'line';
  points: Point[];
  size?: number;
  look?: string;
  terrain?: string;
  label?: string;
  side?: number;
  secret?: boolean;
  id?: number;
}

interface Zone {
  name: string;
  centre: Point;
  edge: boolean;
  contested: boolean;
  uses: string[][];
  marks: Mark[];
}

interface UnitInfo {
  name: string;
  group: string;
  type: string;
  side: number;
  glyph: string;
  strength: number;
  points: number;
  off_board: boolean;
  start: string;
}

interface Scenario {
  title: string | null;
  description: string | null;
  rules: string;
  rules_title: string | null;
  notice: string | null;
  turns: number;
  board: { space: 'table' | 'hex'; width: number; height: number; terrain: Mark[] };
  zones: Zone[];
  sides: { name: string; points: number }[];
  units: UnitInfo[];
  events: { name: string; text: string }[];
  victory: { name: string; text: string }[];
  victory_points: string[];
}

interface UnitState {
  status: 'waiting' | 'on-board' | 'carried' | 'lost' | 'exited' | 'absent';
  at?: Point;
  facing: number;
  strength: number;
  known: boolean;
  carrier?: number;
  condition?: string;
  marks?: Mark[];
}

interface RankedOption {
  text: string;
  score: number;
  features: Record<string, number>;
}

interface Entry {
  kind: string;
  turn: number;
  text: string;
  unit?: number;
  secret?: number;
  clause?: string;
  points?: Point[];
  dice?: [number, number][];
  offered?: number;
  options?: RankedOption[];
  changes?: (Partial<UnitState> & { unit: number })[];
  marks_added?: Mark[];
  marks_removed?: number[];
  holders?: [number, number][];
  score?: [number, number];
}

interface GameRecord {
  seed: string;
  index: number;
  agents: { kind: string; plan?: string }[];
  winner: number;
  end_reason: string;
  fault?: string;
  turns: number;
  clauses: Record<string, { basis: string; text: string }>;
  entries: Entry[];
}

/** The table after some entry. */
interface Position {
  units: UnitState[];
  marks: Map<number, Mark>;
  holders: Map<number, number>;
  score?: [number, number];
}
