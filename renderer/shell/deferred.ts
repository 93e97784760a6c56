// Everything that the Welcome screen can start without.
export { Overlays } from './Overlays.tsx';
export { SignedIn } from './SignedIn.tsx';
