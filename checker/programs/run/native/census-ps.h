/* Finds and measures processes where there is no /proc, as on macOS. It asks `ps`, which is slow, so it looks less often. */
enum { LOOK_EVERY_US = 100000, MAX_LISTED = 16384 };

typedef struct {
  Process process;
  pid_t group;
  long long memoryKiB;
  char state;
} Listed;

/* "1:02.50" on macOS, "00:01:02" elsewhere. */
static long long readCpuUs(char *text) {
  double seconds = strtod(text, &text);
  while (*text == ':') seconds = 60 * seconds + strtod(text + 1, &text);
  return seconds * 1e6;
}

/* Gives the number of rows. The launcher's own group, which holds `ps`, is left out. */
static int listProcesses(Listed *rows) {
  FILE *table = popen("PATH=/bin:/usr/bin LC_ALL=C ps -A -o pid= -o ppid= -o pgid= -o rss= -o time= -o state= </dev/null 2>/dev/null", "r");
  if (!table) return 0;
  /* The end of `ps` must not interrupt the reading. */
  sigset_t childEnds, usual;
  sigemptyset(&childEnds);
  sigaddset(&childEnds, SIGCHLD);
  sigprocmask(SIG_BLOCK, &childEnds, &usual);
  int count = 0;
  for (char line[128], time[32]; count < MAX_LISTED && fgets(line, sizeof line, table);) {
    Listed *row = rows + count;
    if (sscanf(line, "%d %d %d %lld %31s %c", &row->process.id, &row->process.parent, &row->group, &row->memoryKiB, time, &row->state) != 6) continue;
    row->process.cpuUs = readCpuUs(time);
    count += row->group != getpgrp();
  }
  pclose(table);
  sigprocmask(SIG_SETMASK, &usual, NULL);
  return count;
}

static int isCounted(const Census *census, pid_t pid) {
  for (int index = 0; index < census->processCount; index++)
    if (census->processes[index].id == pid) return 1;
  return 0;
}

/* `ps` does not tell which pages are shared, so the memory of a run is that of its largest process. */
static void addProcess(Census *census, Listed *row) {
#if defined(_POSIX_CPUTIME) && _POSIX_CPUTIME >= 0
  /* Outside macOS, `ps` may give whole seconds only. A timer would not do: on a busy machine it can ring early. */
  clockid_t clock;
  struct timespec used;
  if (clock_getcpuclockid(row->process.id, &clock) == 0 && clock_gettime(clock, &used) == 0) row->process.cpuUs = used.tv_sec * 1000000LL + used.tv_nsec / 1000;
#endif
  census->processes[census->processCount++] = row->process;
  census->usage.cpuUs += row->process.cpuUs;
  if (row->memoryKiB > census->usage.memoryKiB) census->usage.memoryKiB = row->memoryKiB;
  /* Nor does it tell a sleep for a set time from a wait for input. */
  census->isAtWork |= row->state == 'R' || row->state == 'D' || row->state == 'U';
}

/* The program's group, and all that descends from it. */
static void takeCensus(Census *census, pid_t program, int asksForWork) {
  static Listed rows[MAX_LISTED];
  (void)asksForWork;
  startCensus(census);
  int count = listProcesses(rows);
  for (int before = -1; before < census->processCount;) {
    before = census->processCount;
    for (Listed *row = rows; row < rows + count && census->processCount < MAX_THREADS; row++)
      if ((row->group == program || isCounted(census, row->process.parent)) && !isCounted(census, row->process.id)) addProcess(census, row);
  }
}

/* A program that is ready to run, and has not been running, has waited for a core. */
static long long queuedUsBetween(const Census *before, const Census *after) {
  long long usedUs = after->usage.cpuUs - before->usage.cpuUs, passedUs = after->takenUs - before->takenUs;
  return after->isAtWork && usedUs >= 0 && usedUs < passedUs ? passedUs - usedUs : 0;
}

static long long unsharedKiB(const Census *census) { return census->usage.memoryKiB; }
static long long outOfMemoryKills(void) { return 0; }
/* There is no fork server here, and orphans are not handed to the launcher. */
static int hasChildBesideServer(void) { return -1; }
static void killOwnChildren(void) {}
