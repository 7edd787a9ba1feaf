/* What the launcher knows about the processes of a run. census-linux.h and census-ps.h are two ways to find it out. */
enum { MAX_THREADS = 1024 };

typedef struct { long long cpuUs, memoryKiB; } Usage;
typedef struct { pid_t id; long long queuedNs; } Thread;
/* Its CPU time leaves out its children's. */
typedef struct { pid_t id, parent; long long cpuUs; } Process;

/* One look at all that the launcher has started. */
typedef struct {
  Usage usage;
  /* Some thread computes, or sleeps for a set time: the program is not just waiting for input. */
  int isAtWork;
  int processCount, threadCount;
  long long takenUs;
  Process processes[MAX_THREADS];
  Thread threads[MAX_THREADS];
} Census;

static void startCensus(Census *census) {
  census->usage = (Usage){0, 0};
  census->isAtWork = census->processCount = census->threadCount = 0;
  census->takenUs = nowUs();
}

/*
 * The kernel adds a child's CPU time to its parent's only if the parent waits for it. So the launcher keeps its own account: the
 * sum of the last times that it saw for each process of the run. That is never too much, and tracing.h makes it exact.
 */
static struct {
  long long totalUs;
  int count;
  Process seen[MAX_THREADS];
} account;

static void forgetEndedProcesses(void) {
  int kept = 0;
  for (int index = 0; index < account.count; index++)
    if (getpgid(account.seen[index].id) >= 0 || errno != ESRCH) account.seen[kept++] = account.seen[index];
  account.count = kept;
}

static void addToAccount(Process process) {
  if (account.count == MAX_THREADS) forgetEndedProcesses();
  int index = 0;
  while (index < account.count && account.seen[index].id != process.id) index++;
  if (index == MAX_THREADS) return;
  if (index == account.count) account.seen[account.count++] = (Process){.id = process.id};
  if (process.cpuUs <= account.seen[index].cpuUs) return;
  account.totalUs += process.cpuUs - account.seen[index].cpuUs;
  account.seen[index] = process;
}

#ifdef __linux__
#include "census-linux.h"
#else
#include "census-ps.h"
#endif
