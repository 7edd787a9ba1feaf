/* Measures the programs' scratch folders, and empties them, whatever was left there. */
enum { MAX_SCRATCH_FOLDERS = 4 };
static int scratchFolders[MAX_SCRATCH_FOLDERS], scratchFolderCount;
/* For all of them together. 0 outside a sandbox, where they are not file systems of their own, and are not measured. */
static long long scratchLimit;

static void addScratchFolder(const char *path) {
  if (scratchFolderCount == MAX_SCRATCH_FOLDERS) errno = EINVAL, die(path);
  if ((scratchFolders[scratchFolderCount++] = open(path, O_RDONLY | O_CLOEXEC)) < 0) die(path);
}

static long long scratchBytes(void) {
  long long total = 0;
  struct statvfs disk;
  for (int index = 0; index < scratchFolderCount && scratchLimit; index++)
    if (fstatvfs(scratchFolders[index], &disk) == 0) total += (long long)(disk.f_blocks - disk.f_bfree) * disk.f_frsize;
  return total;
}

static int isDots(const char *name) { return !strcmp(name, ".") || !strcmp(name, ".."); }

static DIR *openFolder(int parent, const char *name) {
  fchmodat(parent, name, 0700, 0);
  DIR *folder = fdopendir(openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW));
  if (!folder) die("cannot empty the scratch folder");
  return folder;
}

/* Inner folders are moved up to the top and not entered, so that no depth can exhaust the launcher. */
static void emptyFolder(int scratchFolder) {
  static unsigned long long moved;
  fchmod(scratchFolder, 0700);
  for (int isEmpty = 0; !isEmpty && !quitting;) {
    DIR *top = openFolder(scratchFolder, ".");
    isEmpty = 1;
    for (struct dirent *entry; (entry = readdir(top));) {
      const char *name = entry->d_name;
      if (isDots(name) || unlinkat(scratchFolder, name, 0) == 0 || errno == ENOENT || errno == EBUSY) continue;
      /* What is busy is mounted there by the sandbox. */
      if (unlinkat(scratchFolder, name, AT_REMOVEDIR) == 0 || errno == EBUSY) continue;
      if (errno != ENOTEMPTY && errno != EEXIST) die("cannot empty the scratch folder");
      isEmpty = 0;
      DIR *inner = openFolder(scratchFolder, name);
      for (struct dirent *child; (child = readdir(inner));) {
        if (isDots(child->d_name) || unlinkat(dirfd(inner), child->d_name, 0) == 0) continue;
        char newName[32];
        snprintf(newName, sizeof newName, "moved-%llu", moved++);
        fchmodat(dirfd(inner), child->d_name, 0700, 0);
        renameat(dirfd(inner), child->d_name, scratchFolder, newName);
      }
      closedir(inner);
    }
    closedir(top);
  }
}

static void emptyScratch(void) {
  for (int index = 0; index < scratchFolderCount; index++) emptyFolder(scratchFolders[index]);
}
