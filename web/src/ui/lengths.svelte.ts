/** The measure in which lengths are shown. The engine and everything sent to it keep to inches. */
import { keep, onKeptElsewhere, recall } from '../api/kept';
import { converted, fromInches, toInches, written, type Measure } from './lengths';

const KEY = 'lengths';
const kept = (): Measure => (recall<string>(KEY, '') === 'centimetres' ? 'centimetres' : 'inches');
let measure = $state(kept());
onKeptElsewhere(KEY, () => (measure = kept()));

export const lengths = {
  get measure(): Measure {
    return measure;
  },
  set measure(chosen: Measure) {
    keep(KEY, (measure = chosen));
  },
  /** `12″` or `30.5 cm`. */
  show: (inches: number): string => written(inches, measure),
  /** A sentence of the engine's, with its lengths in the chosen measure. */
  within: (text: string): string => converted(text, measure),
  /** For a field in which a length is typed. */
  fromInches: (inches: number): number => fromInches(inches, measure),
  toInches: (typed: number): number => toInches(typed, measure),
};
