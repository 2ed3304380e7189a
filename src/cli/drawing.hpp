#pragma once

#include <memory>
#include <string>

class QGuiApplication;

namespace sandtable::cli {

// Qt, with its fonts and without a display.
class Drawing {
 public:
  Drawing();
  Drawing(const Drawing&) = delete;
  Drawing& operator=(const Drawing&) = delete;
  ~Drawing();

 private:
  std::string name_ = "sandtable-cli";
  int count_ = 1;
  char* arguments_ = name_.data();
  std::unique_ptr<QGuiApplication> application_;
};

}  // namespace sandtable::cli
