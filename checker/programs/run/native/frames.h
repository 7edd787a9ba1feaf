/* The launcher's side of the frames that launcher.c describes. */
typedef struct { uint32_t kind, length; } Header;

static int receive(void *into, size_t length) {
  for (char *at = into; length > 0 && !quitting;) {
    ssize_t got = read(0, at, length);
    if (got > 0) at += got, length -= got;
    else if (got == 0 || errno != EINTR) quitting = 1;
  }
  return !quitting;
}

static void writeAll(int fd, const char *bytes, size_t length) {
  while (length > 0 && !quitting) {
    ssize_t sent = write(fd, bytes, length);
    if (sent >= 0) bytes += sent, length -= sent;
    else if (errno == EPIPE) quitting = 1;
    else if (errno != EINTR) die("write");
  }
}

/* Small frames go out in one write, so that the judge wakes once a run. */
static char outgoing[CHUNK];
static size_t outgoingLength;

static void flush(void) {
  writeAll(1, outgoing, outgoingLength);
  outgoingLength = 0;
}

static void sendBytes(const void *bytes, size_t length) {
  if (outgoingLength + length > CHUNK) flush();
  memcpy(outgoing + outgoingLength, bytes, length);
  outgoingLength += length;
}

static void sendHeader(char kind, size_t length) {
  Header header = {kind, length};
  sendBytes(&header, sizeof header);
}

static void receiveInto(int fd, size_t length) {
  while (length > 0) {
    size_t part = length < CHUNK ? length : CHUNK;
    if (!receive(chunk, part)) return;
    if (fd >= 0) writeAll(fd, chunk, part);
    length -= part;
  }
}

static void sendNumber(char kind, long long number) {
  char text[24];
  int length = snprintf(text, sizeof text, "%lld", number);
  sendHeader(kind, length);
  sendBytes(text, length);
  flush();
}

static long long receiveNumber(size_t length) {
  char text[24] = "";
  if (length >= sizeof text) errno = EINVAL, die("number");
  receive(text, length);
  return atoll(text);
}
