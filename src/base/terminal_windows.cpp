// The standard streams and the arguments, which Windows would give in the local code page.
#include <fcntl.h>
#include <io.h>
#include <windows.h>

// It needs windows.h first.
#include <shellapi.h>

#include <cstdio>
#include <iostream>
#include <span>
#include <sstream>

#include "base/platform.hpp"

namespace sandtable {
namespace {

bool is_a_terminal(DWORD stream) {
  DWORD mode = 0;
  return ::GetConsoleMode(::GetStdHandle(stream), &mode) != 0;
}

// A terminal takes UTF-16, whatever its code page.
class TerminalOutput final : public std::stringbuf {
 public:
  explicit TerminalOutput(DWORD stream) : handle_(::GetStdHandle(stream)) {}

 protected:
  int sync() override {
    const std::wstring wide = path_from(view()).native();
    str({});
    DWORD written = 0;
    return wide.empty() || ::WriteConsoleW(handle_, wide.data(), static_cast<DWORD>(wide.size()), &written,
                                           nullptr) != 0
               ? 0
               : -1;
  }

 private:
  HANDLE handle_;
};

class TerminalInput final : public std::stringbuf {
 protected:
  int_type underflow() override {
    constexpr wchar_t control_z = 26;
    if (const int_type waiting = std::stringbuf::underflow(); waiting != traits_type::eof()) return waiting;
    std::wstring wide(16'384, L'\0');
    DWORD count = 0;
    ::ReadConsoleW(::GetStdHandle(STD_INPUT_HANDLE), wide.data(), static_cast<DWORD>(wide.size()), &count,
                   nullptr);
    wide.resize(count);
    str(wide.starts_with(control_z) ? "" : text_of(wide));
    return std::stringbuf::underflow();
  }
};

}  // namespace

bool errors_go_to_a_terminal() {
  return is_a_terminal(STD_ERROR_HANDLE);
}

std::vector<std::string> start_command_line(int /*argc*/, char** /*argv*/) {
  // In text mode, a pipe's line feeds would be changed, and Ctrl+Z or UTF-16 would cut it short.
  for (std::FILE* file : {stdin, stdout, stderr}) ::_setmode(::_fileno(file), _O_BINARY);
  std::ios::sync_with_stdio(false);
  // They are never freed, since the streams are flushed after every static has gone.
  if (is_a_terminal(STD_INPUT_HANDLE)) std::cin.rdbuf(new TerminalInput);
  if (is_a_terminal(STD_OUTPUT_HANDLE)) std::cout.rdbuf(new TerminalOutput(STD_OUTPUT_HANDLE));
  if (is_a_terminal(STD_ERROR_HANDLE)) std::cerr.rdbuf(new TerminalOutput(STD_ERROR_HANDLE));

  int count = 0;
  wchar_t** wide = ::CommandLineToArgvW(::GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (const wchar_t* argument : std::span(wide, static_cast<std::size_t>(count)))
    arguments.push_back(text_of(argument));
  ::LocalFree(static_cast<void*>(wide));
  return arguments;
}

}  // namespace sandtable
