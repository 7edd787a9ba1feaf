/* Empties the programs' scratch folder, whatever was left in it. */
static int scratchFolder;

static int isDots(const char *name) { return !strcmp(name, ".") || !strcmp(name, ".."); }

static DIR *openFolder(int parent, const char *name) {
  fchmodat(parent, name, 0700, 0);
  DIR *folder = fdopendir(openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW));
  if (!folder) die("cannot empty the scratch folder");
  return folder;
}

/* Inner folders are moved up to the top and not entered, so that no depth can exhaust the launcher. */
static void emptyScratch(void) {
  static unsigned long long moved;
  fchmod(scratchFolder, 0700);
  for (int isEmpty = 0; !isEmpty && !quitting;) {
    DIR *top = openFolder(scratchFolder, ".");
    isEmpty = 1;
    for (struct dirent *entry; (entry = readdir(top));) {
      const char *name = entry->d_name;
      if (isDots(name) || unlinkat(scratchFolder, name, 0) == 0 || errno == ENOENT) continue;
      if (unlinkat(scratchFolder, name, AT_REMOVEDIR) == 0) continue;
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
