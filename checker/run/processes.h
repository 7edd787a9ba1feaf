/* Finds and measures processes through /proc. Without it, only the kernel's limits and the final accounts apply. */
typedef struct { long long cpuUs, memoryKiB; } Usage;

static int readStat(pid_t pid, pid_t *parent, Usage *usage) {
  char path[64], text[1024];
  snprintf(path, sizeof path, "/proc/%d/stat", pid);
  int fd = open(path, O_RDONLY);
  if (fd < 0) return 0;
  ssize_t length = read(fd, text, sizeof text - 1);
  close(fd);
  text[length > 0 ? length : 0] = 0;
  const char *afterName = strrchr(text, ')');
  long long user, system, childUser, childSystem, pages;
  if (!afterName || sscanf(afterName, ") %*c %d %*s %*s %*s %*s %*s %*s %*s %*s %*s %lld %lld %lld %lld %*s %*s %*s %*s %*s %*s %lld",
                           parent, &user, &system, &childUser, &childSystem, &pages) != 6) return 0;
  usage->cpuUs = (user + system + childUser + childSystem) * 1000000 / sysconf(_SC_CLK_TCK);
  usage->memoryKiB = pages * (sysconf(_SC_PAGESIZE) / 1024);
  return 1;
}

static void addDescendants(pid_t pid, Usage *total) {
  char path[320];
  snprintf(path, sizeof path, "/proc/%d/task", pid);
  DIR *threads = opendir(path);
  if (!threads) return;
  for (struct dirent *thread; (thread = readdir(threads));) {
    snprintf(path, sizeof path, "/proc/%d/task/%s/children", pid, thread->d_name);
    FILE *children = thread->d_name[0] == '.' ? NULL : fopen(path, "r");
    if (!children) continue;
    Usage usage;
    for (pid_t child, parent; fscanf(children, "%d", &child) == 1;) {
      if (!readStat(child, &parent, &usage)) continue;
      total->cpuUs += usage.cpuUs;
      total->memoryKiB += usage.memoryKiB;
      addDescendants(child, total);
    }
    fclose(children);
  }
  closedir(threads);
}

/* Orphans are handed to the launcher, so this reaches a process that left the program's group. */
static void killOwnChildren(void) {
  /* As process 1 of its own namespace, every process that the launcher can reach is one that it started. */
  if (processLimit && getpid() == 1) return (void)kill(-1, SIGKILL);
  DIR *processes = opendir("/proc");
  if (!processes) return;
  Usage usage;
  pid_t parent;
  for (struct dirent *entry; (entry = readdir(processes));) {
    pid_t pid = atoi(entry->d_name);
    if (pid > 0 && readStat(pid, &parent, &usage) && parent == getpid()) kill(pid, SIGKILL);
  }
  closedir(processes);
}
