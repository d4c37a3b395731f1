#include "tests/load/server.hpp"

#include <boost/json/parse.hpp>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <ctime>
#include <fstream>
#include <stdexcept>
#include <utility>

#include "tests/support/folders.hpp"

namespace gasthaus::tests {
namespace {

std::uint16_t read_port(int output) {
  constexpr std::string_view host = "127.0.0.1:";
  std::string line;
  for (char next = 0; read(output, &next, 1) == 1; line += next) {
    if (next == '\n' && line.contains(host)) {
      return std::stoi(line.substr(line.find(host) + host.size()));
    }
  }
  throw std::runtime_error("The server ended before it had started: " + line);
}

}  // namespace

Server::Server(const std::vector<std::string>& command) {
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (const std::string& word : command) arguments.push_back(const_cast<char*>(word.c_str()));
  arguments.push_back(nullptr);
  int ends[2];
  pid_ = pipe2(ends, O_CLOEXEC) == 0 ? fork() : -1;
  if (pid_ < 0) throw std::runtime_error("No process can be started.");
  if (pid_ == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(ends[1], STDOUT_FILENO);
    execvp(arguments[0], arguments.data());
    _exit(127);
  }
  close(ends[1]);
  output_ = ends[0];
  port_ = read_port(output_);
}

Server::~Server() {
  signal(SIGKILL);
  close(output_);
}

void Server::signal(int number) {
  if (pid_ == 0) return;
  kill(pid_, number);
  waitpid(std::exchange(pid_, 0), nullptr, 0);
}

double Server::cpu_seconds() const {
  clockid_t clock{};
  timespec used{};
  if (clock_getcpuclockid(pid_, &clock) != 0 || clock_gettime(clock, &used) != 0) {
    throw std::runtime_error("The server is gone.");
  }
  return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

std::size_t Server::resident_bytes() const {
  std::size_t all_pages = 0;
  std::size_t resident_pages = 0;
  std::ifstream("/proc/" + std::to_string(pid_) + "/statm") >> all_pages >> resident_pages;
  return resident_pages * sysconf(_SC_PAGESIZE);
}

std::vector<std::string> serve_command(const std::filesystem::path& data) {
  std::vector<std::string> command{
      build_folder() / "gasthaus", "serve", "--data", data, "--listen=127.0.0.1:0", "--no-room",
      "--log-level=warning"};
  for (const std::string limit : {"connections", "connections-per-address", "rooms-per-hour",
                                  "room-burst", "commands-per-second", "command-burst"}) {
    command.push_back("--limits-" + limit + "=100000000");
  }
  command.insert(command.end(), {"--limits-loop-per-minute=1h", "--limits-stored-per-hour=1000GiB",
                                 "--limits-sent-per-minute=1000GiB"});
  return command;
}

live::NewRoom open_room(Network& network, const Server& server) {
  const auto answer = boost::json::parse(
      network.post(server.port(), "/api/rooms", R"({"name": "Load", "adventure": "market-day"})"));
  const auto text = [&](const char* key) { return std::string(answer.at(key).as_string()); };
  return {text("room"), {text("hostToken"), text("playToken"), text("watchToken")}};
}

}  // namespace gasthaus::tests
