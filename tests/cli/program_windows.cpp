#include <windows.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "cli/program.hpp"

namespace sandtable::test {
namespace {

// The one that was packaged lies beside the tests.
Path cli_program() {
  std::wstring own(32'768, L'\0');
  own.resize(::GetModuleFileNameW(nullptr, own.data(), static_cast<DWORD>(own.size())));
  return Path(own).replace_filename("sandtable-cli.exe");
}

// Backslashes are special only before a quotation mark.
std::wstring quoted(const std::wstring& argument) {
  std::wstring text = L"\"";
  std::size_t slashes = 0;
  for (const wchar_t letter : argument) {
    if (letter == L'"') text.append(slashes + 1, L'\\');
    slashes = letter == L'\\' ? slashes + 1 : 0;
    text += letter;
  }
  return text.append(slashes, L'\\') + L"\" ";
}

}  // namespace

Ran run_cli(const TempFolder& folder, std::vector<std::string> arguments, const std::string& input,
            std::optional<std::ptrdiff_t> kill_after) {
  SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
  const auto open = [&inherited](const Path& path, DWORD access) {
    return ::CreateFileW(path.c_str(), access, 0, &inherited, OPEN_EXISTING, 0, nullptr);
  };
  const Path err = folder.holding("errors", "");
  STARTUPINFOW start{.cb = sizeof start,
                     .dwFlags = STARTF_USESTDHANDLES,
                     .hStdInput = open(folder.holding("input", input), GENERIC_READ),
                     .hStdError = open(err, GENERIC_WRITE)};
  HANDLE out = nullptr;
  if (::CreatePipe(&out, &start.hStdOutput, &inherited, 0) == 0)
    throw std::runtime_error("Cannot make a pipe.");
  ::SetHandleInformation(out, HANDLE_FLAG_INHERIT, 0);
  arguments.insert(arguments.begin(), text_of(cli_program()));
  std::wstring line;
  for (const std::string& argument : arguments) line += quoted(path_from(argument).native());
  ::SetEnvironmentVariableW(L"LOCALAPPDATA", folder.path().c_str());
  PROCESS_INFORMATION child{};
  const BOOL started = ::CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr,
                                        folder.path().c_str(), &start, &child);
  for (HANDLE theirs : {start.hStdInput, start.hStdOutput, start.hStdError}) ::CloseHandle(theirs);
  if (started == 0) throw std::runtime_error("Cannot start " + arguments.front());

  constexpr UINT killed = 999;
  Ran ran;
  std::array<char, 4096> buffer{};
  for (DWORD count = 0; ::ReadFile(out, buffer.data(), buffer.size(), &count, nullptr) != 0;) {
    ran.out.append(buffer.data(), count);
    if (kill_after && std::ranges::count(ran.out, '\n') >= *kill_after)
      ::TerminateProcess(child.hProcess, killed);
  }
  ::WaitForSingleObject(child.hProcess, INFINITE);
  DWORD status = 0;
  ::GetExitCodeProcess(child.hProcess, &status);
  for (HANDLE own : {out, child.hProcess, child.hThread}) ::CloseHandle(own);
  ran.status = status == killed ? -1 : static_cast<int>(status);
  ran.err = read_file(err);
  return ran;
}

}  // namespace sandtable::test
