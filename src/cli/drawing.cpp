#include "cli/drawing.hpp"

#include <QGuiApplication>
#include <QOperatingSystemVersion>
#include <iostream>

#include "paint/kit/theme.hpp"

namespace sandtable::cli {

Drawing::Drawing() {
  // Windows needs no display, and only its own platform knows its fonts.
  if (QOperatingSystemVersion::currentType() != QOperatingSystemVersion::Windows)
    qputenv("QT_QPA_PLATFORM", "offscreen");
  qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type == QtFatalMsg) std::cerr << message.toStdString() << '\n';
  });
  application_ = std::make_unique<QGuiApplication>(count_, &arguments_);
  load_fonts();
}

Drawing::~Drawing() = default;

}  // namespace sandtable::cli
