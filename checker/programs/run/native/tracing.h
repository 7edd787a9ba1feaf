/*
 * A child whose parent ignores SIGCHLD vanishes as it ends, and its CPU time with it. But the end of a traced process is told
 * to its tracer first. So once a run is seen to have a second process, the launcher traces all of it, and lets it go on at
 * every stop. A program that starts no process is never traced.
 */
static int isTracing;

#ifdef __linux__
#include <sys/ptrace.h>

/* What a traced thread starts is traced from its birth. For those, and where the system forbids tracing, the call just fails. */
static void traceAll(const Census *census) {
  long options = PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK | PTRACE_O_TRACECLONE;
  for (int index = 0; index < census->threadCount; index++)
    isTracing |= ptrace(PTRACE_SEIZE, census->threads[index].id, NULL, (void *)options) == 0;
}

/* Does what would have happened with no tracer: passes on a signal, or leaves a stopped program stopped. */
static int resumeIfStopped(const siginfo_t *news) {
  enum { GROUP_STOP_OR_BIRTH = 128 };
  if (news->si_code != CLD_TRAPPED) return 0;
  long event = news->si_status >> 8, number = news->si_status & 0xff;
  if (event == GROUP_STOP_OR_BIRTH && number != SIGTRAP) ptrace(PTRACE_LISTEN, news->si_pid, NULL, NULL);
  else ptrace(PTRACE_CONT, news->si_pid, NULL, (void *)(event ? 0 : number));
  return 1;
}

/* Enters the last CPU time of what has ended. Returns whether it is a child of the launcher. Requires: it is not reaped yet. */
static int settleTraced(pid_t pid) {
  long long cpuUs = ownCpuUs(pid);
  if (cpuUs == 0) return 0;
  addToAccount((Process){.id = pid, .cpuUs = cpuUs});
  pid_t parent;
  Usage usage;
  return readStat(pid, &parent, &usage) && parent == getpid();
}

/* A traced program waits for the launcher, so the launcher's waits for a core are its waits too. Gives those since the last call. */
static long long tracerQueuedUs(void) {
  static long long knownNs;
  long long earlierNs = knownNs;
  knownNs = queuedNs(getpid(), getpid());
  return (knownNs - earlierNs) / 1000;
}
#else
static void traceAll(const Census *census) { (void)census; }
static int resumeIfStopped(const siginfo_t *news) { return (void)news, 0; }
static int settleTraced(pid_t pid) { return (void)pid, 1; }
static long long tracerQueuedUs(void) { return 0; }
#endif
