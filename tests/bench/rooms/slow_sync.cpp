// Preloaded into the server, it makes each sync take 5 ms longer, as on a slow disk.
#include <sys/syscall.h>
#include <unistd.h>

namespace {

int slowly(long call, int file) {
  usleep(5000);
  return static_cast<int>(syscall(call, file));
}

}  // namespace

extern "C" int fsync(int file) { return slowly(SYS_fsync, file); }
extern "C" int fdatasync(int file) { return slowly(SYS_fdatasync, file); }
