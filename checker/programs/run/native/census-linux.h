/* Finds and measures processes through /proc. */
enum { LOOK_EVERY_US = 10000 };

static char procText[8192];

/* Gives the empty text for a file that is not there. The next call overwrites the result. */
static const char *readProc(const char *format, pid_t process, pid_t thread) {
  char path[80];
  snprintf(path, sizeof path, format, process, thread);
  int fd = open(path, O_RDONLY);
  ssize_t length = fd < 0 ? 0 : read(fd, procText, sizeof procText - 1);
  if (fd >= 0) close(fd);
  procText[length > 0 ? length : 0] = 0;
  return procText;
}

static long long numberAfter(const char *text, const char *label, long long otherwise) {
  const char *found = strstr(text, label);
  return found ? atoll(found + strlen(label)) : otherwise;
}

static int readStat(pid_t pid, pid_t *parent, Usage *usage) {
  const char *afterName = strrchr(readProc("/proc/%d/stat", pid, 0), ')');
  long long user, system, childUser, childSystem, pages;
  if (!afterName || sscanf(afterName, ") %*c %d %*s %*s %*s %*s %*s %*s %*s %*s %*s %lld %lld %lld %lld %*s %*s %*s %*s %*s %*s %lld",
                           parent, &user, &system, &childUser, &childSystem, &pages) != 6) return 0;
  usage->cpuUs = (user + system + childUser + childSystem) * 1000000 / sysconf(_SC_CLK_TCK);
  usage->memoryKiB = pages * (sysconf(_SC_PAGESIZE) / 1024);
  return 1;
}

/* Gives 0 for a thread, and for a process that is gone. One that has ended still answers until it is reaped. */
static long long ownCpuUs(pid_t pid) {
  clockid_t clock;
  struct timespec used;
  return clock_getcpuclockid(pid, &clock) == 0 && clock_gettime(clock, &used) == 0 ? used.tv_sec * 1000000LL + used.tv_nsec / 1000 : 0;
}

/* How long a thread has been ready to run, with every core taken. */
static long long queuedNs(pid_t process, pid_t thread) {
  return numberAfter(readProc("/proc/%d/task/%d/schedstat", process, thread), " ", 0);
}

static int isAtWork(pid_t process, pid_t thread) {
  const char *afterName = strrchr(readProc("/proc/%d/task/%d/stat", process, thread), ')');
  if (afterName && (afterName[2] == 'R' || afterName[2] == 'D' || afterName[2] == 't')) return 1;
  return strstr(readProc("/proc/%d/task/%d/wchan", process, thread), "nanosleep") != NULL;
}

static void addProcess(Census *census, pid_t pid, int asksForWork);

static void addThreads(Census *census, pid_t pid, int asksForWork) {
  char path[80];
  snprintf(path, sizeof path, "/proc/%d/task", pid);
  DIR *threads = opendir(path);
  if (!threads) return;
  for (struct dirent *entry; (entry = readdir(threads));) {
    pid_t thread = atoi(entry->d_name);
    if (thread == 0) continue;
    if (pid != getpid() && census->threadCount < MAX_THREADS) {
      census->threads[census->threadCount++] = (Thread){thread, queuedNs(pid, thread)};
      if (asksForWork && !census->isAtWork) census->isAtWork = isAtWork(pid, thread);
    }
    snprintf(path, sizeof path, "/proc/%d/task/%d/children", pid, thread);
    FILE *children = fopen(path, "r");
    if (!children) continue;
    for (pid_t child; fscanf(children, "%d", &child) == 1;) addProcess(census, child, asksForWork);
    fclose(children);
  }
  closedir(threads);
}

static void addProcess(Census *census, pid_t pid, int asksForWork) {
  Usage usage;
  pid_t parent;
  if (isOfServer(pid) || !readStat(pid, &parent, &usage)) return;
  census->usage.cpuUs += usage.cpuUs;
  census->usage.memoryKiB += usage.memoryKiB;
  if (census->processCount < MAX_THREADS) census->processes[census->processCount++] = (Process){pid, parent, ownCpuUs(pid)};
  addThreads(census, pid, asksForWork);
}

static void takeCensus(Census *census, pid_t program, int asksForWork) {
  startCensus(census);
  addThreads(census, getpid(), asksForWork);
  /* Some kernels do not list children. */
  if (census->processCount == 0) addProcess(census, program, asksForWork);
}

static long long queuedUsBetween(const Census *before, const Census *after) {
  long long total = 0;
  for (int index = 0; index < after->threadCount; index++) {
    total += after->threads[index].queuedNs;
    for (int earlier = 0; earlier < before->threadCount; earlier++)
      if (before->threads[earlier].id == after->threads[index].id) total -= before->threads[earlier].queuedNs;
  }
  return total > 0 ? total / 1000 : 0;
}

/* Between vfork and exec, a child shares all of its parent's memory. */
static int hasMemoryOf(pid_t one, pid_t other) {
#ifdef SYS_kcmp
  enum { COMPARE_MEMORY = 1 };
  return syscall(SYS_kcmp, one, other, COMPARE_MEMORY, 0, 0) == 0;
#else
  return (void)one, (void)other, 0;
#endif
}

/* Counts once each page that the processes share. It is slow, as the kernel walks their pages. */
static long long unsharedKiB(const Census *census) {
  long long total = 0;
  for (int index = 0; index < census->processCount; index++) {
    pid_t id = census->processes[index].id;
    if (hasMemoryOf(id, census->processes[index].parent)) continue;
    long long share = numberAfter(readProc("/proc/%d/smaps_rollup", id, 0), "\nPss:", -1);
    Usage now;
    pid_t parent;
    /* A process may hide its shares. One that has just ended has none. */
    total += share >= 0 ? share : readStat(id, &parent, &now) ? now.memoryKiB : 0;
  }
  return total;
}

/* How many processes the kernel has ended because the machine ran out of memory. */
static long long outOfMemoryKills(void) {
  FILE *counters = fopen("/proc/vmstat", "r");
  long long count = 0;
  for (char line[128]; counters && fgets(line, sizeof line, counters);) count = numberAfter(line, "oom_kill ", count);
  if (counters) fclose(counters);
  return count;
}

/* Gives -1 where the kernel does not list children. Requires: there is a fork server. */
static int hasChildBesideServer(void) {
  char *list = (char *)readProc("/proc/%d/task/%d/children", getpid(), getpid());
  if (!*list) return -1;
  for (pid_t child; (child = strtol(list, &list, 10)) > 0;)
    if (!isOfServer(child)) return 1;
  return 0;
}

/* Orphans are handed to the launcher, so this reaches a process that left the program's group. */
static void killOwnChildren(void) {
  /* As process 1 of its own namespace, every process that the launcher can reach is one that it started.
     The fork server ends too: only one signal to all is sure to outrun a program that keeps forking. */
  if (processLimit && getpid() == 1) return (void)kill(-1, SIGKILL);
  DIR *processes = opendir("/proc");
  if (!processes) return;
  Usage usage;
  pid_t parent;
  for (struct dirent *entry; (entry = readdir(processes));) {
    pid_t pid = atoi(entry->d_name);
    if (pid > 0 && readStat(pid, &parent, &usage) && parent == getpid() && !isOfServer(pid)) kill(pid, SIGKILL);
  }
  closedir(processes);
}
