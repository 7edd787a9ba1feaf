/*
 * The resident launcher: starts a program under limits, watches it, reaps it, ends what it left behind, and reports.
 * It exists because Node cannot read a child's CPU time or peak memory, and spawns slowly.
 *
 * Both standard streams carry frames: a kind and a payload length (native 32-bit words), then the payload.
 *   in:  F  the standard input of the next run; without it, the run is interactive
 *        R  run: CPU ms, wall ms, memory KiB, output bytes, then the command, each ended by NUL
 *        I  more input for an interactive run;  C  close that input;  K  kill the run
 *   out: O  output;  E  standard error, both ends of it;  X  "stop exit signal cpuUs wallUs peakKiB startErrno"
 * With the arguments PROCESSES and USER, it is process 1 of a sandbox, and confines itself and its programs.
 * The working folder is the programs' scratch folder. The end of standard input ends the run and the launcher.
 */
#include "basics.h"
#include "confine.h"
#include "frames.h"
#include "processes.h"
#include "scratch.h"

enum { WATCH_EVERY_US = 10000, STDERR_END = 32768, MAX_WORDS = 1024, MAX_OPEN_FILES = 256, STOPPED_OUTPUT = 1 << 20 };
/* The wait for the judge's reply is not the program's time, and nor is this much for being woken by it. */
enum { RELAY_ALLOWANCE_US = 1000 };

typedef struct {
  long long cpuLimitUs, wallLimitUs, memoryLimitKiB, outputLimit;
  int interactive, input, output, errors;
  pid_t pid;
  int reaped, status;
  const char *stop;
  Usage used;
  long long outputLength, errorLength, waitingSinceUs;
  char errorHead[STDERR_END], errorTail[STDERR_END];
  char *unsent;
  size_t unsentLength, unsentStart;
  int closeWhenSent;
} Run;

static int wakePipe[2];

static void onSignal(int number) {
  int saved = errno;
  if (number != SIGCHLD) quitting = 1;
  if (write(wakePipe[1], "", 1) < 0) { /* A full pipe wakes the loop anyway. */ }
  errno = saved;
}

/* A file, not a pipe: solutions may seek or map their input, and need not read it. */
static int openNamelessFile(void) {
#ifdef __linux__
  int fd = memfd_create("stream", MFD_CLOEXEC);
#else
  char name[] = "streamXXXXXX";
  int fd = mkstemp(name);
  unlink(name);
  fcntl(fd, F_SETFD, FD_CLOEXEC);
#endif
  if (fd < 0) die("cannot create a stream");
  return fd;
}

static Usage usageOfLiving(const Run *run) {
  Usage total = {0, 0};
  pid_t parent;
  addDescendants(getpid(), &total);
  /* Some kernels do not list children. */
  if (total.memoryKiB == 0) readStat(run->pid, &parent, &total);
  return total;
}

/* Reaps what has ended. Returns whether a child is left. */
static int reap(Run *run) {
  for (;;) {
    siginfo_t ended = {0};
    if (waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) < 0) return 0;
    if (ended.si_pid == 0) return 1;
    /* Until it is reaped, no other process can be given the group's number. */
    if (ended.si_pid == run->pid) kill(-run->pid, SIGKILL);
    int status;
    struct rusage usage;
    if (wait4(ended.si_pid, &status, 0, &usage) < 0) continue;
#ifdef __APPLE__
    usage.ru_maxrss /= 1024;
#endif
    run->used.cpuUs += (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000LL + usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
    if (usage.ru_maxrss > run->used.memoryKiB) run->used.memoryKiB = usage.ru_maxrss;
    if (ended.si_pid == run->pid) run->reaped = 1, run->status = status, runningGroup = 0;
  }
}

static void stop(Run *run, const char *reason) {
  if (!run->stop) run->stop = reason;
  if (run->reaped) return;
  kill(-run->pid, SIGKILL);
  kill(run->pid, SIGKILL);
}

static void setLimit(int resource, rlim_t value) {
  struct rlimit limit;
  getrlimit(resource, &limit);
  if (value < limit.rlim_max) limit.rlim_max = value;
  limit.rlim_cur = limit.rlim_max;
  setrlimit(resource, &limit);
}

/* Returns the errno of a start that failed, or 0. */
static int start(Run *run, char **command, int input, int output, int errors) {
  int failure[2];
  openPipe(failure);
  run->pid = fork();
  if (run->pid < 0) die("fork");
  if (run->pid == 0) {
    setsid();
    signal(SIGPIPE, SIG_DFL);
    dup2(input, 0);
    dup2(output, 1);
    dup2(errors, 2);
    setLimit(RLIMIT_CORE, 0);
    setLimit(RLIMIT_CPU, run->cpuLimitUs / 1000000 + 2);
    setLimit(RLIMIT_FSIZE, run->outputLimit + 1);
    /* A little above the memory limit, so that runaway recursion is reported as memory. */
    setLimit(RLIMIT_STACK, (run->memoryLimitKiB + 8192) * 1024);
    if (processLimit) setLimit(RLIMIT_NPROC, processLimit), setLimit(RLIMIT_NOFILE, MAX_OPEN_FILES);
    if (!processLimit || confineProgram() == 0) execv(command[0], command);
    int number = errno;
    _exit(write(failure[1], &number, sizeof number) < 0 ? 126 : 127);
  }
  runningGroup = run->pid;
  close(failure[1]);
  int number = 0;
  while (read(failure[0], &number, sizeof number) < 0 && errno == EINTR) {}
  close(failure[0]);
  return number;
}

/* Streams. Each of these returns whether there may be more to read at once. */

static int drainErrors(Run *run) {
  ssize_t got = read(run->errors, chunk, CHUNK);
  if (got == 0) closeEnd(&run->errors);
  for (ssize_t index = 0; index < got; index++, run->errorLength++) {
    char *end = run->errorLength < STDERR_END ? run->errorHead : run->errorTail;
    end[run->errorLength % STDERR_END] = chunk[index];
  }
  return got > 0;
}

static int relayOutput(Run *run) {
  ssize_t got = read(run->output, chunk, CHUNK);
  if (got == 0) closeEnd(&run->output);
  if (got <= 0) return 0;
  run->outputLength += got;
  if (run->outputLength > run->outputLimit) return stop(run, "output"), 0;
  sendHeader('O', got);
  sendBytes(chunk, got);
  flush();
  run->waitingSinceUs = nowUs();
  return 1;
}

static void feedInput(Run *run) {
  if (run->unsentStart < run->unsentLength) {
    ssize_t sent = write(run->input, run->unsent + run->unsentStart, run->unsentLength - run->unsentStart);
    if (sent >= 0) run->unsentStart += sent;
    else if (errno != EAGAIN && errno != EINTR) run->unsentStart = run->unsentLength;
  }
  if (run->unsentStart < run->unsentLength) return;
  run->unsentStart = run->unsentLength = 0;
  if (run->closeWhenSent) closeEnd(&run->input);
}

static void obeyFrame(Run *run) {
  Header header;
  if (!receive(&header, sizeof header)) return;
  if (header.kind == 'K') stop(run, "asked");
  if (header.kind == 'C') run->closeWhenSent = 1;
  if (header.kind == 'I') {
    run->unsent = realloc(run->unsent, run->unsentLength + header.length + 1);
    if (!run->unsent) die("realloc");
    receive(run->unsent + run->unsentLength, header.length);
    run->unsentLength += header.length;
    run->wallLimitUs += nowUs() - run->waitingSinceUs + RELAY_ALLOWANCE_US;
    run->waitingSinceUs = nowUs();
  }
  feedInput(run);
}

static void watch(Run *run, long long startedUs) {
  long long nextLookUs = startedUs + WATCH_EVERY_US;
  while (reap(run), !run->reaped) {
    struct pollfd ends[] = {
        {wakePipe[0], POLLIN, 0},
        {quitting ? -1 : 0, POLLIN, 0},
        {run->errors, POLLIN, 0},
        {run->interactive ? run->output : -1, POLLIN, 0},
        {run->unsentLength > 0 ? run->input : -1, POLLOUT, 0},
    };
    poll(ends, 5, WATCH_EVERY_US / 1000);
    if (ends[0].revents && read(wakePipe[0], chunk, CHUNK) < 0 && errno != EINTR) die("read");
    if (ends[1].revents) obeyFrame(run);
    if (ends[2].revents) drainErrors(run);
    if (ends[3].revents) relayOutput(run);
    if (ends[4].revents) feedInput(run);
    if (quitting) stop(run, "asked");

    long long now = nowUs();
    if (now < nextLookUs) continue;
    nextLookUs = now + WATCH_EVERY_US;
    Usage living = usageOfLiving(run);
    struct stat file;
    if (living.memoryKiB > run->used.memoryKiB) run->used.memoryKiB = living.memoryKiB;
    if (living.memoryKiB > run->memoryLimitKiB) stop(run, "memory");
    if (!run->interactive && fstat(run->output, &file) == 0 && file.st_size > run->outputLimit) stop(run, "output");
    if (run->used.cpuUs + living.cpuUs > run->cpuLimitUs) stop(run, "cpu");
    if (now - startedUs > run->wallLimitUs) stop(run, "wall");
  }
}

static void sendOutputFile(Run *run) {
  struct stat file;
  if (fstat(run->output, &file) < 0) die("fstat");
  if (file.st_size > run->outputLimit) stop(run, "output");
  off_t length = run->stop && file.st_size > STOPPED_OUTPUT ? STOPPED_OUTPUT : file.st_size;
  sendHeader('O', length);
  for (off_t offset = 0; offset < length; offset += CHUNK) {
    ssize_t part = length - offset < CHUNK ? length - offset : CHUNK;
    if (pread(run->output, chunk, part, offset) != part) die("cannot read the output");
    sendBytes(chunk, part);
  }
}

static void sendErrors(const Run *run) {
  static const char gap[] = "\n[...]\n";
  size_t head = run->errorLength < STDERR_END ? run->errorLength : STDERR_END;
  size_t newest = run->errorLength < STDERR_END ? 0 : run->errorLength % STDERR_END;
  size_t older = run->errorLength < 2 * STDERR_END ? 0 : STDERR_END - newest;
  size_t gapLength = run->errorLength > 2 * STDERR_END ? sizeof gap - 1 : 0;
  sendHeader('E', head + gapLength + older + newest);
  sendBytes(run->errorHead, head);
  sendBytes(gap, gapLength);
  sendBytes(run->errorTail + newest, older);
  sendBytes(run->errorTail, newest);
}

static void serve(char *request, size_t length, int inputFile) {
  char *words[MAX_WORDS + 1] = {0};
  int count = 0;
  for (char *word = request; word < request + length && count < MAX_WORDS; word += strlen(word) + 1) words[count++] = word;
  if (count < 5) errno = EINVAL, die("request");

  static Run run;
  run = (Run){.cpuLimitUs = atoll(words[0]) * 1000, .wallLimitUs = atoll(words[1]) * 1000,
              .memoryLimitKiB = atoll(words[2]), .outputLimit = atoll(words[3]), .interactive = inputFile < 0};
  int input[2] = {inputFile, -1}, output[2], errors[2];
  openPipe(errors);
  fcntl(errors[0], F_SETFL, O_NONBLOCK);
  if (run.interactive) {
    openPipe(input);
    openPipe(output);
    fcntl(input[1], F_SETFL, O_NONBLOCK);
    fcntl(output[0], F_SETFL, O_NONBLOCK);
  } else {
    lseek(inputFile, 0, SEEK_SET);
    output[0] = output[1] = openNamelessFile();
  }
  run.input = input[1], run.output = output[0], run.errors = errors[0];

  long long startedUs = run.waitingSinceUs = nowUs();
  int startErrno = start(&run, words + 4, input[0], output[1], errors[1]);
  close(input[0]);
  close(errors[1]);
  if (run.interactive) close(output[1]);
  watch(&run, startedUs);
  long long wallUs = nowUs() - startedUs;
  while (reap(&run)) killOwnChildren(), poll(NULL, 0, 1);

  while (drainErrors(&run)) {}
  if (run.interactive) while (relayOutput(&run)) {}
  else sendOutputFile(&run);
  closeEnd(&run.input);
  closeEnd(&run.output);
  closeEnd(&run.errors);
  free(run.unsent);
  emptyScratch();

  char result[160];
  int resultLength = snprintf(result, sizeof result, "%s %d %d %lld %lld %lld %d", run.stop ? run.stop : "none",
                              WIFEXITED(run.status) ? WEXITSTATUS(run.status) : -1,
                              WIFSIGNALED(run.status) ? WTERMSIG(run.status) : 0, run.used.cpuUs, wallUs,
                              run.used.memoryKiB, startErrno);
  sendErrors(&run);
  sendHeader('X', resultLength);
  sendBytes(result, resultLength);
  flush();
}

int main(int argc, char **argv) {
  if (argc == 3) {
    processLimit = atol(argv[1]);
    if (confineLauncher(atol(argv[2])) < 0) die("cannot confine the launcher");
  }
  scratchFolder = open(".", O_RDONLY | O_CLOEXEC);
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  openPipe(wakePipe);
  fcntl(wakePipe[1], F_SETFL, O_NONBLOCK);
  struct sigaction action = {.sa_handler = onSignal, .sa_flags = SA_NOCLDSTOP};
  sigaction(SIGCHLD, &action, NULL);
  /* Process 1 is immune to every signal from inside for which it has no handler. */
  int endings[] = {SIGTERM, SIGINT, SIGHUP};
  for (int index = 0; index < 3 && !processLimit; index++) sigaction(endings[index], &action, NULL);
  signal(SIGPIPE, SIG_IGN);

  int inputFile = -1;
  for (Header header; receive(&header, sizeof header);) {
    if (header.kind == 'F') {
      inputFile = openNamelessFile();
      receiveInto(inputFile, header.length);
    } else if (header.kind == 'R') {
      char *request = calloc(header.length + 1, 1);
      if (!request) die("calloc");
      if (receive(request, header.length)) serve(request, header.length, inputFile);
      free(request);
      inputFile = -1;
    } else {
      /* Meant for a run that has ended in the meantime. */
      receiveInto(-1, header.length);
    }
  }
  return 0;
}
