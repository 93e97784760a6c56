// Times as subtitles write them, with or without hours, padding and a fraction.
const CLOCK = /^(?:(\d{1,4}):)?(\d{1,4}):(\d\d?)(?:[.,，](\d{1,9})|:(\d{3}))?$/;

/** Teams pads no field, so its ".40" is 40 ms. Elsewhere that is a decimal fraction. */
export function clockMs(clock: string, isUnpadded = false): number | null {
  const [, hours = '0', minutes, seconds, decimals, milliseconds] = CLOCK.exec(clock) ?? [];
  if (!minutes || Number(seconds) > 60 || (hours !== '0' && Number(minutes) > 60)) return null;
  const fraction = decimals ?? milliseconds ?? '0';
  // Some writers round 999.6 ms up to ",1000".
  const isCount = (isUnpadded && fraction.length < 3) || fraction === '1000';
  const rest = isCount ? Number(fraction) : Math.round(Number(`0.${fraction}`) * 1000);
  return ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000 + rest;
}
