/** The milliseconds of CPU that the work takes. Other programs disturb it less than the clock's time. */
export function cpuTime(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
